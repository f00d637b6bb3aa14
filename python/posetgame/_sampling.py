"""Uniform random posets, and estimates for sizes beyond a census."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from . import _core
from ._arguments import Paths, Progress, control, file_names, texts, whole
from ._poset import Poset, numbered
from ._tables import rows_of

_LARGEST_SIZE = 64


def sample(
    n: int | Iterable[int],
    *,
    count: int = 10_000,
    seed: int = 0,
    by: str | Iterable[str] = (),
    where: str | Iterable[str] = (),
    plugin: Paths = (),
    misere: bool = False,
    labelled: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> list[dict[str, Any]]:
    """Estimates the share of each Grundy value from `count` random posets on n elements.

    n is at most 64, and may be several sizes, such as ``range(15, 21)``. Every isomorphism class
    is equally likely, or with `labelled` every labelled poset. The same `seed` gives the same rows.

    The rows are those of ``posetgame sample``, ready for ``pandas.DataFrame``. The keys are "n",
    the properties of `by`, "grundy", "share", "standard_error" and "samples", which is `count`.

    `by` takes what `census` does, and "connected", "option-set" and "weakly-canonical". `where`
    takes what `posets` does. A class that does more than bound height and width from above raises
    ValueError if it is rare. Chains that disagree raise RuntimeError.

    >>> wins = sample(10, count=2000)[0]
    >>> wins["grundy"], abs(wins["share"] - 312_136 / 2_567_284) < 3 * wins["standard_error"]
    (0, True)
    """
    sizes = [whole("n", size) for size in (n if isinstance(n, Iterable) else [n])]
    if max(sizes, default=0) > _LARGEST_SIZE:
        raise ValueError(f"n: {max(sizes)} is more than {_LARGEST_SIZE}")
    options = _options(count, seed, plugin, where, by, misere, labelled)
    limits = control(threads, memory, progress)
    tables = (_core.sample(size, options, limits) for size in sizes)
    return [row for table in tables for row in rows_of(table, ("share", "standard_error"))]


def sample_posets(
    n: int,
    *,
    count: int = 10_000,
    seed: int = 0,
    where: str | Iterable[str] = (),
    plugin: Paths = (),
    misere: bool = False,
    labelled: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> list[Poset]:
    """The very posets that `sample` draws, on the elements 0, ..., n - 1.

    >>> [len(poset) for poset in sample_posets(20, count=3, where="width<=4")]
    [20, 20, 20]
    """
    options = _options(count, seed, plugin, where, (), misere, labelled)
    orders = _core.sample_posets(whole("n", n), options, control(threads, memory, progress))
    return [numbered(order) for order in orders]


def _options(
    count: int,
    seed: int,
    plugin: Paths,
    where: str | Iterable[str],
    by: str | Iterable[str],
    misere: bool,
    labelled: bool,
) -> _core.SampleOptions:
    return _core.SampleOptions(
        whole("count", count, 1, 63),
        whole("seed", seed, 0, 63),
        file_names(plugin),
        texts("where", where),
        texts("by", by),
        bool(misere),
        bool(labelled),
    )
