"""Between elements, which are any hashable objects, and the library's names, which are text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff]")
_INTEGER = re.compile("0|-?[1-9][0-9]{0,99}")
_LONGEST_LABEL = 1000  # in bytes, as for a name in a file


def _legal(text: str, ending: str = "") -> str:
    text = _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text) or "''"
    if len(text.encode()) + len(ending) > _LONGEST_LABEL:
        ending = "..." + ending
        text = text.encode()[: _LONGEST_LABEL - len(ending)].decode(errors="ignore")
    return text + ending


def labels_of(elements: Sequence[Any]) -> list[str]:
    """Distinct names: by str, or else by repr, which tells 1 from "1", or else with numbers."""
    for texts in (map(str, elements), map(repr, elements)):
        labels = [_legal(text) for text in texts]
        if len(set(labels)) == len(labels):
            return labels
    return [_legal(str(element), f" #{i}") for i, element in enumerate(elements)]


def elements_named(names: Sequence[str]) -> tuple[Any, ...]:
    """The names as integers, if they all are."""
    return tuple(map(int, names) if all(map(_INTEGER.fullmatch, names)) else names)
