"""Splits CSV into rows and cells, as the standard `csv` module does with `skipinitialspace`."""

from similarius.owner.portable.refusal import RefusalError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def rows(text: bytes, separator: bytes) -> "Iterator[list[str]]":
    """Lazy, so that a reader can stop early. An empty line is a row of one empty cell."""
    at = number = 0
    while at < len(text):
        number += 1
        end = _find(text, b"\n", at, len(text))
        line = text[at:end]
        if b'"' not in line:
            cells = [cell.lstrip(b" ") for cell in line.split(separator)]
        elif line.lstrip(b" ").startswith(b"#"):
            cells, _ = _quoted_row(line, 0, separator)  # a comment's stray quote ends with it
        else:
            cells, end = _quoted_row(text, at, separator)
            if end > len(text):
                raise unclosed_quote().at(*place(number, len(cells) - 1))
        yield [cell.decode() for cell in cells]
        at = end + 1


def unclosed_quote() -> RefusalError:
    return RefusalError(
        'a quote (") opens here and is not closed',
        "un guillemet (\") s'ouvre ici et n'est pas refermé",
    )


def place(row: int, column: int, heading: str = "") -> tuple[str, str]:
    """A cell as a spreadsheet labels it, in English and in French. Column 0 is A."""
    letters = ""
    while column >= 0:
        letters = chr(ord("A") + column % 26) + letters
        column = column // 26 - 1
    label = f"{letters} ({heading})" if heading else letters
    return f"row {row}, column {label}", f"ligne {row}, colonne {label}"


def _quoted_row(text: bytes, at: int, separator: bytes) -> tuple[list[bytes], int]:
    """The cells, and where the row ends: past the end of the text if a quote stays open."""
    cells = []
    line_end = -1
    while True:
        while text[at : at + 1] == b" ":
            at += 1
        inside = b""
        if text[at : at + 1] == b'"':
            closing = text.find(b'"', at + 1)
            while closing >= 0 and text[closing + 1 : closing + 2] == b'"':
                closing = text.find(b'"', closing + 2)
            if closing < 0:
                cells.append(text[at:])
                return cells, len(text) + 1
            inside, at = text[at + 1 : closing].replace(b'""', b'"'), closing + 1
        if at > line_end:
            line_end = _find(text, b"\n", at, len(text))
        end = _find(text, separator, at, line_end)
        cells.append(inside + text[at:end])
        if end == line_end:
            return cells, end
        at = end + 1


def _find(text: bytes, wanted: bytes, start: int, end: int) -> int:
    found = text.find(wanted, start, end)
    return end if found < 0 else found
