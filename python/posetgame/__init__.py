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

Bad input raises ValueError, and a reader's doubts are InputWarnings.
"""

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

# Pickles then hold the public names, which last.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
