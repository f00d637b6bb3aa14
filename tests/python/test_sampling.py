"""Random posets, and the estimates from them."""

import collections
import csv
import io

import pytest

import posetgame as pg


def test_rows_are_the_programs(program):
    rows = pg.sample(range(6, 8), count=100, seed=5, by="option-set", misere=True, labelled=True)
    flags = ["--count", 100, "--seed", 5, "--by", "option-set", "--misere", "--labelled"]
    printed = csv.DictReader(io.StringIO(program("sample", "6..7", *flags).stdout))
    assert rows == [
        {
            "n": int(row["n"]),
            "option_set": frozenset(map(int, row["option_set"][1:-1].split())),
            "grundy": int(row["grundy"]),
            "share": float(row["share"]),
            "standard_error": float(row["standard_error"]),
            "samples": 100,
        }
        for row in printed
    ]
    assert {row["n"] for row in rows} == {6, 7}


def test_the_posets_are_those_of_the_rows():
    job = {"count": 50, "seed": 2, "where": "width<=4"}
    values = collections.Counter(pg.solve(poset).grundy for poset in pg.sample_posets(18, **job))
    assert values == {row["grundy"]: round(50 * row["share"]) for row in pg.sample(18, **job)}


@pytest.mark.parametrize(
    "n, keywords",
    [(65, {}), ([5, 65], {}), (5, {"count": 0}), (5, {"seed": -1}), (5, {"where": "height=9"})],
)
def test_bad_jobs_are_refused(n, keywords):
    with pytest.raises(ValueError):
        pg.sample(n, **keywords)


def test_a_hard_poset_is_never_dropped():
    with pytest.raises(MemoryError, match="too hard"):
        pg.sample(32, count=100, memory=50_000)
