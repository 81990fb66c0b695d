"""Finds a deck's table in a CSV file: its separator and its header."""

from companion.game.cards import CARD_SIZE
from similarius.owner.portable import headings, spelling, splitter
from similarius.owner.portable.refusal import RefusalError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SEPARATORS = (",", ";", "\t", "|")
_ROWS_SEARCHED = 300
_MOST_CELLS = 100  # filled ones, in a row: the wrong file must not hold the page for a minute
_FEWEST_HEADINGS = 3  # with fewer, a row is a title rather than a faulty header
_LONGEST_CELL = 200  # the rest can only be a note, and is not worth tidying


class Header:
    def __init__(self, row: int, cells: list[str]) -> None:
        self.row, self.cells = row, cells
        self.columns: dict[int, int] = {}  # for each place in a card, the column that fills it
        self._repeated: list[int] = []
        for column, cell in enumerate(cells):
            line = headings.column(cell)
            if line in self.columns:
                self._repeated.append(column)
            elif line is not None:
                self.columns[line] = column

    def is_complete(self) -> bool:
        return len(self.columns) == CARD_SIZE

    def heading(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def check(self) -> None:
        missing = [line for line in range(CARD_SIZE) if line not in self.columns]
        if missing:
            english = ", ".join(headings.ENGLISH[line] for line in missing)
            french = ", ".join(headings.FRENCH[line] for line in missing)
            raise RefusalError(
                f"row {self.row}: the header has no column for {english} ({french})",
                f"ligne {self.row} : l'en-tête n'a pas de colonne pour {french}",
            )
        if self._repeated:
            column = self._repeated[0]
            raise RefusalError(
                "an earlier column means the same; remove or rename one",
                "une colonne précédente a le même sens ; supprimez ou renommez l'une des deux",
            ).at(*splitter.place(self.row, column, self.cells[column]))


def find(text: bytes) -> "tuple[Header, Iterator[tuple[int, list[str]]]]":
    """The first header, and every row of the file that is not empty, with its number."""
    nearest, broken = Header(0, []), None
    for unwrap in (False, True):
        for separator in _SEPARATORS:
            try:
                header = _best_header(_rows(text, separator, unwrap))
            except RefusalError as error:  # perhaps only because this separator is wrong
                broken = broken or error
                continue
            if len(header.columns) > len(nearest.columns):
                nearest = header
            if header.is_complete():
                header.check()
                return header, _rows(text, separator, unwrap)
    if len(nearest.columns) >= _FEWEST_HEADINGS:
        nearest.check()
    english, french = ",".join(headings.ENGLISH), ",".join(headings.FRENCH)
    raise broken or RefusalError(
        f"row 1: no header; a deck is a CSV file with its cards under {english} or {french}",
        f"ligne 1 : pas d'en-tête ; un paquet est un fichier CSV, avec ses cartes sous {french}",
    )


def _best_header(rows: "Iterator[tuple[int, list[str]]]") -> Header:
    best = Header(0, [])
    for searched, (number, cells) in enumerate(rows, 1):
        header = Header(number, cells)
        # A comment may well list the columns: it is no faulty header.
        is_comment = cells[0].startswith("#") and not header.is_complete()
        if len(header.columns) > len(best.columns) and not is_comment:
            best = header
        if best.is_complete() or searched == _ROWS_SEARCHED:
            break
    return best


def _rows(text: bytes, separator: str, unwrap: bool) -> "Iterator[tuple[int, list[str]]]":
    for number, cells in enumerate(splitter.rows(text, separator.encode()), 1):
        if not any(cells):
            continue
        for column, cell in enumerate(cells):
            if _swallowed_rows(cell, separator):
                raise splitter.unclosed_quote().at(*splitter.place(number, column))
        if unwrap and not any(cells[1:]):
            cells = _unwrapped(cells[0])
        if len(cells) - cells.count("") > _MOST_CELLS:
            raise RefusalError(
                f"row {number}: more than {_MOST_CELLS} cells are filled; a card has {CARD_SIZE}",
                f"ligne {number} : plus de {_MOST_CELLS} cases remplies, "
                + f"pour {CARD_SIZE} dans une carte",
            )
        cells = [cell and spelling.tidy(cell[:_LONGEST_CELL]) + _cut(cell) for cell in cells]
        if any(cells):
            yield number, cells


def _cut(cell: str) -> str:
    """Marks a shortened cell, so that its beginning cannot pass for a value."""
    return "…" if len(cell) > _LONGEST_CELL and cell[_LONGEST_CELL:].strip(" \t\n") else ""


def _swallowed_rows(cell: str, separator: str) -> bool:
    """Two stray quotes would make a note of all the cards between them."""
    return "\n" in cell and any(_is_a_whole_row(line, separator) for line in cell.split("\n"))


def _unwrapped(cell: str) -> list[str]:
    """A spreadsheet that expects another separator puts each whole row into column A."""
    for separator in (";", "\t", ","):
        if _is_a_whole_row(cell, separator):
            return cell.replace('"', "").split(separator)
    return [cell]


def _is_a_whole_row(line: str, separator: str) -> bool:
    return line.count(separator) >= CARD_SIZE - 1
