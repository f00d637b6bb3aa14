"""Checks arguments, and puts them in the forms that the compiled module takes."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterable
from typing import Callable, Optional, SupportsIndex, Union

Path = Union[str, bytes, "os.PathLike[str]", "os.PathLike[bytes]"]
Paths = Union[Path, Iterable[Path]]
Progress = Callable[[str, float, float], object]
Control = Union[tuple[()], tuple[int, int, Optional[Progress]]]


def whole(name: str, value: SupportsIndex, least: int = 0, bits: int = 31) -> int:
    """Takes Sage's and numpy's integers too. Any narrower range is the library's to check."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name}: {value!r} is not a whole number") from None
    if number < least:
        raise ValueError(f"{name}: {number} is not {least} or more")
    if number >> bits:
        raise ValueError(f"{name}: {number} is too large")
    return number


def whole_or_none(name: str, value: SupportsIndex | None) -> int | None:
    return None if value is None else whole(name, value)


def control(threads: int | None, memory: int | None, progress: Progress | None) -> Control:
    if threads is None and memory is None and progress is None:
        return ()
    if progress is not None and not callable(progress):
        raise TypeError(f"progress: {progress!r} is not a function")
    return (
        0 if threads is None else whole("threads", threads, 1),
        0 if memory is None else whole("memory", memory, 1, 64),
        progress,
    )


def texts(name: str, given: str | Iterable[str]) -> list[str]:
    """One string stands for a list of one."""
    items = [given] if isinstance(given, str) else list(given)
    for item in items:
        if not isinstance(item, str):
            raise TypeError(f"{name}: {item!r} is not a string")
    return items


def encoded(name: str, text: str | bytes) -> bytes:
    if not isinstance(text, (str, bytes)):
        raise TypeError(f"{name}: expected a string, not {type(text).__name__}")
    return text.encode() if isinstance(text, str) else text


def file_name(path: Path) -> bytes:
    name = os.fsencode(path)
    if b"\0" in name:
        raise ValueError(f"the file name {path!r} holds a zero byte")
    return name


def file_names(given: Paths) -> list[bytes]:
    """One path stands for a list of one."""
    if isinstance(given, (str, bytes, os.PathLike)):
        return [file_name(given)]
    return [file_name(path) for path in given]


def check_pickle(kind: str, found: object, known: int) -> None:
    if found != known:
        raise ValueError(
            f"this {kind} was pickled in format {found!r}, and only {known} is known; "
            "a later posetgame may read it"
        )
