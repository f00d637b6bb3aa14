"""Opt-in, in a Python that has Sage: python -m pytest tests/python/in_sage.py"""

import os
import signal
import threading
from collections import Counter

import posetgame as pg
import pytest
import sage.all
from sage.all import DiGraph, Graph, Integer, Poset, Posets, dumps, loads, posets
from sage.repl.preparse import preparse

CATALOGUE = [
    ("AntichainPoset", 4),
    ("BooleanLattice", 3),
    ("ChainPoset", 0),
    ("ChainPoset", 5),
    ("Crown", 4),
    ("DiamondPoset", 6),
    ("DivisorLattice", 60),
    ("IntegerCompositions", 4),
    ("IntegerPartitions", 6),
    ("IntegerPartitionsDominanceOrder", 6),
    ("PentagonPoset",),
    ("ProductOfChains", [3, 4]),
    ("RestrictedIntegerPartitions", 6),
    ("SetPartitions", 4),
    ("ShardPoset", 3),
    ("SSTPoset", [2, 1]),
    ("StandardExample", 4),
    ("SymmetricGroupBruhatOrderPoset", 4),
    ("SymmetricGroupWeakOrderPoset", 4),
    ("TamariLattice", 4),
    ("TetrahedralPoset", 4, "green", "red"),
    ("UpDownPoset", 7),
    ("YoungFibonacci", 4),
    ("YoungsLattice", 4),
]


def typed_in_sage(line):
    return eval(preparse(line), {**vars(sage.all), "pg": pg})


def covers_of(sage_poset):
    return set(map(tuple, sage_poset.cover_relations()))


def assert_goes_both_ways(original):
    poset = pg.Poset(original)
    assert list(poset) == list(original)
    assert list(map(type, poset)) == list(map(type, original))
    assert set(poset.covers()) == covers_of(original)
    back = poset.to_sage()
    assert set(back) == set(original) and covers_of(back) == covers_of(original)
    assert pg.Poset(back) == poset


def values_in_sage(sage_poset):
    """The value of each order ideal, by the definition and with Sage's own order."""
    values = {}
    ideals = (frozenset(sage_poset.order_ideal(top)) for top in sage_poset.antichains())
    above = {move: set(sage_poset.order_filter([move])) for move in sage_poset}
    for ideal in sorted(ideals, key=len):
        options = {values[ideal - above[move]] for move in ideal}
        values[ideal] = min(set(range(len(options) + 1)) - options)
    whole = frozenset(sage_poset)
    return {move: values[whole - above[move]] for move in sage_poset}


def test_all_posets_on_six_elements():
    theirs, ours = list(Posets(6)), list(pg.posets(6))
    solutions = pg.solve_many(theirs)
    for original, solution in zip(theirs, solutions):
        assert_goes_both_ways(original)
        assert solution.move_values == values_in_sage(original)
    assert Counter(pg.Poset(each).canonical() for each in theirs) == Counter(ours)
    forms = {each.to_sage().canonical_label() for each in ours}
    assert forms == {each.canonical_label() for each in theirs} and len(forms) == 318


@pytest.mark.parametrize("entry", CATALOGUE, ids=str)
def test_the_catalogue(entry):
    original = getattr(posets, entry[0])(*entry[1:])
    assert_goes_both_ways(original)
    poset = pg.Poset(original)
    assert pg.solve(original).move_values == values_in_sage(original)
    assert poset.property("width") == original.width()
    assert poset.property("height") == original.height()
    assert poset.is_isomorphic(original.dual()) == original.is_self_dual()
    assert "<svg" in pg.solve(original)._repr_svg_()
    assert loads(dumps(poset)) == poset


def test_wrapped_elements_and_digraphs():
    assert_goes_both_ways(Poset({"a": ["b", "c"]}, facade=False))
    assert pg.Poset(DiGraph({1: [2, 3], 4: []})) == pg.Poset({1: [2, 3], 4: []})
    with pytest.raises(ValueError, match="undirected"):
        pg.Poset(Graph({1: [2]}))


def test_sages_integers_are_whole_numbers():
    assert typed_in_sage("pg.count(6, threads=1)") == 318
    assert typed_in_sage("pg.solve(pg.construct({1, 3}, search=0.5).poset).option_set") == {1, 3}
    assert pg.Poset.from_digraph6("&AO").less(Integer(0), Integer(1))


def test_ctrl_c_works_under_sages_handler():
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
        pg.census(16)


@pytest.mark.parametrize(
    "literal",
    [
        "Poset(([1, 2, 3, 4], [(1, 2), (1, 3)]))",
        "Poset([[1, 2], [[1, 2], [2, 5]]])",
        "Poset({1: [2, 3]})",
        "Poset({'ab': ['cd'], 'e': []})",
        "Poset(DiGraph({1: [2, 3], 3: [4]}))",
        "Poset(DiGraph([(1, 2), (1, 3)]))",
        "Poset([[1,2],[3,4],[3,4]])",
        "Poset([[1,2],[3],[3],[]])",
        "Poset([[1,2],[3],[3]])",
        "Poset([[1,2],[3],[3],[]], element_labels=['a', 'b', 'c', 'd'])",
        "Poset({0: [1, 2]}, element_labels={0: 'x', 1: 'y', 2: 'z'})",
        "Poset((range(4), [(0, 1)]))",
    ],
)
def test_literals_mean_what_they_mean_in_sage(literal):
    expected = pg.Poset(typed_in_sage(literal))
    assert pg.Poset.from_text(literal) == pg.Poset.from_text("P = " + literal) == expected


@pytest.mark.parametrize("original", [posets.DivisorLattice(60), posets.ProductOfChains([2, 3])])
def test_what_sage_prints_is_read(original):
    poset, diagram = pg.Poset(original), original.hasse_diagram()
    for text in (
        str(original.cover_relations()),
        str(diagram.edges(sort=False)),
        str(diagram.to_dictionary()),
        diagram.graphviz_string(),
    ):
        read = pg.Poset.from_text(text)
        assert {(str(a), str(b)) for a, b in read.covers()} == {
            (str(a), str(b)) for a, b in poset.covers()
        }
    for shown in (original.lequal_matrix(), diagram.adjacency_matrix(), diagram.dig6_string()):
        assert pg.Poset.from_text(str(shown)).is_isomorphic(poset)
    with pytest.warns(pg.InputWarning, match="line 1 is skipped"):
        pasted = pg.Poset.from_text(f"sage: P.cover_relations()\n{original.cover_relations()}")
    assert pasted.is_isomorphic(poset)


def test_what_the_program_writes_is_read_by_sage():
    poset = pg.Poset.from_expression("divisors(12)")
    read = Poset(typed_in_sage(poset.to_text("dict")))
    assert pg.Poset(read.relabel(int)) == poset
    assert poset.is_isomorphic(Poset(DiGraph(poset.to_digraph6()[1:])))
