"""How many posets have each option set: all of them up to a size, or given ones."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable
from typing import Any, Literal

from . import _core
from ._arguments import Path, Paths, Progress, control, file_name, file_names, texts, whole
from ._poset import PosetLike
from ._solving import as_posets
from ._tables import rows_of


def census(
    n: int,
    *,
    by: str | Iterable[str] = (),
    where: str | Iterable[str] = (),
    plugin: Paths = (),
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
    The functions of `plugin`, which is a shared object or several, are properties too.
    The work is saved each minute and at Ctrl-C, and the same call resumes it. It goes to the file
    `checkpoint` or else, until the rows are returned, to the state folder. False saves nothing.

    >>> sum(row["posets"] for row in census(6) if row["n"] == 6 and row["grundy"] == 0)
    67
    """
    table = _core.census(
        whole("n", n),
        file_names(plugin),
        texts("where", where),
        texts("by", by),
        bool(misere),
        bool(labelled),
        checkpoint is not False,
        None if checkpoint is None or checkpoint is False else file_name(checkpoint),
        lambda note: logging.getLogger("posetgame").warning("%s", os.fsdecode(note)),
        control(threads, None, progress),
    )
    rows = rows_of(table.csv())
    table.release_checkpoint()
    return rows


def census_of(
    posets: Iterable[PosetLike],
    *,
    by: str | Iterable[str] = (),
    where: str | Iterable[str] = (),
    plugin: Paths = (),
    misere: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Progress | None = None,
) -> list[dict[str, Any]]:
    """As `census`, of the given posets. One that is given twice counts twice."""
    limits = control(threads, memory, progress)
    orders = [poset._order for poset in as_posets(posets)]
    table = _core.census_of(
        orders, file_names(plugin), texts("where", where), texts("by", by), bool(misere), limits
    )
    return rows_of(table)
