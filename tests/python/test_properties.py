"""One's own questions: plug-ins, arrays of posets, and tables to and from notebooks."""

import collections
import os
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import posetgame as pg


@pytest.fixture(scope="module")
def plugins(root, tmp_path_factory):
    """Compiles one, as a user would."""

    def compiled(source, *options, to=None):
        path = to or tmp_path_factory.mktemp("plugin") / "plugin.so"
        command = [shutil.which("cc") or "gcc", "-O2", "-shared", "-fPIC", *options]
        command += [f"-I{root}/library/include", root / source, "-o", path]
        subprocess.run(command, check=True)
        return path

    return compiled


@pytest.fixture(scope="module")
def sample(plugins):
    return plugins("tests/plugins/sample.c")


def renamed(rows, old, new):
    return [{new if key == old else key: value for key, value in row.items()} for row in rows]


def test_a_plugin_is_a_property_like_any_other(sample):
    expected = renamed(pg.census(6, by="relations"), "relations", "pairs")
    assert pg.census(6, plugin=sample, by="pairs") == expected
    given = list(pg.posets(5))
    expected = renamed(pg.census_of(given, by="relations"), "relations", "pairs")
    assert pg.census_of(given, plugin=[sample], by="pairs") == expected
    assert pg.count(7, plugin=sample, where="pairs<9") == pg.count(7, where="relations<9")
    chain = pg.Poset.from_expression("chain(64)")
    assert chain.property("set_bits", plugin=sample) == -1  # all 64 bits
    assert chain.property("pairs", plugin=sample) == 64 * 63 // 2
    with pytest.raises(ValueError, match="cannot load the plug-in"):
        pg.census(3, plugin="none.so")
    with pytest.raises(RuntimeError, match="relabelled copy"):
        pg.census(4, plugin=sample, by="last_row")


def test_a_plugin_that_is_compiled_again_is_loaded_again(plugins, tmp_path):
    path = plugins("tests/plugins/sample.c", to=tmp_path / "mine.so")
    chain = pg.Poset.from_expression("chain(8)")
    holder = pg.posets(3, plugin=path, where="pairs=1")
    assert chain.property("pairs", plugin=path) == 28
    plugins("tests/plugins/sample.c", "-DSECOND_VERSION", to=path)
    assert chain.property("pairs", plugin=path) == 14
    assert len(list(holder)) == 1


def test_a_crash_names_the_function_and_the_poset(sample):
    script = f"import posetgame; posetgame.census(8, plugin={str(sample)!r}, by='fragile')"
    environment = {**os.environ, "CRASH": "1"}
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, env=environment, capture_output=True, check=False)
    assert done.returncode != 0
    assert b"posetgame_property_fragile" in done.stderr and b"on the poset &G" in done.stderr


def test_large_values_are_exact():
    assert pg.Poset.from_expression("antichain(100)").property("ideals") == 2**100
    point = pg.Poset.from_expression("chain(1)")
    assert [point.property("winning-moves", misere=play) for play in (False, True)] == [1, 0]


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("n, where", [(0, ()), (1, ()), (6, ()), (7, ["height<=3", "grundy!=1"])])
def test_batches_hold_the_posets_and_their_solutions(n, where, misere):
    batches = pg.batches(n, where=where, misere=misere)
    found = [(batch, i) for batch in batches for i in range(len(batch))]
    listed = list(pg.posets(n, where=where, misere=misere, labelling="least"))
    assert [batch.poset(i) for batch, i in found] == listed != []
    for (batch, i), solution in zip(found, pg.solve_many(listed, misere=misere)):
        assert batch.below.shape == (len(batch), n)
        assert batch.grundy[i] == solution.grundy
        assert batch.option_set[i] == sum(1 << value for value in solution.option_set)


def test_kept_batches_add_up_to_the_census_over_all_shards():
    kept = [batch for r in range(3) for batch in pg.batches(10, shard=(r, 3), threads=1)]
    assert len(kept) > 3
    sets = np.bincount(np.concatenate([batch.option_set for batch in kept]))
    minimal = np.bincount(np.concatenate([(batch.below == 0).sum(axis=1) for batch in kept]))
    by_set, by_minimal = collections.Counter(), collections.Counter()
    for row in pg.census(10, by="minimal"):
        if row["n"] == 10:
            by_set[sum(1 << value for value in row["option_set"])] += row["posets"]
            by_minimal[row["minimal"]] += row["posets"]
    assert {bits: count for bits, count in enumerate(sets) if count} == by_set
    assert {k: count for k, count in enumerate(minimal) if count} == by_minimal


def test_batches_can_be_left_early():
    assert next(pg.batches(14, shard=(5, 9))).below.shape[1] == 14
    assert list(pg.batches(5, where="height>5")) == []


def test_shards_are_the_programs(program):
    lines = program("enumerate", 7, "--shard", "1/3").stdout.split()
    assert [poset.to_digraph6() for poset in pg.posets(7, shard=(1, 3))] == lines
    assert pg.count(7, shard=(1, 3)) == len(lines)
    with pytest.raises(ValueError, match="shard"):
        pg.posets(7, shard=(3, 3))
    with pytest.raises(TypeError, match="shard"):
        pg.batches(7, shard=3)


def test_a_table_survives_python_and_pandas(program, sample, tmp_path):
    options = ["--by", "Extreme,graded", "--where", "pairs!=2", "--labelled", "--plugin", sample]
    printed = program("census", 6, *options).stdout
    path = tmp_path / "table.csv"
    path.write_text(printed)
    rows = pg.census(6, by="Extreme,graded", where="pairs!=2", labelled=True, plugin=sample)
    assert pg.read_table(path) == rows

    once_more = pd.read_csv(path)
    for frame in (pd.DataFrame(rows), once_more.sample(frac=1, random_state=1).reset_index()):
        frame.to_csv(path)
        assert pg.read_table(path) == rows
    for given in (rows, pd.DataFrame(rows), once_more):
        pg.write_table(given, path)
        assert path.read_text() == printed


def test_totals_hold_a_plugins_column_without_the_plugin(program, sample, tmp_path):
    path = tmp_path / "table.csv"
    rows = pg.census(5, by="pairs", where="pairs!=2", plugin=sample)
    changed = [*rows[:-1], {**rows[-1], "pairs": 11}]
    with pytest.raises(ValueError, match="totals has checksum=.*drop that column"):
        pg.write_table(changed, path)
    pg.write_table(pd.DataFrame(changed).drop(columns="totals"), path)
    assert pg.read_table(path)[-1]["pairs"] == 11


def test_a_column_of_ones_own_reaches_the_report(program, tmp_path):
    rows = [{**row, "odd": row["grundy"] % 2 == 1} for row in pg.census(4)]
    pg.write_table(rows, tmp_path / "table.csv")
    program("report", tmp_path / "table.csv", "--output", tmp_path / "report")
    assert (tmp_path / "report/by_odd.csv").read_text().startswith("n,odd,")


def test_a_table_that_cannot_be_read_says_why(sample, tmp_path):
    path = tmp_path / "table.csv"
    frame = pd.DataFrame(pg.census(5, by="pairs", plugin=sample))
    frame[sorted(frame)].to_csv(path)
    with pytest.raises(ValueError, match="'pairs'.*between n and option_set"):
        pg.read_table(path)
    rows = pg.census(3)
    with pytest.raises(ValueError, match="'note' is no property"):
        pg.write_table([{**row, "note": "x"} for row in rows], path)
    with pytest.raises(ValueError, match="grundy: found"):
        pg.write_table([{**row, "grundy": 7} for row in rows], path)
