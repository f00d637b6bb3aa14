"""What Poset makes of NumPy's, pandas' and other packages' types."""

import collections

import networkx as nx
import numpy as np
import pandas as pd
import posetgame as pg
import pytest

PAIRS = [(4, 5), (4, 6), (6, 7)]
FRAME = pd.DataFrame(PAIRS, columns=["source", "target"])
WORDS = pd.DataFrame({"Needs": ["ash", "elm"], "Course": ["elm", "fir"]})


def stranger(module, name, *bases):
    """Of a package that the tests do not install."""
    return type(name, bases, {"__module__": module})()


@pytest.mark.parametrize(
    "data",
    [
        np.array(PAIRS),
        np.array(PAIRS, dtype=float),
        list(np.array(PAIRS)),
        FRAME,
        FRAME[["target", "source"]],
        FRAME.rename(columns={"source": 'a,"b', "target": ""}),
        pd.DataFrame(PAIRS),
        set(PAIRS),
        collections.deque(PAIRS),
        collections.defaultdict(list, {4: [5, 6], 6: [7]}),
        nx.DiGraph(PAIRS).adj,
        nx.DiGraph(PAIRS).in_edges,
        nx.MultiDiGraph(PAIRS).edges(data=True),
    ],
)
def test_pairs_come_in_many_types(data):
    assert sorted(pg.Poset(data).covers()) == PAIRS


def test_cells_become_pythons_own_objects():
    assert set(map(type, pg.Poset(np.array([["a", "b"]])))) == {str}
    assert list(map(type, pg.Poset(pd.DataFrame({"from": [1], "to": [2.5]})))) == [int, float]


@pytest.mark.parametrize(
    "data, words",
    [
        *((FRAME.to_dict(layout), "give a DataFrame itself") for layout in ("dict", "index")),
        *((FRAME.to_dict(layout), "or a DataFrame") for layout in ("split", "list", "series")),
        (WORDS.to_dict("list"), "or a DataFrame"),
        (pd.DataFrame(PAIRS).to_dict("list"), "or a DataFrame"),
        (nx.to_pandas_adjacency(nx.DiGraph([(0, 1), (0, 2)])).to_dict("list"), "or a DataFrame"),
        (pd.Series({1: [2, 3], 2: [4, 5]}), r"series.to_dict\(\)"),
        (FRAME.assign(weight=1), "choose them"),
        (pd.DataFrame([[0, 1], [0, 0]], index=["a", "b"], columns=["a", "b"]), "adjacency"),
        (np.zeros((3, 3)), r"networkx.DiGraph\(matrix\)"),
        (np.array(PAIRS).T, "array.T"),
        (([4, 5], [(4, 5), (4, 6)]), r"Poset\(relations, elements\)"),
        (([4, 5, 6], []), r"Poset\(relations, elements\)"),
        (nx.DiGraph([((0, 1), (1, 1))]).nodes, "the graph itself"),
        (stranger("igraph", "Graph"), r"to_networkx\(\)"),
        (stranger("scipy.sparse", "dok_matrix", dict), r"networkx.DiGraph\(matrix\)"),
    ],
)
def test_other_types_are_told_how_to_convert(data, words):
    with pytest.raises(TypeError, match=words):
        pg.Poset(data)


@pytest.mark.parametrize(
    "data, words",
    [
        (np.array([[1, 2], [3, np.nan]]), "nan is a missing value"),
        (np.array([["a", "b"], ["c", np.nan]]), "lacks an end"),
        (pd.DataFrame([("a", "b"), ("c", None)]), "lacks an end"),
        ([(1, 2), (3, pd.NA)], "missing value"),
        ({1: [float("nan")]}, "missing value"),
        (np.eye(2), "adjacency matrix"),
        (nx.path_graph(3).edges, "undirected"),
        (nx.MultiGraph(PAIRS).edges(), "undirected"),
    ],
)
def test_what_gives_no_order_is_refused(data, words):
    with pytest.raises(ValueError, match=words):
        pg.Poset(data)


def test_what_only_resembles_those_is_taken():
    square = [((0, 0), (0, 1)), ((0, 1), (1, 1))]
    assert pg.Poset(square).covers() == square
    assert pg.Poset(pg.Poset({1: [2], (0, 1): [(1, 1)]}), [3]).less((0, 1), (1, 1))
    assert len(pg.Poset({"a": ["c", "d"], "b": ["c", "d"]}).covers()) == 4
    assert len(pg.Poset({"source": ["target"], "target": []})) == 2
    assert len(pg.Poset(WORDS.to_dict("list"), elements=["ash", "elm", "fir"])) == 5
