"""Ideal play on given posets."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from . import _core
from ._arguments import Progress, check_pickle, control
from ._poset import Poset, PosetLike, as_poset, svg_if_drawable

_PICKLE_FORMAT = 1
_FACTOR_KINDS = ("element", "series", "parallel", "prime")
# The fields of a Factor, with the indices of its children, which follow it in a list.
_Node = tuple[str, tuple[Any, ...], int, frozenset[int], list[int]]


class Solution:
    """The value of a game and of each move, from `solve`. In a notebook it draws itself."""

    __slots__ = ("_poset", "_misere", "_grundy", "_values")

    def __init__(self, poset: Poset, misere: bool, grundy: int, values: list[int]) -> None:
        self._poset = poset
        self._misere = misere
        self._grundy = grundy
        self._values = values

    @property
    def poset(self) -> Poset:
        """The poset that was solved."""
        return self._poset

    @property
    def misere(self) -> bool:
        """Whether the values are those of misère play."""
        return self._misere

    @property
    def grundy(self) -> int:
        """The Grundy value, which is 0 exactly when the second player wins."""
        return self._grundy

    @property
    def first_player_wins(self) -> bool:
        """Whether the value is not 0."""
        return self._grundy != 0

    @property
    def option_set(self) -> frozenset[int]:
        """The values that the moves leave."""
        return frozenset(self._values)

    @property
    def weakly_canonical(self) -> bool:
        """Whether the moves leave exactly the values below the Grundy value."""
        return len(self.option_set) == self._grundy

    @property
    def move_values(self) -> dict[Any, int]:
        """For each element, the value that its move leaves."""
        return dict(zip(self._poset, self._values))

    @property
    def winning_moves(self) -> list[Any]:
        """The elements whose moves leave the value 0, in the poset's order."""
        return [element for element, value in zip(self._poset, self._values) if value == 0]

    def draw(self, to: str = "svg", *, style: str = "game") -> bytes:
        """As `Poset.draw`, with each move's value, and the winning moves in red."""
        return _core.draw(self._poset._labelled(), to, style, self._values, self._misere)

    def _repr_svg_(self) -> str | None:
        return svg_if_drawable(self.draw)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Solution):
            return NotImplemented
        return self._misere == other._misere and self._poset == other._poset

    def __hash__(self) -> int:
        return hash((self._poset, self._misere))

    def __repr__(self) -> str:
        values = ", ".join(map(str, sorted(self.option_set)))
        return (
            f"Solution(grundy={self._grundy}, option_set={{{values}}}, "
            f"winning_moves={self.winning_moves!r}{', misere=True' if self._misere else ''})"
        )

    def __getstate__(self) -> tuple[Any, ...]:
        return _PICKLE_FORMAT, self._poset, self._misere, self._grundy, self._values

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle("Solution", state[0], _PICKLE_FORMAT)
        self._poset, self._misere, self._grundy, self._values = state[1:]


@dataclass(frozen=True)
class Outcome:
    """Who wins, and by which moves. In misère play the empty poset is won without a move."""

    first_player_wins: bool
    winning_moves: list[Any]

    def __hash__(self) -> int:
        return hash((self.first_player_wins, tuple(self.winning_moves)))


@dataclass(frozen=True)
class Factor:
    """A node of the modular decomposition, with its value as a game of its own.

    `kind` is "element", "parallel" for the disjoint sum of the `children`, "series" for their
    ordinal sum from the bottom up, or "prime".
    """

    kind: str
    elements: tuple[Any, ...]
    grundy: int
    option_set: frozenset[int]
    children: tuple[Factor, ...] = field(repr=False)

    # A tree may be as deep as the poset is large, so none of these recurses.

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Factor):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash((self.kind, self.elements, self.option_set))

    def __getstate__(self) -> list[_Node]:
        nodes: list[_Node] = []
        factors = [self]
        for each in factors:
            children = list(range(len(factors), len(factors) + len(each.children)))
            nodes.append((each.kind, each.elements, each.grundy, each.option_set, children))
            factors.extend(each.children)
        return nodes

    def __setstate__(self, state: list[_Node] | dict[str, Any]) -> None:
        # A stored pickle may hold each factor's own fields.
        vars(self).update(state if isinstance(state, dict) else vars(_tree_of(state)))


