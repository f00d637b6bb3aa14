"""What the readers of files and text share."""

from __future__ import annotations

import errno
import warnings

from . import _core
from ._arguments import whole_or_none


class InputWarning(UserWarning):
    """A reader had to guess, or found something suspect."""


class UnreadableFile(OSError, ValueError):
    """A file that cannot be opened, which is bad input too."""


class MissingFile(UnreadableFile, FileNotFoundError):
    """A file that does not exist."""


def unreadable_file(message: str, number: int) -> OSError:
    """For the compiled module to raise."""
    error = (MissingFile if number == errno.ENOENT else UnreadableFile)(message)
    error.errno = number
    return error


def read_options(
    format: str | None,
    header_lines: int | None,
    first_index: int | None,
    dual: bool,
    encoding: str | None,
) -> _core.ReadOptions:
    return _core.ReadOptions(
        format,
        whole_or_none("header_lines", header_lines),
        whole_or_none("first_index", first_index),
        bool(dual),
        encoding or "",
    )


def encoding_of(text: str | bytes, given: str | None) -> str | None:
    """A string has been decoded already, whatever an XML declaration in it says."""
    return "UTF-8" if isinstance(text, str) else given


def warn_of_doubts(order: _core.Order) -> None:
    """Blames the user's line, which is three calls up."""
    for doubt in order.warnings():
        warnings.warn(doubt.replace(": warning: ", ": ", 1), InputWarning, stacklevel=4)
