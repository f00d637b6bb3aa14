"""Orders from the types that `Poset` lists. No other package is imported to tell them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import Any

from . import _core
from ._arrays import pairs_in_array, pairs_in_frame
from ._labels import labels_of

Successors = dict[Any, Iterable[Any]]

_UNDIRECTED = "the graph is undirected; a poset needs arcs a -> b, for a < b"
_FIELDS = frozenset("source target from to nodes edges links elements covers columns data".split())
_PLAIN_TYPES = frozenset({int, str, tuple, frozenset})

# By a type's package, or else by its name.
_CONVERSIONS = {
    "igraph": "give graph.to_networkx()",
    "scipy": "give networkx.DiGraph(matrix)",
    "networkx": "give the graph itself",
    "Series": "give series.to_dict() for lists of covers, or list(series) for pairs",
    "str": "for text, see Poset.from_expression, from_digraph6, from_text and from_file",
    "bytes": "for text, see Poset.from_digraph6 and from_text",
    "pathlib": "see Poset.from_file",
}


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


def _of_sequence(data: Sequence[Any]) -> Successors:
    """Sage's (elements, relations) may pass for two pairs, the second of them of two tuples."""
    if len(data) == 2 and all(isinstance(part, (list, tuple, set, range)) for part in data):
        elements, relations = data
        if all(isinstance(each, (list, tuple)) and len(each) == 2 for each in relations):
            ends = [end for pair in relations for end in pair]
            if any(not isinstance(each, tuple) or each in ends for each in elements):
                raise TypeError("for (elements, relations), give Poset(relations, elements)")
    return _of_pairs(data)


def _of_mapping(covers: Mapping[Any, Any]) -> Successors:
    successors: Successors = {}
    for lower, uppers in covers.items():
        if type(uppers) is not list:
            _check_covers(lower, uppers)
        successors[lower] = list(uppers)
    return successors


def _check_covers(lower: Any, uppers: Any) -> None:
    if isinstance(uppers, (str, bytes)) or not isinstance(uppers, Iterable):
        raise ValueError(f"{lower!r:.80} has {uppers!r:.80}, not a list of elements above it")
    # In networkx's dict of dicts, each cover has a dict of attributes.
    if isinstance(uppers, Mapping) and not all(isinstance(v, Mapping) for v in uppers.values()):
        raise TypeError(
            f"{lower!r:.80} has a dict of values, not of covers; give a DataFrame itself, or "
            "{key: list(value) for key, value in data.items()} if its keys are the covers"
        )


def _has_fields(covers: dict[Any, Any], elements: Iterable[Any]) -> bool:
    """Whether the keys are those of a record, or head columns, as in DataFrame.to_dict("list")."""
    keys, lists = list(covers), list(covers.values())
    is_table = len(keys) > 1 and all(len(each) == len(lists[0]) > 1 for each in lists)
    if is_table and any(len(set(each)) < len(each) for each in lists):
        return True
    are_headings = (
        is_table
        and all(isinstance(key, str) and not any(key in each for each in lists) for key in keys)
        and (len(keys[0]) > 2 or not isinstance(lists[0][0], str))
    )
    if not are_headings and len(_FIELDS.intersection(keys)) < 2:
        return False
    return not {*keys, *elements}.issuperset(upper for each in lists for upper in each)


def _of_covers(data: Mapping[Any, Any], elements: Iterable[Any]) -> Successors:
    covers = _of_mapping(data)
    try:
        is_doubtful = _has_fields(covers, elements)
    except TypeError:  # rows, which are lists
        is_doubtful = True
    if is_doubtful:
        raise TypeError(
            "the keys of this dict may be fields or columns; give the pairs or a DataFrame, or "
            "give every element a key"
        )
    return covers


def _successors(data: Any, elements: Iterable[Any]) -> Successors:
    kind = type(data)
    if kind is list or kind is tuple:
        return _of_sequence(data)
    if kind is dict:
        return _of_covers(data, elements)
    if hasattr(kind, "adjacency") or hasattr(kind, "neighbor_iterator"):  # networkx, Sage
        if not data.is_directed():
            raise ValueError(_UNDIRECTED)
        if hasattr(kind, "adjacency"):
            return dict(data.adjacency())
        return {vertex: data.neighbors_out(vertex) for vertex in data}
    if hasattr(data, "cover_relations_iterator"):  # Sage
        return _of_pairs(data.cover_relations_iterator(), data)
    return _of_container(data, elements)


def _of_container(data: Any, elements: Iterable[Any]) -> Successors:
    name = type(data).__name__
    package = type(data).__module__.partition(".")[0]
    ancestors = {each.__name__ for each in type(data).__mro__}
    if "ndarray" in ancestors:
        return _of_pairs(pairs_in_array(data))
    if "DataFrame" in ancestors and hasattr(data, "itertuples"):
        return _of_pairs(pairs_in_frame(data))
    if package == "networkx" and "Edge" in name:
        if not name.startswith(("Out", "In")):
            raise ValueError(_UNDIRECTED)
        return _of_pairs(edge[:2] for edge in data)
    if package == "networkx" and "Adjacency" in name:
        return _of_mapping(data)
    conversion = _CONVERSIONS.get(package) or _CONVERSIONS.get(name)
    if conversion is None and not isinstance(data, (str, bytes)):
        if isinstance(data, Mapping):
            return _of_covers(data, elements)
        if isinstance(data, (Sequence, Set, Iterator)):
            return _of_sequence(list(data))
    raise TypeError(
        "a poset is made from pairs, a dict of upper covers, a directed graph or a Sage poset, "
        f"not from {name}; {conversion or 'give a list of pairs (a, b), each meaning a < b'}"
    )


def _check_no_gaps(elements: tuple[Any, ...]) -> None:
    """NaN is unequal to itself, so each would be an element of its own."""
    for element in elements:
        name = type(element).__name__
        if name in ("NAType", "NaTType") or (name.startswith("float") and element != element):
            raise ValueError(
                f"{element!r} is a missing value, not an element; leave out its pair, and give "
                "lone elements as `elements`"
            )


def order_of(data: Any, elements: Iterable[Any] | None) -> tuple[_core.Order, tuple[Any, ...]]:
    """The order on 0, 1, ..., and the elements that those stand for."""
    declared = {} if elements is None else dict.fromkeys(elements, ())
    successors = _successors(data, declared)
    if declared:
        successors = {**declared, **successors}
    try:
        order, found = _core.from_successors(successors, None)
    except ValueError:
        pass
    else:
        if not _PLAIN_TYPES.issuperset(map(type, found)):
            _check_no_gaps(found)
        return order, found
    # Once more with names, so that the error shows a cycle by them.
    uppers = (upper for each in successors.values() for upper in each)
    labels = labels_of(list(dict.fromkeys([*successors, *uppers])))
    return _core.from_successors(successors, labels)
