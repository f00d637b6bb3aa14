"""Making, changing, comparing and pickling posets."""

import copy
import itertools
import pickle
import random

import networkx as nx
import posetgame as pg
import pytest

VEE = pg.Poset([("a", "b"), ("a", "c")])


class Alike:
    """Objects that print the same, and have no order of their own."""

    def __repr__(self):
        return "alike"


def shuffled(poset, seed):
    names = [f"e{i}" for i in range(len(poset))]
    random.Random(seed).shuffle(names)
    name_of = dict(zip(poset, names))
    return pg.Poset([(name_of[a], name_of[b]) for a, b in poset.covers()], sorted(names))


@pytest.mark.parametrize(
    "data",
    [
        [["a", "b"], ["a", "c"], ["a", "b"], ["c", "c"]],
        iter([("a", "b"), ("a", "c")]),
        {"a": ["b", "c"]},
        {"c": (), "a": {"b", "c"}},
        {"a": {"b": {}, "c": {"weight": 2}}},
        nx.DiGraph([("a", "b"), ("a", "c")]),
        nx.DiGraph([("a", "b"), ("a", "c")]).edges,
        nx.DiGraph([("b", "a"), ("c", "a"), ("z", "a")]).reverse(copy=False).subgraph("abc"),
        nx.MultiDiGraph([("a", "b"), ("a", "b"), ("a", "c")]),
        VEE,
    ],
)
def test_every_form_gives_the_same_poset(data):
    assert pg.Poset(data) == VEE
    assert sorted(VEE.covers()) == [("a", "b"), ("a", "c")]


def test_the_order_is_the_closure_and_elements_keep_their_places():
    poset = pg.Poset([(3, 1), (1, 2), (3, 2)], elements=[9, 1])
    assert poset.elements == tuple(poset) == (9, 1, 3, 2)
    assert poset.covers() == [(1, 2), (3, 1)]
    assert poset.less(3, 2) and not poset.less(2, 3) and not poset.less(9, 9)
    assert 9 in poset and "9" not in poset and len(poset) == 4
    assert eval(repr(poset), vars(pg)).elements == poset.elements


def test_nodes_stay_the_same_objects_through_networkx():
    nodes = [Alike(), Alike(), 1, "1", (0, 1), frozenset({2}), ""]
    graph = nx.DiGraph()
    graph.add_nodes_from(nodes)
    graph.add_edges_from([(nodes[0], nodes[1]), (1, "1"), (nodes[1], (0, 1))])
    poset = pg.Poset(graph)
    back = poset.to_networkx()
    assert all(a is b for a, b in zip(back, nodes)) and len(back) == len(nodes)
    assert set(back.edges) == set(graph.edges)
    assert poset.after(nodes[1], 1).elements == (nodes[0], frozenset({2}), "")


@pytest.mark.parametrize(
    "data, error, words",
    [
        ([("a", "b"), ("b", "c"), ("c", "a")], ValueError, "closes the cycle a < b < c < a"),
        ({i: [(i + 1) % 300] for i in range(300)}, ValueError, "closes the cycle 0 < 1 <"),
        (["ab", "cd"], ValueError, "'ab' is not a pair"),
        ([{1, 2}], ValueError, "is not a pair"),
        ([(1, 2, 3)], ValueError, "is not a pair"),
        ([1, 2], ValueError, "1 is not a pair"),
        ({"a": "bc"}, ValueError, "not a list of elements"),
        ({1: 2}, ValueError, "not a list of elements"),
        (nx.path_graph(3), ValueError, "undirected"),
        (dict.fromkeys(range(20_001), ()), ValueError, "20,?000"),
        ("chomp(3,4)", TypeError, "from_expression"),
        (5, TypeError, "not from int"),
        ({1: [[2]]}, TypeError, "unhashable"),
    ],
)
def test_bad_data_is_refused(data, error, words):
    with pytest.raises(error, match=words):
        pg.Poset(data)


def test_moves_duals_and_parts():
    assert VEE.after("b") == pg.Poset([("a", "c")]) == VEE.induced("ca")
    assert VEE.after() == VEE and len(VEE.after("c", "a")) == 0
    assert VEE.dual() == pg.Poset([("b", "a"), ("c", "a")])
    with pytest.raises(ValueError, match="an earlier move has removed 'b'"):
        VEE.after("a", "b")
    with pytest.raises(ValueError, match="'z' is not an element; the elements are 'a', 'b', 'c'"):
        VEE.less("a", "z")


def test_properties_agree_with_networkx():
    for poset in pg.posets(5):
        graph = poset.to_networkx()
        assert poset.property("height") == len(nx.dag_longest_path(graph))
        assert poset.property("width") == max(map(len, nx.antichains(graph)))
        assert poset.property("connected") is nx.is_weakly_connected(graph)
    wide_diamond = pg.Poset({"foot": range(30), **dict.fromkeys(range(30), ["top"])})
    assert wide_diamond.property("lattice") is True
    assert "interval-order" in pg.PROPERTIES
    with pytest.raises(ValueError, match="'girth' is not one of height"):
        VEE.property("girth")


@pytest.mark.parametrize("game", ["fence(5)", "chomp(15,20)"])
def test_equality_and_hash_ignore_only_the_listing(game):
    poset = pg.Poset.from_expression(game)
    same = pg.Poset(poset, elements=reversed(poset.elements))
    assert same.elements != poset.elements
    assert same == poset and hash(same) == hash(poset)
    assert poset != poset.dual() and poset != shuffled(poset, 1) and poset != game


def test_isomorphism_agrees_with_networkx():
    posets = list(pg.posets(4))
    for a, b in itertools.product(posets, [shuffled(poset, 2) for poset in posets]):
        expected = nx.is_isomorphic(a.to_networkx(), b.to_networkx())
        assert a.is_isomorphic(b) == (a.canonical() == b.canonical()) == expected
    assert len({hash(poset) for poset in posets}) == len(posets)


def test_an_isomorphism_maps_covers_onto_covers():
    poset = pg.Poset.from_expression("chomp(4,4) * fence(4) + antichain(300)")
    other = shuffled(poset, 3)
    image = poset.isomorphism(other.to_networkx())
    assert {(image[a], image[b]) for a, b in poset.covers()} == set(other.covers())
    assert poset.isomorphism(other.dual()) is None


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickles_keep_everything(protocol):
    for poset in (pg.Poset(), pg.Poset([((0, 1), "x"), (3, "x")], elements=["x", None])):
        for thing in (poset, pg.solve(poset, misere=True), pg.outcome(poset), pg.factor(poset)):
            again = pickle.loads(pickle.dumps(thing, protocol))
            assert again == thing and repr(again) == repr(thing) and hash(again) == hash(thing)
            assert b"posetgame._" not in pickle.dumps(thing, protocol)
        assert copy.deepcopy(poset) == poset


def test_pickles_of_format_1_keep_opening(root):
    poset, solution = pickle.loads((root / "tests/data/python-1.pickle").read_bytes())
    assert poset.elements == ("top", 1, (0, 1), "alone")
    assert poset.covers() == [(1, "top"), ((0, 1), "top")]
    assert solution.poset is poset and solution.misere
    expected = pg.solve(poset, misere=True)
    assert (solution.grundy, solution.move_values) == (expected.grundy, expected.move_values)


def test_a_later_pickle_is_refused():
    with pytest.raises(ValueError, match="pickled in format 2"):
        pg.Poset().__setstate__((2, "something new"))
