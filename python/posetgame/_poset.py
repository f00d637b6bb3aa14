"""The poset, whose elements are the user's own objects."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

from . import _core
from ._arguments import Path, Paths, check_pickle, control, encoded, file_name, file_names
from ._converting import order_of
from ._labels import elements_named, labels_of
from ._reading import encoding_of, read_options, warn_of_doubts

PosetLike = Any  # whatever Poset() takes

PROPERTIES: tuple[str, ...] = tuple(dict(_core.properties()))
"""The names that `Poset.property` takes."""

_PICKLE_FORMAT = 1
_MOST_SHOWN = 20  # elements in a repr
_MOST_HASHED = 200  # a larger poset, which may have very many covers, hashes its elements alone


class Poset:
    """A finite partial order on any hashable objects. It never changes.

    `data` is one of these, and the order is its transitive closure:

    - pairs ``(a, b)``, each meaning ``a < b``, in a list, tuple, set or iterator
    - a NumPy array or a pandas DataFrame of two columns, with such a pair in each row
    - a dict from elements to their upper covers
    - a networkx or Sage DiGraph, whose arc ``a -> b`` means ``a < b``, or networkx's ``edges``
    - a Sage poset, or a Poset

    `elements` come first, in that order, and may include some that `data` does not mention.
    A cycle raises ValueError, but loops are ignored. Any other type raises TypeError.

    >>> P = Poset([("a", "b"), ("b", "c")], elements=["z"])
    >>> list(P), P.less("a", "c")
    (['z', 'a', 'b', 'c'], True)

    Posets are equal if they have the same elements and relations; see also `is_isomorphic`.
    In a notebook a poset draws itself.
    """

    __slots__ = ("_order", "_elements", "_numbers")
    _order: _core.Order
    _elements: tuple[Any, ...]
    _numbers: dict[Any, int] | None  # made when first needed

    def __init__(self, data: PosetLike = (), elements: Iterable[Hashable] | None = None) -> None:
        if not isinstance(data, Poset):
            self._order, self._elements = order_of(data, elements)
        elif elements is None:
            self._order, self._elements = data._order, data._elements
        else:
            self._order, self._elements = order_of(data._upper_covers(), [*elements, *data])
        self._numbers = None

    @staticmethod
    def from_expression(expression: str) -> Poset:
        """A game such as "chomp(3,4) + nim(1,2)", as ``posetgame solve --game`` takes it.

        The elements are the program's names for them, as integers if they all are.
        """
        return _as_read(_core.from_expression(encoded("expression", expression)))

    @staticmethod
    def from_digraph6(word: str | bytes) -> Poset:
        """The poset on 0, 1, ... of one line of digraph6, such as "&BP_"."""
        return numbered(_core.from_digraph6(encoded("word", word).strip()))

    @staticmethod
    def from_file(
        path: Path,
        *,
        format: str | None = None,
        header_lines: int | None = None,
        first_index: int | None = None,
        dual: bool = False,
        encoding: str | None = None,
    ) -> Poset:
        """The one poset of a file, in any format that the program reads; see also `read_posets`.

        The elements are strings, or integers if they all are. `format`, such as "csv", and the
        number of `header_lines` are otherwise detected. `first_index`, 0 or 1, is where lists of
        covers start counting. `dual` reverses the order. `encoding`, such as "windows-1252", is
        for a file that is not UTF-8 and has no byte-order mark.
        """
        options = read_options(format, header_lines, first_index, dual, encoding)
        return _as_read(_core.read_one(file_name(path), True, options))

    @staticmethod
    def from_text(
        text: str | bytes,
        *,
        format: str | None = None,
        header_lines: int | None = None,
        first_index: int | None = None,
        dual: bool = False,
        encoding: str | None = None,
    ) -> Poset:
        """As `from_file`, from a file's contents, such as "a < b < c; a < d"."""
        options = read_options(format, header_lines, first_index, dual, encoding_of(text, encoding))
        return _as_read(_core.read_one(encoded("text", text), False, options))

    @property
    def elements(self) -> tuple[Any, ...]:
        """The elements, in the order in which they were given."""
        return self._elements

    def less(self, a: Hashable, b: Hashable) -> bool:
        """Whether a < b."""
        return self._order.less(*self._numbers_of((a, b)))

    def covers(self) -> list[tuple[Any, Any]]:
        """The Hasse diagram: the pairs a < b with nothing between."""
        elements = self._elements
        return [(elements[a], elements[b]) for a, b in self._order.covers()]

    def property(
        self,
        name: str,
        *,
        misere: bool = False,
        plugin: Paths = (),
        threads: int | None = None,
        memory: int | None = None,
    ) -> int:
        """One of `PROPERTIES`: a number such as "width", or a bool such as "lattice".

        Or one of `plugin`, which is a shared object or several. Those of the game, such as
        "winning-moves", are in normal play unless `misere`.
        """
        limits = control(threads, memory, None)
        text = self._order.property(name, file_names(plugin), bool(misere), limits)
        # Decimal takes any number of digits, and int() does not.
        return text == "true" if text in ("true", "false") else int(Decimal(text))

    def dual(self) -> Poset:
        """The same elements in the reverse order."""
        return wrapped(self._order.dual(), self._elements)

    def after(self, *moves: Hashable) -> Poset:
        """What is left when these moves are played in turn."""
        labels = labels_of(self._elements)
        left = self._order.renamed(labels).after(self._numbers_of(moves))
        element_of = dict(zip(labels, self._elements))
        return wrapped(left, tuple(element_of[label] for label in left.names()))

    def induced(self, elements: Iterable[Hashable]) -> Poset:
        """The order among these elements."""
        kept = list(dict.fromkeys(self._numbers_of(elements)))
        return wrapped(self._order.induced(kept), tuple(self._elements[e] for e in kept))

    def canonical(self) -> Poset:
        """A copy on 0, 1, ... that is equal for exactly the isomorphic posets.

        It suits sets and dict keys, but may change with the version of posetgame or of nauty.
        """
        return numbered(self._order.canonical())

    def isomorphism(self, other: PosetLike) -> dict[Any, Any] | None:
        """The image in `other` of each element, or None if the two are not isomorphic."""
        target = as_poset(other)
        images = self._order.isomorphism(target._order)
        if images is None:
            return None
        return {element: target._elements[e] for element, e in zip(self._elements, images)}

    def is_isomorphic(self, other: PosetLike) -> bool:
        """Whether the two differ only in the names of their elements."""
        return self.isomorphism(other) is not None

    def to_digraph6(self) -> str:
        """The Hasse diagram in nauty's format, in which vertex i is ``elements[i]``."""
        return self._order.digraph6()

    def to_text(self, format: str = "relations") -> str:
        """The contents of a file in a format of ``posetgame convert``, such as "graphml".

        Elements are written by `str`, or by `repr` if that is needed to tell them apart.
        """
        return self._labelled().write(format)

    def to_networkx(self) -> Any:
        """The Hasse diagram as a networkx.DiGraph on the same objects, with arcs upwards."""
        import networkx

        graph = networkx.DiGraph()
        graph.add_nodes_from(self._elements)
        graph.add_edges_from(self.covers())
        return graph

    def to_sage(self) -> Any:
        """A Sage poset on the same objects."""
        from sage.all import Poset as SagePoset

        return SagePoset(self._upper_covers(), cover_relations=True, facade=True)

    def draw(self, to: str = "svg", *, style: str = "game") -> bytes:
        """The Hasse diagram as a file's contents: "svg", "png", "pdf", "tikz" or "dot".

        The style "game" has names and coloured factors; "plain" has dots and straight lines.
        Only "dot" takes a poset of any size. `Solution.draw` also shows the moves' values.
        """
        return _core.draw(self._labelled(), to, style, None, False)

    def _repr_svg_(self) -> str | None:
        return svg_if_drawable(self.draw)

    def __len__(self) -> int:
        return len(self._elements)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._elements)

    def __contains__(self, element: object) -> bool:
        return element in self._numbering()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Poset):
            return NotImplemented
        if self._numbering().keys() != other._numbering().keys():
            return False
        aligned = other._order.induced(other._numbers_of(self._elements))
        return aligned.digraph6() == self._order.digraph6()

    def __hash__(self) -> int:
        covers = self.covers() if len(self) <= _MOST_HASHED else []
        return hash((frozenset(self._elements), frozenset(covers)))

    def __repr__(self) -> str:
        if len(self) > _MOST_SHOWN:
            return f"<Poset of {len(self)} elements>"
        return f"Poset({self.covers()!r}, elements={list(self._elements)!r})"

    def __getstate__(self) -> tuple[Any, ...]:
        return _PICKLE_FORMAT, self._elements, self.to_digraph6()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle("Poset", state[0], _PICKLE_FORMAT)
        self._elements = state[1]
        self._order = _core.from_digraph6(state[2].encode())
        self._numbers = None

    def _upper_covers(self) -> dict[Any, list[Any]]:
        covers: dict[Any, list[Any]] = {element: [] for element in self._elements}
        for lower, upper in self.covers():
            covers[lower].append(upper)
        return covers

    def _labelled(self) -> _core.Order:
        return self._order.renamed(labels_of(self._elements))

    def _numbering(self) -> dict[Any, int]:
        if self._numbers is None:
            self._numbers = {element: e for e, element in enumerate(self._elements)}
        return self._numbers

    def _numbers_of(self, elements: Iterable[Hashable]) -> list[int]:
        numbers = self._numbering()
        found = []
        for element in elements:
            if element not in numbers:
                raise ValueError(f"{element!r} is not an element; {_some_of(self._elements)}")
            found.append(numbers[element])
        return found


