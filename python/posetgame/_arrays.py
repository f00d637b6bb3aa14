"""The pairs in a NumPy array or a pandas DataFrame of two columns."""

from __future__ import annotations

import json
from typing import Any

from . import _core

_AS_MATRIX = "for an adjacency matrix, give networkx.DiGraph(matrix)"


def pairs_in_array(array: Any) -> list[Any]:
    if array.shape == (0,):
        return []
    if array.ndim != 2 or array.shape[1] != 2 or array.dtype == bool:
        raise TypeError(
            f"an array of pairs has two columns, and this one of {array.dtype} has the shape "
            f"{array.shape}; for two rows, give array.T, and {_AS_MATRIX}"
        )
    pairs: list[Any] = array.tolist()
    # A masked cell becomes None, and NaN beside strings becomes a string.
    _check_cells(pairs, [any(end is None or end == "nan" for end in pair) for pair in pairs])
    _check_not_matrix(pairs)
    return pairs


def pairs_in_frame(frame: Any) -> list[Any]:
    names = list(frame.columns)
    if len(names) != 2 or (names == list(frame.index) and names != [0, 1]):
        raise TypeError(
            "a DataFrame of pairs has two columns and its own index; choose them as in "
            f"frame[['source', 'target']], and {_AS_MATRIX}"
        )
    pairs = list(frame.itertuples(index=False, name=None))
    _check_cells(pairs, frame.isna().any(axis=1))
    if names == [0, 1]:
        _check_not_matrix(pairs)
    return [pair[::-1] for pair in pairs] if _upper_comes_first(names) else pairs


def _upper_comes_first(names: list[Any]) -> bool:
    """Asks the reader of files, so that a header means the same in both."""
    header = ",".join(json.dumps(str(name).replace('"', "") or "x") for name in names)
    options = _core.ReadOptions("csv", 1, None, False, "UTF-8")
    return _core.read_one(f"{header}\n0,1".encode(), False, options).less(1, 0)


def _check_cells(pairs: list[Any], have_gaps: Any) -> None:
    for pair, has_gap in zip(pairs, have_gaps):
        if has_gap:
            raise ValueError(
                f"the row {pair!r:.80} lacks an end; leave it out, and give lone elements as "
                "`elements`"
            )


def _check_not_matrix(pairs: list[Any]) -> None:
    """Only a chain, with a diagonal of 0 or of 1, is the same as a matrix and as two pairs."""
    if len(pairs) == 2 and all(cell in (0, 1) for pair in pairs for cell in pair):
        (a, b), (c, d) = pairs
        if a != d or b == c:
            raise ValueError(f"this may be two pairs, to be given as a list; {_AS_MATRIX}")
