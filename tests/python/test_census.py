"""Lists of all posets, and their tables."""

import csv
import itertools
import subprocess
from collections import Counter

import posetgame as pg
import pytest


def as_printed(value):
    if isinstance(value, frozenset):
        return "{" + " ".join(map(str, sorted(value))) + "}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def test_posets_are_those_of_enumerate(program):
    for where, labelling in [("height<=2", "nauty"), ("grundy=0", "least")]:
        listed = program("enumerate", 7, "--where", where, "--labelling", labelling).stdout.split()
        made = pg.posets(7, where=[where], labelling=labelling)
        assert [poset.to_digraph6() for poset in made] == listed
        assert pg.count(7, where=where) == len(listed)


def test_posets_are_made_as_they_are_needed():
    assert [len(poset) for poset in itertools.islice(pg.posets(16), 2)] == [16, 16]
    assert list(pg.posets(0)) == [pg.Poset()]


def test_rows_are_the_programs(program):
    options = ["--by", "height,graded", "--where", "width<=3", "--misere", "--labelled"]
    printed = list(csv.DictReader(program("census", 6, *options).stdout.splitlines()))
    rows = pg.census(6, by=["height", "graded"], where="width<=3", misere=True, labelled=True)
    assert [{key: as_printed(value) for key, value in row.items()} for row in rows] == printed
    assert list(rows[0]) == list(printed[0])
    types = [int, int, bool, frozenset, int, bool, int, int, str, int, str, str, str]
    assert list(map(type, rows[0].values())) == types


def test_a_census_counts_what_solving_each_poset_gives():
    posets = list(pg.posets(6))
    tally = Counter((s.poset.property("height"), s.option_set) for s in pg.solve_many(posets))
    whole = [row for row in pg.census(6, by="height") if row["n"] == 6]
    for rows in (whole, pg.census_of(posets, by="height")):
        assert {(row["height"], row["option_set"]): row["posets"] for row in rows} == tally


def test_given_posets_may_be_large_and_repeated():
    board = pg.Poset.from_expression("chomp(4,5)")
    (row,) = pg.census_of([board, board.to_networkx()])
    assert (row["n"], row["posets"], row["option_set"]) == (19, 2, pg.solve(board).option_set)
    assert pg.Poset.from_digraph6(row["example"]).is_isomorphic(board)
    (row,) = pg.census_of([pg.Poset.from_expression("chain(900)")])
    assert row["grundy"] == len(pg.Poset.from_digraph6(row["example"])) == 900


def interrupt(*_):
    raise KeyboardInterrupt


def interrupt_after_some_work(_things, done, _total):
    if done > 0:
        interrupt()


def test_an_interrupted_census_is_saved_before_it_raises(state_folder, caplog, program):
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            pg.census(16, progress=interrupt_after_some_work)
        (saved,) = state_folder.iterdir()
        assert '"running":false' in program("status", saved, "--json").stdout
    assert [message.split(" after ")[0] for message in caplog.messages] == [
        f"resuming from {saved}"
    ]


def test_a_census_drops_its_own_checkpoint_only_with_the_rows(state_folder, monkeypatch, program):
    state_folder.mkdir()
    with pytest.raises(KeyboardInterrupt):
        pg.census(16, progress=interrupt_after_some_work, checkpoint=False)
    assert not list(state_folder.iterdir())

    # A failed write leaves the program's finished census for the same job.
    limited = ["bash", "-c", 'ulimit -f 8; "$0" census 5 >>log', program.path]
    (state_folder.parent / "log").write_bytes(bytes(8190))
    subprocess.run(limited, cwd=state_folder.parent, check=False)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("posetgame._census.rows_of", interrupt)
        pg.census(5)
    assert len(list(state_folder.iterdir())) == 1
    assert pg.census(5) == pg.census(5, checkpoint=False)
    assert not list(state_folder.iterdir())


def test_a_checkpoint_belongs_to_one_census(tmp_path):
    path = tmp_path / "saved"
    assert pg.census(5, checkpoint=path) == pg.census(5, checkpoint=path) == pg.census(5)
    with pytest.raises(ValueError, match="saved"):
        pg.census(5, checkpoint=path, misere=True)


@pytest.mark.parametrize("call", [pg.posets, pg.count, pg.census])
def test_bad_arguments_are_refused_at_once(call):
    for n in (-1, 17, 2**80):
        with pytest.raises(ValueError, match=str(n)):
            call(n)
    with pytest.raises(ValueError, match="girth"):
        call(3, where=["girth=2"])
    with pytest.raises(TypeError, match="n: 3.0 is not a whole number"):
        call(3.0)
