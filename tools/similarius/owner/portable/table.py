"""Finds a deck's table among the records of a file: its separator and its header."""

from companion.game.cards import CARD_SIZE
from similarius.owner.portable import headings, spelling
from similarius.owner.portable.refusal import RefusalError, place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    # As a host reads it: its number, its width, its filled cells after their columns, and whether
    # the last cell's quote stays open.
    Record = tuple[int, int, list[tuple[int, str]], bool]
    Table = tuple["Header", Iterator["Row"]]

MOST_CELLS = 100  # filled ones, in a row; a host need not hand over more than one beyond
MOST_ROWS = 30_000
# Above the header. They keep the wrong file from holding the page up.
_ROWS_SEARCHED = 300
_CELLS_SEARCHED = 3000
_LEAST_COST = 5  # of a row, in cells
_LIKELY_HEADING_COST = 8
_FEWEST_HEADINGS = 3  # with fewer, a row is a title rather than a faulty header
_LONGEST_CELL = 200  # the rest can only be a note, and is not worth tidying


class Row:
    def __init__(self, number: int, width: int, filled: list[tuple[int, str]]) -> None:
        self.number, self.width = number, width
        self._filled = dict(filled)
        self.columns = sorted(self._filled)  # those that are filled
        self._tidied: dict[int, str] = {}

    def cell(self, column: int) -> str:
        if column not in self._tidied:
            cell = self._filled.get(column, "")
            cut = "…" if len(cell) > _LONGEST_CELL else ""  # its beginning is no value
            self._tidied[column] = spelling.tidy(cell[:_LONGEST_CELL]) + cut
        return self._tidied[column]

    def may_be_a_header(self) -> bool:
        enough = len(self.columns) >= _FEWEST_HEADINGS
        return enough and headings.may_be_a_header(self._filled.values())


_NO_ROW = Row(0, 0, [])


class Header:
    def __init__(self, row: Row) -> None:
        self.row = row
        self.columns: dict[int, int] = {}  # for each place in a card, the column that fills it
        self._repeated: list[int] = []
        self.is_likely = row.may_be_a_header()
        for column in row.columns if self.is_likely else ():
            line = headings.column(row.cell(column))
            if line in self.columns:
                self._repeated.append(column)
            elif line is not None:
                self.columns[line] = column

    def is_complete(self) -> bool:
        return len(self.columns) == len(headings.ENGLISH)

    def check(self) -> None:
        missing = [line for line in range(CARD_SIZE) if line not in self.columns]
        if missing:
            english = ", ".join(headings.ENGLISH[line] for line in missing)
            french = ", ".join(headings.FRENCH[line] for line in missing)
            raise RefusalError(
                f"row {self.row.number}: the header has no column for {english} ({french})",
                f"ligne {self.row.number} : l'en-tête n'a pas de colonne pour {french}",
            )
        if self._repeated:
            raise self.repetition(self._repeated[0])

    def repetition(self, column: int) -> RefusalError:
        return RefusalError(
            "an earlier column means the same; remove or rename one",
            "une colonne précédente a le même sens ; supprimez ou renommez l'une des deux",
        ).at(*place(self.row.number, column, self.row.cell(column)))


class NoHeaderError(RefusalError):
    """Nothing in the file looks like a deck."""


def find(records: "Callable[[str], Iterator[Record]]", separators: tuple[str, ...]) -> "Table":
    """The first header, and every row of the file but the empty ones and plain comments."""
    nearest, broken = Header(_NO_ROW), None
    for unwrap in (False, True):
        first: tuple[Header, str] | None = None
        for separator in separators:
            # The highest header wins: a lower one would make titles of the cards above it.
            above = first[0].row.number if first else 0
            try:
                header = _best_header(_rows(records(separator), separator, unwrap), above)
            except RefusalError as error:  # perhaps only because this separator is wrong
                broken = broken or error
                continue
            if len(header.columns) > len(nearest.columns):
                nearest = header
            if header.is_complete():
                first = header, separator
        if first:
            header, separator = first
            header.check()
            rows = _rows(records(separator), separator, unwrap)
            return header, (row for row in rows if row.columns)
    if len(nearest.columns) >= _FEWEST_HEADINGS:
        nearest.check()
    english, french = ",".join(headings.ENGLISH), ",".join(headings.FRENCH)
    raise broken or NoHeaderError(
        f"row 1: no header; a deck has its cards under {english} or {french}",
        f"ligne 1 : pas d'en-tête ; un paquet a ses cartes sous {french}",
    )


def _best_header(rows: "Iterator[Row]", above: int) -> Header:
    """`above` is a row's number, or 0 for any row."""
    best = Header(_NO_ROW)
    filled_rows = cells = 0
    for row in rows:
        filled_rows += bool(row.columns)
        if 0 < above <= row.number:
            break
        header = Header(row)
        cost = len(row.columns) * (_LIKELY_HEADING_COST if header.is_likely else 1)
        cells += max(cost, _LEAST_COST)
        # A comment may well list the columns: it is no faulty header.
        if len(header.columns) > len(best.columns) and (
            header.is_complete() or not row.cell(0).startswith("#")
        ):
            best = header
        if best.is_complete() or filled_rows == _ROWS_SEARCHED or cells > _CELLS_SEARCHED:
            break
    return best


def _rows(records: "Iterator[Record]", separator: str, unwrap: bool) -> "Iterator[Row]":
    for count, (number, width, filled, is_open) in enumerate(records, 1):
        if is_open:
            raise _unclosed_quote(number, width - 1)
        for column, cell in filled:
            if separator and "\n" in cell and _swallowed_rows(cell, separator):
                raise _unclosed_quote(number, column)
        if unwrap and len(filled) == 1 and filled[0][0] == 0:
            cells = _unwrapped(filled[0][1])
            width, filled = len(cells), [pair for pair in enumerate(cells) if pair[1]]
        if len(filled) > MOST_CELLS:
            raise RefusalError(
                f"row {number}: more than {MOST_CELLS} cells are filled; a card has {CARD_SIZE}",
                f"ligne {number} : plus de {MOST_CELLS} cases remplies, "
                + f"pour {CARD_SIZE} dans une carte",
            )
        if count > MOST_ROWS:
            raise RefusalError(
                f"row {number}: too many rows for a deck",
                f"ligne {number} : trop de lignes pour un paquet",
            )
        is_remark = len(filled) == 1 and filled[0][1].startswith("#")
        yield _NO_ROW if is_remark or not filled else Row(number, width, filled)


def _unclosed_quote(row: int, column: int) -> RefusalError:
    return RefusalError(
        'a quote (") opens here and is not closed',
        "un guillemet (\") s'ouvre ici et n'est pas refermé",
    ).at(*place(row, column))


def _swallowed_rows(cell: str, separator: str) -> bool:
    """Two stray quotes would make a note of all the cards between them."""
    return any(_is_a_whole_row(line, separator) for line in cell.split("\n"))


def _unwrapped(cell: str) -> list[str]:
    """A spreadsheet that expects another separator puts each whole row into column A."""
    for separator in (";", "\t", ","):
        if _is_a_whole_row(cell, separator):
            parts = cell.replace('"', "").rstrip(separator).split(separator, MOST_CELLS)
            return [part.strip(" \t\n") for part in parts] + [""] * cell.endswith(separator)
    return [cell]


def _is_a_whole_row(line: str, separator: str) -> bool:
    return line.count(separator) >= len(headings.ENGLISH) - 1
