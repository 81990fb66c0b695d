"""A program: from a workbook on standard input to its sheets' records, or why not, in JSON."""

import io
import json
import sys
import zipfile
from collections.abc import Sequence
from typing import TYPE_CHECKING

from python_calamine import CalamineError, CalamineWorkbook, PasswordError

from similarius.owner import text
from similarius.owner.portable.refusal import place, quoted

if TYPE_CHECKING:
    from similarius.owner.portable.table import Record

# Far beyond any deck, and what can be read in about a second.
_MOST_XML_BYTES = 15_000_000
_MOST_CELLS = 2_000_000  # empty ones too, from A1 to the last that is filled
_MOST_FILLED = 100_000
_TOO_MUCH = "it holds far more than a deck"


def _sheets(data: bytes) -> "dict[str, list[Record]] | str":
    try:
        if _xml_bytes(data) > _MOST_XML_BYTES:
            return _TOO_MUCH
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets, filled = {}, 0
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name)
            row, column = sheet.end or (0, 0)
            if (row + 1) * (column + 1) > _MOST_CELLS:
                return f"sheet {quoted(name)} reaches as far as {place(row + 1, column)[0]}"
            rows = sheet.to_python(skip_empty_area=False)
            filled += sum(len(values) - values.count("") for values in rows)
            if filled > _MOST_FILLED:
                return _TOO_MUCH
            if records := _records(rows):
                sheets[name] = records
    except PasswordError:
        return "it has a password"
    except (CalamineError, zipfile.BadZipFile) as error:
        if str(error).startswith("Cell limit"):
            return "it has a cell very far from the others"
        return "it is damaged, or has a password"
    return sheets


def _xml_bytes(data: bytes) -> int:
    if not data.startswith(b"PK"):
        return 0
    with zipfile.ZipFile(io.BytesIO(data)) as parts:
        return sum(part.file_size for part in parts.infolist() if part.filename.endswith(".xml"))


def _records(rows: Sequence[Sequence[object]]) -> "list[Record]":
    return [
        (number, len(values), text.filled([*map(_cell, values)]), False)
        for number, values in enumerate(rows, 1)
        if values.count("") < len(values)
    ]


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # as many digits as a spreadsheet shows of a formula's result
    return value if value == "" else text.normalised(str(value))


if __name__ == "__main__":
    print(json.dumps(_sheets(sys.stdin.buffer.read())))
