"""Census tables as rows in Python, and as the files that the program writes and reports on."""

from __future__ import annotations

import csv
import io
from collections.abc import Container, Iterable, Mapping
from typing import Any

from . import _core
from ._arguments import Path, file_name

_FIXED_COLUMNS = {"n", "option_set", "grundy", "weakly_canonical", "posets", "connected", "example"}
_TEXT_COLUMNS = {"example", "where", "play", "totals"}


def read_table(path: Path) -> list[dict[str, Any]]:
    """The rows of a table's file, as `census` gives them.

    It may have been saved again by pandas or a spreadsheet, and needs no plug-in.
    """
    return rows_of(_core.read_table(file_name(path), True).csv())


def write_table(rows: Iterable[Mapping[str, Any]], path: Path) -> None:
    """Writes rows such as `census` gives, or a DataFrame of them, as a file for ``report``.

    Any key that `census` does not have is a property of your own: its name is of letters, digits
    and _, and its values are whole numbers. A row that contradicts itself or repeats another
    raises ValueError, and the file is then left as it was. So do rows that contradict their
    "totals"; drop that key from rows that you have picked or changed.
    """
    records = list(rows.to_dict("records") if hasattr(rows, "to_dict") else rows)
    if not records:
        raise ValueError("rows: there are none, and a table needs one")
    keys = list(records[0])
    own = [key for key in keys if key not in {*_FIXED_COLUMNS, *_TEXT_COLUMNS, "labelled"}]
    first = [key for key in keys if key == "n"] + own
    columns = first + [key for key in keys if key not in first]

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    for index, row in enumerate(records):
        if set(row) != set(keys):
            raise ValueError(f"rows[{index}]: its keys are not those of rows[0]")
        writer.writerow(_text_of(column, row[column]) for column in columns)
    table = _core.read_table(text.getvalue().encode(), False)
    kept = {_column_key(name) for name in table.by()}
    for key in own:
        if _column_key(key) not in kept:
            raise ValueError(
                f"rows: {key!r} is no property: its name must be of letters, digits and _, "
                "and its values whole numbers of 64 bits"
            )
    table.write(file_name(path))


def rows_of(table: str, fractions: Container[str] = ()) -> list[dict[str, Any]]:
    """No cell is ever quoted, and the csv module refuses one as long as an example can be."""
    header, *rows = (line.split(",") for line in table.splitlines())
    return [
        {
            column: float(text) if column in fractions else _cell(column, text)
            for column, text in zip(header, row)
        }
        for row in rows
    ]


def _cell(column: str, text: str) -> Any:
    if column in _TEXT_COLUMNS:
        return text
    if column == "option_set":
        return frozenset(map(int, text[1:-1].split()))
    return text == "true" if text in ("true", "false") else int(text)


def _text_of(column: str, value: Any) -> str:
    if column == "option_set" and not isinstance(value, str):
        return "{" + " ".join(map(str, sorted(value))) + "}"
    if isinstance(value, float) and abs(value) >= 2**53:
        raise ValueError(f"rows: {column}: {value} is a float, and may have been rounded")
    return {"True": "1", "False": "0"}.get(str(value), str(value))


def _column_key(name: object) -> str:
    return str(name).lower().replace("-", "_")
