"""From the rows of a spreadsheet to Pointage cards. No row or column is passed over in silence."""

from companion.game.cards import CARD_SIZE
from companion.store.deck_file import FEWEST_CARDS, MOST_CARDS
from similarius.owner.portable import copies
from similarius.owner.portable.card_row import CardRow
from similarius.owner.portable.refusal import RefusalError, column_label, quoted
from similarius.owner.portable.table import Header, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_LIMITS = f"a deck has {FEWEST_CARDS} to {MOST_CARDS} cards"
_FRENCH_LIMITS = f"un paquet compte de {FEWEST_CARDS} à {MOST_CARDS} cartes"


def read(header: Header, rows: "Iterator[Row]") -> tuple[bytes, list[tuple[str, str]]]:
    """The cards end to end, as `companion.game.cards` lays them out, and notes on the columns."""
    sections = _sections(header, rows)
    _check_marks([row for section in sections for row, _ in section.cards])
    deck = b""
    notes = []
    for section in sections:
        counted = section.count_column()
        for row, card in section.cards:
            deck += card * (1 if counted is None else _copies(row, counted))
            if len(deck) > MOST_CARDS * CARD_SIZE:
                raise _too_many(row.number)
        for note in section.notes(counted):
            if note not in notes:
                notes.append(note)
    count, top = len(deck) // CARD_SIZE, header.row.number
    if count < FEWEST_CARDS:
        raise RefusalError(
            f"too few cards ({count}) under the header of row {top}; {_LIMITS}",
            f"trop peu de cartes ({count}) sous l'en-tête de la ligne {top} ; {_FRENCH_LIMITS}",
        )
    return deck, notes


class _Section:
    """A header and its cards. Two files may have been joined, or a header repeated on each page."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.cards: list[tuple[CardRow, bytes]] = []

    def count_column(self) -> int | None:
        found = [
            column
            for column in self._other_columns()
            if copies.is_count(
                self.header.row.cell(column), [row.cell(column) for row, _ in self.cards]
            )
        ]
        if len(found) > 1:
            raise self.header.repetition(found[1])
        return found[0] if found else None

    def notes(self, counted: int | None) -> "Iterator[tuple[str, str]]":
        for column in self._other_columns():
            label = column_label(column, self.header.row.cell(column))
            if column == counted:
                yield (
                    f"column {label} is read as the number of copies of each card",
                    f"la colonne {label} donne le nombre d'exemplaires de chaque carte",
                )
            else:
                yield f"column {label} is ignored", f"la colonne {label} est ignorée"

    def _other_columns(self) -> list[int]:
        filled = set(self.header.row.columns)
        for row, _ in self.cards:
            filled.update(row.columns)
        return sorted(filled - set(self.header.columns.values()))


def _sections(header: Header, rows: "Iterator[Row]") -> list[_Section]:
    sections = [_Section(header)]
    count = 0
    for cells in rows:
        row = CardRow(cells, header)
        if row.number <= header.row.number:
            row.check_title()
            continue
        another = Header(cells)
        if another.is_complete():
            another.check()
            header = another
            sections.append(_Section(header))
        elif not (row.is_comment() or row.is_unfilled() or row.is_units()):
            sections[-1].cards.append((row, row.card()))
            count += 1
            if count > MOST_CARDS:
                raise _too_many(row.number)
    return sections


def _check_marks(rows: list[CardRow]) -> None:
    """On every row, #1, #2... are the cards' numbers. On some, a # may set a card aside."""
    marked = [row for row in rows if row.is_marked()]
    if 0 < len(marked) < len(rows):
        raise marked[0].refusal(
            marked[0].columns[0],
            "this may be a card or a comment; remove the # or the row",
            "carte ou commentaire ? Retirez le # ou la ligne",
        )


def _copies(row: CardRow, column: int) -> int:
    cell = row.cell(column)
    count = copies.copies_in(cell)
    if count is None or not 0 <= count <= MOST_CARDS:
        raise row.refusal(
            column,
            f"{quoted(cell)} is not a number of copies from 0 to {MOST_CARDS}",
            f"{quoted(cell)} n'est pas un nombre d'exemplaires de 0 à {MOST_CARDS}",
        )
    return count


def _too_many(row: int) -> RefusalError:
    return RefusalError(
        f"row {row}: too many cards; {_LIMITS}", f"ligne {row} : trop de cartes ; {_FRENCH_LIMITS}"
    )
