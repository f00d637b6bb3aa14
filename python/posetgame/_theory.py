"""The tools of Clow and Finbow's paper: witnesses of an option set, reductions and quotients."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from . import _core
from ._arguments import Progress, control, whole, whole_or_none
from ._labels import labels_of
from ._poset import Poset, PosetLike, as_poset, numbered, wrapped


@dataclass(frozen=True)
class Witness:
    """A poset that has been solved, and has the option set that was asked for.

    `expression` builds it through `Poset.from_expression`. `least` is true only if it is proved
    that no smaller poset has the set.
    """

    poset: Poset
    expression: str
    least: bool


@dataclass(frozen=True)
class ReductionStep:
    """The elements of a `factor` give way to a smaller `replacement`, which `expression` builds.

    The two share the `grundy` value. If they share the `option_set` too, the step is by
    Corollary 4; otherwise that is None, and the step is by Theorem 2.
    """

    factor: tuple[Any, ...]
    replacement: tuple[Any, ...]
    expression: str
    grundy: int
    option_set: frozenset[int] | None
    elements_left: int


@dataclass(frozen=True)
class Reduction:
    """The reduced `poset` with its values, and the `steps` to it, which `proof` puts in words."""

    poset: Poset
    grundy: int
    option_set: frozenset[int]
    steps: tuple[ReductionStep, ...] = field(repr=False)
    proof: str = field(repr=False)


@dataclass(frozen=True)
class Quotient:
    """The `poset` of the factors, the `option_sets` of each alone, and that of the whole."""

    poset: Poset
    option_sets: dict[Any, frozenset[int]]
    option_set: frozenset[int]

    def __hash__(self) -> int:
        return hash((self.poset, self.option_set))


def find(
    option_set: Iterable[int],
    *,
    up_to: int | None = None,
    limit: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> list[Poset]:
    """All the smallest posets with this option set, or the first `limit`, smallest first.

    The list is empty if none has at most `up_to` elements, 11 by default; `construct` goes further.
    If no poset at all has the set, ValueError says why.

    >>> find({0, 2})
    [Poset([(0, 1), (0, 2)], elements=[0, 1, 2])]
    """
    found = _core.find(
        _values(option_set),
        whole_or_none("up_to", up_to),
        whole_or_none("limit", limit),
        control(threads, None, progress),
    )
    return [numbered(order) for order in found]


def family(
    option_set: Iterable[int],
    members: int,
    *,
    up_to: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> list[Poset]:
    """The first members of Theorem 5's infinite family of posets with this option set.

    It starts from the first poset that `find` gives, and is empty if there is none.
    """
    found = _core.family(
        _values(option_set),
        whole("members", members),
        whole_or_none("up_to", up_to),
        control(threads, None, progress),
    )
    return [numbered(order) for order in found]


def construct(
    option_set: Iterable[int],
    *,
    search: float = 0,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Witness | None:
    """The smallest poset with this option set that sums and products of stored ones give.

    They give every option set within 0..7, but few pairs with larger values. Failing that, it
    searches symmetric posets for `search` seconds. None means that the set occurs, as every set
    of two or more values does, but that no poset was found. If no poset at all has the set,
    ValueError says why.
    """
    found = _core.construct(
        _values(option_set),
        float(search),
        whole("seed", seed, bits=64),
        control(threads, None, progress),
    )
    return None if found is None else Witness(numbered(found[0]), *found[1:])


def reduce(
    poset: PosetLike,
    *,
    keep: str = "option-set",
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> Reduction:
    """Replaces factors by smaller ones for as long as it can.

    It keeps the "option-set", or only the "value", which lets maximal factors shrink further.
    Elements that stay are the same objects, and new ones are strings.
    """
    game = as_poset(poset)
    labels = labels_of(game.elements)
    order, grundy, values, steps, proof = _core.reduce(
        game._order.renamed(labels), keep, control(threads, memory, progress)
    )
    element_of = dict(zip(labels, game))

    def new_element(name: str) -> str:
        while name in game:  # as a string whose label is its repr
            name += "'"
        return name

    def elements(names: list[str]) -> tuple[Any, ...]:
        return tuple(element_of[n] if n in element_of else new_element(n) for n in names)

    return Reduction(
        wrapped(order, elements(order.names())),
        grundy,
        frozenset(values),
        tuple(
            ReductionStep(
                elements(old),
                elements(new),
                expression,
                value,
                None if shared is None else frozenset(shared),
                left,
            )
            for old, new, expression, value, shared, left in steps
        ),
        proof,
    )


def quotient(
    poset: PosetLike,
    factor_of: Mapping[Any, Hashable],
    *,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> Quotient:
    """Solves a poset through a map from each element to the name of its factor.

    Unless the map is order compressing, ValueError names elements that show why.

    >>> quotient([("a", "b"), ("a", "c")], {"a": "foot", "b": "top", "c": "top"}).poset.covers()
    [('foot', 'top')]
    """
    game = as_poset(poset)
    game._numbers_of(factor_of)  # refuses strangers
    for element in game:
        if element not in factor_of:
            raise ValueError(f"the map gives no factor for {element!r}")
    factors = tuple(dict.fromkeys(factor_of[element] for element in game))
    label_of = dict(zip(factors, labels_of(factors)))
    order, option_sets, values = _core.quotient(
        game._labelled(),
        [label_of[factor_of[element]] for element in game],
        control(threads, memory, progress),
    )
    return Quotient(
        wrapped(order, factors),
        {name: frozenset(each) for name, each in zip(factors, option_sets)},
        frozenset(values),
    )


def _values(option_set: Iterable[int]) -> list[int]:
    return [whole("option set", value) for value in option_set]
