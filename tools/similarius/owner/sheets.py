"""A program: from a workbook on standard input to its sheets' records, or why not, in JSON."""

import io
import json
import sys
from typing import TYPE_CHECKING

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError

from similarius.owner import text
from similarius.owner.portable.refusal import place, quoted
from similarius.owner.portable.table import MOST_ROWS

if TYPE_CHECKING:
    from similarius.owner.portable.table import Record

_MOST_CELLS = 2_000_000  # empty ones too, from A1 to the last that is filled


def _sheets(data: bytes) -> "dict[str, list[Record]] | str":
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {}
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name)
            row, column = sheet.end or (0, 0)
            if (row + 1) * (column + 1) > _MOST_CELLS:
                return f"sheet {quoted(name)} reaches as far as {place(row + 1, column)[0]}"
            if records := _records(sheet):
                sheets[name] = records
    except PasswordError:
        return "it has a password"
    except CalamineError:
        return "it is damaged, or has a password"
    return sheets


def _records(sheet: CalamineSheet) -> "list[Record]":
    records: list[Record] = []
    for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        if values.count("") < len(values) and len(records) <= MOST_ROWS:
            records.append((number, len(values), text.filled([*map(_cell, values)]), False))
    return records


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # as many digits as a spreadsheet shows of a formula's result
    return value if value == "" else text.normalised(str(value))


if __name__ == "__main__":
    print(json.dumps(_sheets(sys.stdin.buffer.read())))
