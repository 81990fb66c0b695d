"""A deck or a box file, read by the standard library. The page's twin is `files/reader.js`."""

import csv
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from similarius.owner.portable.table import MOST_CELLS

if TYPE_CHECKING:
    from similarius.owner.portable.table import Record

_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff]")
_FULL_WIDTH = re.compile("[\uff01-\uff5e]+")
_LINE_END = re.compile("\r\r\n|\r\n?")  # the first is what a script on Windows makes of CR LF
_FENCE = re.compile(r"^[ \t]*```[a-z]*[ \t]*$", re.MULTILINE)  # from a text copied from a message
_FAULTY_LINE = re.compile(r"\(at (?:line (\d+), column \d+|end of document)\)$")
_BLANKS = " \t\n\v\f\u1680\u2028\u2029\u205f"  # what JavaScript trims
_SAMPLE = 200
_LONGEST_CELL = 10_000  # so a quote that runs over lines for longer was left open


class TextFile:
    def __init__(self, data: bytes) -> None:
        text = normalised(_decoded(data))
        self._text = _FENCE.sub("", text).rstrip("\0\x1a \t\n")
        self._lines = self._text.split("\n")

    def text(self) -> bytes:
        return self._text.encode()

    def records(self, separator: str) -> "Iterator[Record]":
        lines = iter(self._lines)
        for number, record in enumerate(lines, 1):
            if not (record and record.strip(" ,;\t|")):
                continue
            cells, is_open = _cells(record, separator)
            is_open &= not record.lstrip(" ").startswith("#")  # a comment's quote ends with it
            while (
                is_open and len(record) < _LONGEST_CELL and (line := next(lines, None)) is not None
            ):
                record += "\n" + line
                if '"' in line.replace('""', ""):
                    cells, is_open = _cells(record, separator)
            yield number, len(cells), filled(cells), is_open

    def toml(self) -> dict[str, object] | int:
        try:
            document: dict[str, object] = _with_normalised_strings(tomllib.loads(self._text))
        except (ValueError, RecursionError) as error:
            place = _FAULTY_LINE.search(str(error))
            return int(place[1] or len(self._lines)) if place else 0
        return document


def normalised(text: str) -> str:
    """Not NFKC throughout, which would read ² as 2."""
    text = _INVISIBLE.sub("", _SPACES.sub(" ", _LINE_END.sub("\n", text)))
    text = _FULL_WIDTH.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", text)


def filled(cells: Sequence[str]) -> list[tuple[int, str]]:
    stripped = (
        (column, cell.strip(_BLANKS)[:_LONGEST_CELL]) for column, cell in enumerate(cells) if cell
    )
    return list(islice((pair for pair in stripped if pair[1]), MOST_CELLS + 1))


def _decoded(data: bytes) -> str:
    for codec, mark, high in (("utf-16-be", b"\xfe\xff", 0), ("utf-16-le", b"\xff\xfe", 1)):
        high_bytes = data[high:_SAMPLE:2]
        if data.startswith(mark) or 2 * high_bytes.count(0) > len(high_bytes):
            return data.decode(codec, "replace")
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        return data.decode()
    except UnicodeDecodeError:  # line by line, since a file may have been through two editors
        modern, old = (data.decode(codec, "replace").split("\n") for codec in ("utf-8", "cp1252"))
        return "\n".join(b if "\ufffd" in a else a for a, b in zip(modern, old, strict=True))


def _cells(record: str, separator: str) -> tuple[list[str], bool]:
    """Also whether the last one's quote is open: only then does `csv` read on into another line."""
    if len(record) > csv.field_size_limit() - 1:
        csv.field_size_limit(len(record) + 1)
    reader = csv.reader((record, ""), delimiter=separator, skipinitialspace=True)
    return next(reader), reader.line_num > 1


def _with_normalised_strings(value: Any) -> Any:
    """An escape, such as \\u0301, hid its character from the first pass."""
    if isinstance(value, dict):
        return {key: _with_normalised_strings(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_normalised_strings(item) for item in value]
    return normalised(value) if isinstance(value, str) else value