def read_posets(
    path: Path,
    *,
    format: str | None = None,
    header_lines: int | None = None,
    first_index: int | None = None,
    dual: bool = False,
    encoding: str | None = None,
) -> Iterator[Poset]:
    """Each poset of a file, such as the output of ``posetgame enumerate``, read as it is needed.

    The options are those of `Poset.from_file`.
    """
    options = read_options(format, header_lines, first_index, dual, encoding)
    return _each_read(_core.read_all(file_name(path), True, options))


def parse_posets(
    text: str | bytes,
    *,
    format: str | None = None,
    header_lines: int | None = None,
    first_index: int | None = None,
    dual: bool = False,
    encoding: str | None = None,
) -> Iterator[Poset]:
    """As `read_posets`, from a file's contents."""
    options = read_options(format, header_lines, first_index, dual, encoding_of(text, encoding))
    return _each_read(_core.read_all(encoded("text", text), False, options))


def as_poset(data: PosetLike) -> Poset:
    return data if isinstance(data, Poset) else Poset(data)


def wrapped(order: _core.Order, elements: tuple[Any, ...]) -> Poset:
    poset = Poset.__new__(Poset)
    poset._order = order
    poset._elements = elements
    poset._numbers = None
    return poset


def numbered(order: _core.Order) -> Poset:
    return wrapped(order, _first_numbers(order.size()))


def svg_if_drawable(draw: Callable[[], bytes]) -> str | None:
    try:
        return draw().decode()
    except ValueError:  # too large, so the notebook shows the repr
        return None


@lru_cache(maxsize=32)
def _first_numbers(count: int) -> tuple[int, ...]:
    return tuple(range(count))


def _as_read(order: _core.Order) -> Poset:
    warn_of_doubts(order)
    return wrapped(order, elements_named(order.names()))


def _each_read(stream: _core.Stream) -> Iterator[Poset]:
    while orders := stream.next(()):
        for order in orders:
            yield _as_read(order)


def _some_of(elements: Sequence[Any]) -> str:
    if not elements:
        return "the poset is empty"
    shown = ", ".join(map(repr, elements[:8]))
    return f"the elements are {shown}{', ...' if len(elements) > 8 else ''}"
