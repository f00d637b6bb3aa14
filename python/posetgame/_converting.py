"""Orders from Python's containers, networkx and Sage, which are known by their methods alone."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from typing import Any

from . import _core
from ._labels import labels_of

Successors = dict[Any, Iterable[Any]]


def _of_pairs(pairs: Iterable[Any], elements: Iterable[Any] = ()) -> Successors:
    successors: dict[Any, Any] = {element: [] for element in elements}
    for pair in pairs:
        # A string is a name, and a set has no first member.
        is_ordered = type(pair) is tuple or not isinstance(pair, (str, bytes, Set, Mapping))
        try:
            lower, upper = pair if is_ordered else ()
        except (TypeError, ValueError):
            raise ValueError(f"{pair!r:.80} is not a pair (a, b), which means a < b") from None
        successors.setdefault(lower, []).append(upper)
        successors.setdefault(upper, [])
    return successors


def _of_mapping(covers: Mapping[Any, Any]) -> Successors:
    successors: Successors = {}
    for lower, uppers in covers.items():
        if isinstance(uppers, (str, bytes)) or not isinstance(uppers, Iterable):
            raise ValueError(f"{lower!r:.80} has {uppers!r:.80}, not a list of elements above it")
        successors[lower] = list(uppers)
    return successors


def _successors(data: Any) -> Successors:
    if hasattr(data, "is_directed"):
        if not data.is_directed():
            raise ValueError("the graph is undirected; a poset needs arcs a -> b, for a < b")
        if hasattr(data, "adjacency"):  # networkx
            return dict(data.adjacency())
        if hasattr(data, "neighbors_out"):  # Sage
            return {vertex: data.neighbors_out(vertex) for vertex in data}
    if hasattr(data, "cover_relations_iterator"):  # Sage
        return _of_pairs(data.cover_relations_iterator(), data)
    if isinstance(data, Mapping) and not isinstance(data, Set):  # networkx's edges are both
        return _of_mapping(data)
    if isinstance(data, (str, bytes)):
        raise TypeError("for text, see Poset.from_expression, from_digraph6, from_text, from_file")
    if not isinstance(data, Iterable):
        raise TypeError(
            "a poset is made from pairs, a dict of upper covers, a directed graph or a Sage poset, "
            f"not from {type(data).__name__}"
        )
    return _of_pairs(data)


def order_of(data: Any, elements: Iterable[Any] | None) -> tuple[_core.Order, tuple[Any, ...]]:
    """The order on 0, 1, ..., and the elements that those stand for."""
    successors = _successors(data)
    if elements is not None:
        successors = {**dict.fromkeys(elements, ()), **successors}
    try:
        return _core.from_successors(successors, None)
    except ValueError:
        pass
    # Once more with names, so that the error shows a cycle by them.
    uppers = (upper for each in successors.values() for upper in each)
    labels = labels_of(list(dict.fromkeys([*successors, *uppers])))
    return _core.from_successors(successors, labels)
