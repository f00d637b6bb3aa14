"""All posets of a size, once each up to isomorphism, and tables of their option sets."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Iterator
from typing import Any, Literal

from . import _core
from ._arguments import Control, Path, Progress, control, file_name, texts, whole
from ._poset import Poset, PosetLike, numbered
from ._solving import as_posets


def posets(
    n: int,
    *,
    where: str | Iterable[str] = (),
    labelling: str = "nauty",
    threads: int | None = None,
) -> Iterator[Poset]:
    """Each poset on the elements 0, ..., n - 1 once up to isomorphism, for n up to 16.

    They are made as they are needed, in the order of ``posetgame enumerate``.
    All conditions of `where` must hold, such as "height<=2", "lattice=true", "grundy=0" or
    "option-set={0 2}". The `labelling` "nauty" is that of `Poset.canonical`; "least" is canonical
    too, and the same under every version of nauty.

    >>> sum(1 for _ in posets(6, where=["height<=2"]))
    56
    """
    limits = control(threads, None, None)
    return _each_made(_core.posets(whole("n", n), texts("where", where), labelling), limits)


def count(
    n: int,
    *,
    where: str | Iterable[str] = (),
    threads: int | None = None,
    progress: Progress | None = None,
) -> int:
    """How many posets `posets` would give.

    >>> count(6, where="grundy=0")
    67
    """
    return _core.count(whole("n", n), texts("where", where), control(threads, None, progress))


def census(
    n: int,
    *,
    by: str | Iterable[str] = (),
    where: str | Iterable[str] = (),
    misere: bool = False,
    labelled: bool = False,
    checkpoint: Path | Literal[False] | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> list[dict[str, Any]]:
    """How many posets of each size up to n have each option set, for n up to 16.

    The rows are those of ``posetgame census``, ready for ``pandas.DataFrame``. The keys are "n",
    the properties of `by`, "option_set" (a frozenset), "grundy", "weakly_canonical", "posets",
    "connected" and "example" (in digraph6); then "labelled", "where", "play" and "totals" if they
    apply.

    `by` splits the rows by properties such as "height". `where` counts only a class, such as
    "width<=3". With `misere`, whoever moves last loses. `labelled` counts labelled posets too.
    The work is saved each minute and at Ctrl-C, and the same call resumes it. It goes to the file
    `checkpoint` or else, until the rows are returned, to the state folder. False saves nothing.

    >>> sum(row["posets"] for row in census(6) if row["n"] == 6 and row["grundy"] == 0)
    67
    """
    table = _core.census(
        whole("n", n),
        texts("where", where),
        texts("by", by),
        bool(misere),
        bool(labelled),
        checkpoint is not False,
        None if checkpoint is None or checkpoint is False else file_name(checkpoint),
        lambda note: logging.getLogger("posetgame").warning("%s", os.fsdecode(note)),
        control(threads, None, progress),
    )
    rows = _rows_of(table.csv())
    table.release_checkpoint()
    return rows


def census_of(
    posets: Iterable[PosetLike],
    *,
    by: str | Iterable[str] = (),
    where: str | Iterable[str] = (),
    misere: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> list[dict[str, Any]]:
    """As `census`, of the given posets. One that is given twice counts twice."""
    limits = control(threads, memory, progress)
    orders = [poset._order for poset in as_posets(posets)]
    return _rows_of(
        _core.census_of(orders, texts("where", where), texts("by", by), bool(misere), limits)
    )


def _each_made(stream: _core.Stream, limits: Control) -> Iterator[Poset]:
    while orders := stream.next(limits):
        yield from map(numbered, orders)


def _rows_of(table: str) -> list[dict[str, Any]]:
    """No cell is ever quoted, and the csv module refuses one as long as an example can be."""
    header, *rows = (line.split(",") for line in table.splitlines())
    return [{column: _cell(column, text) for column, text in zip(header, row)} for row in rows]


def _cell(column: str, text: str) -> Any:
    if column in ("example", "where", "play", "totals"):
        return text
    if column == "option_set":
        return frozenset(map(int, text[1:-1].split()))
    return text == "true" if text in ("true", "false") else int(text)
