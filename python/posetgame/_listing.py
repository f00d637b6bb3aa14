"""All posets of a size, once each up to isomorphism: one by one, in arrays, or only counted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _core
from ._arguments import Control, Paths, Progress, control, file_names, texts, whole
from ._poset import Poset, numbered

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Batch:
    """Many posets on n elements, as NumPy arrays with a row for each. They are yours to keep.

    Bit d of ``below[i, e]`` says that d < e in poset i; lower elements have smaller numbers.
    Bit v of ``option_set[i]`` says that some move leaves the value v. Both are of uint16.
    """

    below: NDArray[np.uint16]
    option_set: NDArray[np.uint16]
    grundy: NDArray[np.int16]

    def __len__(self) -> int:
        return len(self.grundy)

    def poset(self, index: int) -> Poset:
        """One of them as an object."""
        rows = self.below[index].tolist()
        pairs = [(d, e) for e, row in enumerate(rows) for d in range(e) if row >> d & 1]
        return Poset(pairs, range(len(rows)))


def posets(
    n: int,
    *,
    where: str | Iterable[str] = (),
    misere: bool = False,
    shard: tuple[int, int] | None = None,
    plugin: Paths = (),
    labelling: str = "nauty",
    threads: int | None = None,
) -> Iterator[Poset]:
    """Each poset on the elements 0, ..., n - 1 once up to isomorphism, for n up to 16.

    They are made as they are needed, in the order of ``posetgame enumerate``.
    All conditions of `where` must hold, such as "height<=2", "lattice=true", "grundy!=0" or
    "option-set={0 2}"; with `misere` they are on misère play. They may name the properties of
    `plugin`, which is a shared object or several. `shard=(r, m)` gives only part r of m.
    The `labelling` "nauty" is that of `Poset.canonical`; "least" is canonical too, and the same
    under every version of nauty.

    >>> sum(1 for _ in posets(6, where=["height<=2"]))
    56
    """
    limits = control(threads, None, None)
    options = _options(where, misere, shard, plugin, labelling)
    return _each_made(_core.posets(whole("n", n), options), limits)


def batches(
    n: int,
    *,
    where: str | Iterable[str] = (),
    misere: bool = False,
    shard: tuple[int, int] | None = None,
    plugin: Paths = (),
    threads: int | None = None,
) -> Iterator[Batch]:
    """The posets of `posets` in their "least" labellings, solved, many to a `Batch`.

    It needs NumPy. No work is done between two batches, so the loop may be left at any point.

    >>> sum(int((batch.grundy == 0).sum()) for batch in batches(6))
    67
    """
    import numpy  # noqa: F401  (to fail before any work)

    limits = control(threads, None, None)
    options = _options(where, misere, shard, plugin, "least")
    return _each_batch(_core.batches(whole("n", n), options), limits)


def count(
    n: int,
    *,
    where: str | Iterable[str] = (),
    misere: bool = False,
    shard: tuple[int, int] | None = None,
    plugin: Paths = (),
    threads: int | None = None,
    progress: Progress | None = None,
) -> int:
    """How many posets `posets` would give.

    >>> count(6, where="grundy=0")
    67
    """
    options = _options(where, misere, shard, plugin, "least")
    return _core.count(whole("n", n), options, control(threads, None, progress))


def _options(
    where: str | Iterable[str],
    misere: bool,
    shard: tuple[int, int] | None,
    plugin: Paths,
    labelling: str,
) -> _core.ListOptions:
    try:
        index, parts = (0, 1) if shard is None else shard
    except (TypeError, ValueError):
        raise TypeError(f"shard: {shard!r} is not a pair such as (3, 64)") from None
    return _core.ListOptions(
        file_names(plugin),
        texts("where", where),
        bool(misere),
        whole("shard", index),
        whole("shard", parts),
        labelling,
    )


def _each_made(stream: _core.Stream, limits: Control) -> Iterator[Poset]:
    while orders := stream.next(limits):
        yield from map(numbered, orders)


def _each_batch(stream: _core.BatchStream, limits: Control) -> Iterator[Batch]:
    while batch := Batch(*stream.next(limits)):
        yield batch
