"""Poset games: solve one, solve many, or count all posets of a size by their option sets.

A move removes an element and everything above it, and whoever cannot move loses.
A pair ``(a, b)`` or an arc ``a -> b`` means ``a < b``.

>>> import posetgame as pg
>>> pg.solve(pg.Poset([("a", "b"), ("a", "c")]))
Solution(grundy=1, option_set={0, 2}, winning_moves=['a'])

Wherever a poset is wanted, anything that `Poset` takes will do, such as a networkx DiGraph.

Long calls release the GIL, end at Ctrl-C, and take some of these keywords:

threads
    The most threads to use; by default, all the CPUs that the process may use.
memory
    The most bytes for a search, beyond which it raises MemoryError; by default, most of the
    machine's.
progress
    Is called as ``progress(things, done, total)`` up to ten times a second, on the caller's
    thread. `things` is what is counted, such as "posets". `total` may be an estimate, and is 0
    if unknown. An exception that it raises ends the call.

Bad input raises ValueError, a file that cannot be opened an OSError that is a ValueError too,
and a reader's doubts are InputWarnings.
"""

import copyreg as _copyreg
from typing import Any as _Any

# First, since it checks the libraries that _core loads.
from ._installation import get_include

from . import _core
from ._census import census, census_of
from ._listing import Batch, batches, count, posets
from ._poset import PROPERTIES, Poset, parse_posets, read_posets
from ._reading import InputWarning
from ._sampling import sample, sample_posets
from ._solving import Factor, Outcome, Solution, factor, outcome, outcome_many, solve, solve_many
from ._tables import read_table, write_table
from ._theory import (
    Quotient,
    Reduction,
    ReductionStep,
    Witness,
    construct,
    family,
    find,
    quotient,
    reduce,
)

__version__: str = _core.version()

__all__ = [
    "PROPERTIES",
    "Batch",
    "Factor",
    "InputWarning",
    "Outcome",
    "Poset",
    "Quotient",
    "Reduction",
    "ReductionStep",
    "Solution",
    "Witness",
    "batches",
    "census",
    "census_of",
    "construct",
    "count",
    "factor",
    "family",
    "find",
    "get_include",
    "outcome",
    "outcome_many",
    "parse_posets",
    "posets",
    "quotient",
    "read_posets",
    "read_table",
    "reduce",
    "sample",
    "sample_posets",
    "solve",
    "solve_many",
    "write_table",
]


def _unpickled(name: str) -> object:
    return object.__new__(globals()[name])


def _pickled(thing: _Any) -> tuple[_Any, tuple[str], object]:
    """Pickles hold the public name of a class, which lasts, and not the name of its file."""
    state = thing.__getstate__() if "__getstate__" in vars(type(thing)) else vars(thing)
    return _unpickled, (type(thing).__name__,), state


for _kind in map(globals().__getitem__, __all__):
    if isinstance(_kind, type) and not issubclass(_kind, Exception):
        _copyreg.pickle(_kind, _pickled)
