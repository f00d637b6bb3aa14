"""Reading, writing and drawing."""

import errno
import os
from xml.etree import ElementTree

import posetgame as pg
import pytest

VEE = pg.Poset([("a", "b"), ("a", "c")])


def texts_in(svg):
    return [node.text for node in ElementTree.fromstring(svg).iterfind(".//{*}text")]


@pytest.mark.parametrize("format", ["relations", "csv", "dict", "node-link", "dot", "graphml"])
def test_files_keep_strings_and_integers(format, tmp_path):
    for poset in (VEE, pg.Poset([(10, 2), (2, 7)], elements=[5])):
        path = tmp_path / "poset"
        path.write_text(poset.to_text(format))
        assert pg.Poset.from_file(path) == pg.Poset.from_text(path.read_bytes()) == poset


def test_only_plain_integers_become_integers():
    assert pg.Poset.from_text("1 < 2").elements == (1, 2)
    assert pg.Poset.from_text("1 < x").elements == ("1", "x")
    assert pg.Poset.from_text("7 < 007").covers() == [("7", "007")]


def test_reading_takes_options():
    lists = pg.Poset.from_text("[[2, 3], [], []]", format="upper-covers", first_index=1)
    assert lists == pg.Poset({1: [2, 3]})
    assert pg.Poset.from_text("x < y\nb < a; c < a", header_lines=1, dual=True) == VEE


def test_the_output_of_enumerate_is_read(program, tmp_path):
    path = tmp_path / "7.d6"
    program("enumerate", 7, "--output", path)
    lines = path.read_text().splitlines(keepends=True)
    assert [poset.to_digraph6() + "\n" for poset in pg.read_posets(path)] == lines
    some = lines[::40]
    assert list(map(pg.Poset.from_digraph6, some)) == list(pg.parse_posets("".join(some)))


def test_posets_before_a_bad_line_are_given():
    posets = pg.parse_posets("&AO\n&A\n")
    assert next(posets) == pg.Poset([(0, 1)])
    with pytest.raises(ValueError, match="text:2"):
        next(posets)


@pytest.mark.parametrize("text", ["a < b\nb < a\n", "&A\n", "", "digraph { a -> }"])
def test_bad_files_have_the_programs_message(text, program, tmp_path):
    path = tmp_path / "bad"
    path.write_text(text)
    with pytest.raises(ValueError) as refusal:
        pg.Poset.from_file(path)
    assert program("solve", path, check=False).stderr == f"posetgame: {refusal.value}\n"


def test_bad_arguments_are_refused(tmp_path):
    with pytest.raises(ValueError, match="cannot read"):
        pg.read_posets(os.fsencode(tmp_path) + b"/not \xff text")
    with pytest.raises(ValueError, match="zero byte"):
        pg.Poset.from_file("a\0b")
    with pytest.raises(ValueError, match="chimp"):
        pg.Poset.from_expression("chimp(3,4)")
    with pytest.raises(ValueError, match="'gml'"):
        VEE.to_text("gml")


def test_a_missing_file_is_an_os_error_and_a_value_error(tmp_path):
    path = tmp_path / "absent"
    readers = [pg.Poset.from_file, pg.read_posets]
    for read in (*readers, lambda name: pg.Poset.from_expression(f"file('{name}')")):
        with pytest.raises(FileNotFoundError, match="absent: cannot read") as caught:
            read(path)
        assert isinstance(caught.value, ValueError) and caught.value.errno == errno.ENOENT
    with pytest.raises(OSError, match="is a folder"):
        pg.Poset.from_file(tmp_path)


def test_bytes_have_one_encoding_and_strings_none():
    saved = "é < b".encode("cp1252")
    assert pg.Poset.from_text(saved, encoding="windows-1252").covers() == [("é", "b")]
    with pytest.raises(ValueError, match="text:1: .* the encoding windows-1252"):
        pg.Poset.from_text(saved)
    xml = '<?xml version="1.0" encoding="latin2"?><graphml><graph><node id="ź"/></graph></graphml>'
    assert list(pg.Poset.from_text(xml)) == list(pg.Poset.from_text(xml.encode("latin2"))) == ["ź"]


def test_graphs_are_read_as_their_games():
    (triangle,) = pg.parse_posets("Bw\n", format="graph6")
    assert triangle == pg.Poset.from_expression('graph("Bw")') and len(triangle) == 6


def test_a_readers_doubt_is_a_warning_at_the_callers_line():
    text = "Root < a\nroot. < b\n"
    for read in (lambda: pg.Poset.from_text(text), lambda: next(pg.parse_posets(text))):
        with pytest.warns(pg.InputWarning, match="Root") as caught:
            assert len(read()) == 4
        assert [warning.filename for warning in caught] == [__file__]


def test_a_solution_is_drawn_as_the_program_draws_it(program):
    solution = pg.solve(pg.Poset.from_expression("chomp(2,3)"), misere=True)
    drawn = program("draw", "--game", "chomp(2,3)", "--misere", "--to", "dot").stdout
    assert solution.draw("dot").decode() == drawn
    assert "Red: winning moves." in " ".join(texts_in(solution._repr_svg_()))


def test_users_text_stays_text_in_a_notebook():
    names = ["<script>alert(1)</script>", "&amp;", '"', "--><b>", r"\N", "é"]
    poset = pg.Poset(zip(names, names[1:]))
    for svg in (poset._repr_svg_(), pg.solve(poset)._repr_svg_()):
        assert set(names) <= set(texts_in(svg))
        assert "<script" not in svg and "<b>" not in svg


def test_any_object_can_be_drawn():
    assert texts_in(pg.Poset([(1, "1")])._repr_svg_()) == ["1", "'1'"]
    odd = pg.Poset(elements=["", "\0", "\ud800", "é" * 2000])
    assert {"''", r"\x00", r"\ud800", "é" * 498 + "..."} <= set(texts_in(odd._repr_svg_()))
    assert texts_in(pg.Poset()._repr_svg_()) == []


def test_a_large_poset_shows_its_size_in_place_of_a_drawing():
    poset = pg.Poset(elements=range(501))
    assert poset._repr_svg_() is None and pg.solve(poset)._repr_svg_() is None
    assert repr(poset) == "<Poset of 501 elements>"
    with pytest.raises(ValueError, match="too large to draw"):
        poset.draw()


def test_other_pictures():
    assert VEE.draw("png").startswith(b"\x89PNG")
    assert b"tikzpicture" in VEE.draw("tikz")
    assert texts_in(VEE.draw(style="plain")) == []