def solve(
    poset: PosetLike,
    *,
    misere: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> Solution:
    """The Grundy value, the option set, the value of each move and the winning moves.

    With `misere`, whoever moves last loses, and the empty poset has the value 1.
    If the search needs more than `memory` bytes it raises MemoryError; `outcome` may still fit.

    >>> solve(Poset.from_expression("chomp(3,4)")).winning_moves
    ['(1,2)']
    """
    game, misere = as_poset(poset), bool(misere)
    grundy, values = _core.solve(game._order, misere, control(threads, memory, progress))
    return Solution(game, misere, grundy, values)


def solve_many(
    posets: Iterable[PosetLike],
    *,
    misere: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> list[Solution]:
    """As `solve` for each poset, in their order, on all threads, which share the memory."""
    limits, misere = control(threads, memory, progress), bool(misere)
    games = as_posets(posets)
    grundies, values = _core.solve_many([game._order for game in games], misere, limits)
    return list(map(Solution, games, [misere] * len(games), grundies, values))


def outcome(
    poset: PosetLike,
    *,
    misere: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> Outcome:
    """Only who wins, and every winning move. That reaches much larger games than `solve`.

    >>> outcome(Poset.from_expression("chomp(3,4)"))
    Outcome(first_player_wins=True, winning_moves=['(1,2)'])
    """
    game, limits = as_poset(poset), control(threads, memory, progress)
    return _outcome_of(game, *_core.outcome(game._order, bool(misere), limits))


def outcome_many(
    posets: Iterable[PosetLike],
    *,
    misere: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> list[Outcome]:
    """As `outcome` for each poset, in their order, on all threads, which share the memory."""
    limits = control(threads, memory, progress)
    games = as_posets(posets)
    wins, moves = _core.outcome_many([game._order for game in games], bool(misere), limits)
    return list(map(_outcome_of, games, wins, moves))


def factor(
    poset: PosetLike,
    *,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> Factor | None:
    """The modular decomposition, from the whole poset down; None for the empty poset.

    >>> [part.grundy for part in factor(Poset.from_expression("nim(2,5)")).children]
    [2, 5]
    """
    game = as_poset(poset)
    found = _core.factor(game._order, control(threads, memory, progress))
    name_of = game.elements.__getitem__
    nodes = [
        (_FACTOR_KINDS[kind], tuple(map(name_of, members)), grundy, frozenset(values), children)
        for kind, members, children, grundy, values in found
    ]
    return _tree_of(nodes) if nodes else None


def as_posets(posets: Iterable[PosetLike]) -> list[Poset]:
    """A bad one is named by its index, as the library names one that meets the memory limit."""
    if isinstance(posets, Poset):
        raise TypeError("expected a list of posets, not one poset")
    games: list[Poset] = []
    for poset in posets:
        try:
            games.append(poset if isinstance(poset, Poset) else Poset(poset))
        except ValueError as error:
            raise ValueError(f"posets[{len(games)}]: {error}") from None
    return games


def _tree_of(nodes: list[_Node]) -> Factor:
    built: dict[int, Factor] = {}
    for index in reversed(range(len(nodes))):
        kind, elements, grundy, option_set, children = nodes[index]
        built[index] = Factor(kind, elements, grundy, option_set, tuple(map(built.pop, children)))
    return built[0]


def _outcome_of(game: Poset, first_player_wins: bool, moves: list[int]) -> Outcome:
    return Outcome(first_player_wins, [game.elements[e] for e in moves])
