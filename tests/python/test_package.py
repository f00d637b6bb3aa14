"""The package as a whole: its help, its manual and its example."""

import csv
import doctest
import inspect
import pathlib
import runpy
import subprocess
import sys

import posetgame as pg


def public_things():
    for name in pg.__all__:
        thing = getattr(pg, name)
        if callable(thing):
            yield thing
        if inspect.isclass(thing):
            members = (getattr(thing, member) for member in vars(thing) if member[0] != "_")
            yield from (each.fget if isinstance(each, property) else each for each in members)


def test_everything_has_a_docstring_and_types():
    for thing in public_things():
        assert thing.__doc__, thing
        if inspect.isfunction(thing):
            assert {"return", *inspect.signature(thing).parameters} - {"self"} == set(
                thing.__annotations__
            )
    assert {"py.typed", "_core.pyi"} <= {f.name for f in pathlib.Path(pg.__file__).parent.iterdir()}


def test_the_examples_in_the_help_and_the_manual_are_true(root):
    manual = (root / "docs/libraries.md").read_text().replace("```", "")
    runner = doctest.DocTestRunner()
    for text in [manual, pg.__doc__, *(thing.__doc__ for thing in public_things())]:
        runner.run(doctest.DocTestParser().get_doctest(text, dict(vars(pg)), text[:40], None, 0))
    assert runner.failures == 0 and runner.tries > 10


def test_the_source_of_every_class_can_be_shown():
    for kind in filter(inspect.isclass, public_things()):
        assert f"class {kind.__name__}" in inspect.getsource(kind)


def test_the_version_is_the_programs(program):
    assert program("--version").stdout.splitlines()[0] == f"posetgame {pg.__version__}"


def test_neither_networkx_nor_sage_is_needed():
    script = """
import sys
sys.modules.update(networkx=None, sage=None, numpy=None)
import posetgame
print(posetgame.solve({1: [2]}).grundy)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "2\n"


def test_the_example_tallies_and_plots(root, tmp_path, capsys):
    example = runpy.run_path(str(root / "examples/wins_by_jump_number.py"))
    example["main"]("6", tmp_path / "plot.svg")
    rows = [list(map(int, row)) for row in csv.reader(capsys.readouterr().out.splitlines()[1:])]
    assert [sum(column) for column in zip(*rows)][1:] == [318, 67]
    assert rows[0] == [0, 1, 0]  # the chain
    assert rows[-1] == [5, 1, 1]  # the antichain
    assert "jump number" in (tmp_path / "plot.svg").read_text()
