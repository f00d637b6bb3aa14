"""What the readers of files and text share."""

from __future__ import annotations

import warnings

from . import _core
from ._arguments import whole_or_none


class InputWarning(UserWarning):
    """A reader had to guess, or found something suspect."""


def read_options(
    format: str | None, header_lines: int | None, first_index: int | None, dual: bool
) -> _core.ReadOptions:
    return _core.ReadOptions(
        format,
        whole_or_none("header_lines", header_lines),
        whole_or_none("first_index", first_index),
        bool(dual),
    )


def warn_of_doubts(order: _core.Order) -> None:
    """Blames the user's line, which is three calls up."""
    for doubt in order.warnings():
        warnings.warn(doubt.replace(": warning: ", ": ", 1), InputWarning, stacklevel=4)
