"""From the rows of a spreadsheet to Pointage cards. No row that may be a card is passed over."""

from companion.game.cards import HIGHEST_VALUE, LINES, STAR
from companion.store.deck_file import FEWEST_CARDS, MOST_CARDS
from similarius.owner.portable import headings, splitter, table
from similarius.owner.portable.refusal import RefusalError, printable, quoted
from similarius.owner.portable.spelling import whole_number

_LIMITS = f"a deck has {FEWEST_CARDS} to {MOST_CARDS} cards"
_FRENCH_LIMITS = f"un paquet compte de {FEWEST_CARDS} à {MOST_CARDS} cartes"


def read(text: bytes) -> bytes:
    """The cards joined end to end, as `companion.game.cards` lays them out."""
    header, rows = table.find(text)
    cards = []
    marked = []  # cards with a # in a column of the owner's own
    for number, cells in rows:
        row = _Row(number, cells, header)
        if number <= header.row:
            row.check_title()
            continue
        another = table.Header(number, cells)
        if another.is_complete():  # two files joined, or a header repeated on each page
            another.check()
            header = another
        elif not (row.is_comment() or row.is_unfilled() or row.is_units()):
            cards.append(row.card())
            if row.is_marked():
                marked.append(row)
        if len(cards) > MOST_CARDS:
            raise RefusalError(
                f"row {number}: too many cards; {_LIMITS}",
                f"ligne {number} : trop de cartes ; {_FRENCH_LIMITS}",
            )
    if 0 < len(marked) < len(cards):  # on every row, #1, #2... are the cards' numbers
        raise marked[0].refusal(
            marked[0].first,
            "this may be a card or a comment; remove the # or the row",
            "carte ou commentaire ? Retirez le # ou la ligne",
        )
    if len(cards) < FEWEST_CARDS:
        raise RefusalError(
            f"too few cards ({len(cards)}) under the header of row {header.row}; {_LIMITS}",
            f"trop peu de cartes ({len(cards)}) sous l'en-tête de la ligne {header.row} ; "
            + _FRENCH_LIMITS,
        )
    return b"".join(cards)


class _Row:
    def __init__(self, number: int, cells: list[str], header: table.Header) -> None:
        self._number, self._cells, self._header = number, cells, header
        self.first = next(column for column, cell in enumerate(cells) if cell)

    def is_marked(self) -> bool:
        return self._cells[self.first].startswith("#")

    def is_comment(self) -> bool:
        if not self.is_marked():
            return False
        if not self._resembles_a_card():
            return True
        # "#2,1,..." and "# nose,2,..." set a card aside, but #N/A and #REF! are faults in one.
        rest = self._cells[self.first].replace("#", "").lstrip(" ")
        is_value = whole_number(rest) is not None or headings.feature(rest) is not None
        is_prose = self._cells[self.first].startswith("# ")
        return self.first in self._header.columns.values() and (is_value or is_prose)

    def is_unfilled(self) -> bool:
        """A row made ready with a number or a sum, and left without its card."""
        filled = [column for column, cell in enumerate(self._cells) if cell]
        return len(filled) <= 2 and all(
            column not in self._header.columns.values()
            and whole_number(self._cells[column]) is not None
            for column in filled
        )

    def is_units(self) -> bool:
        return self._number == self._header.row + 1 and all(map(headings.is_unit, self._cells))

    def check_title(self) -> None:
        """Sorting a sheet can move its header below some of the cards."""
        if self._is_starred() and self._resembles_a_card() and not self.is_comment():
            raise self.refusal(
                self.first,
                f"this card is above the header; move row {self._header.row} to the top",
                f"cette carte précède l'en-tête ; remontez la ligne {self._header.row}",
            )

    def card(self) -> bytes:
        columns = self._header.columns
        card = [self._points(columns[line]) for line in range(LINES)]
        card.append(self._star(columns[STAR]))
        self._check_other_columns()
        return bytes(card)

    def refusal(self, column: int, english: str, french: str) -> RefusalError:
        heading = printable(self._header.heading(column))
        return RefusalError(english, french).at(*splitter.place(self._number, column, heading))

    def _cell(self, column: int) -> str:
        return self._cells[column] if column < len(self._cells) else ""

    def _resembles_a_card(self) -> bool:
        cells = [self._cell(column) for column in self._header.columns.values()]
        numbers = sum(whole_number(cell) is not None for cell in cells)
        faults = sum(cell.startswith("#") for cell in cells)
        return numbers + faults > LINES // 2 or (numbers > 0 and self._is_starred())

    def _is_starred(self) -> bool:
        return headings.feature(self._cell(self._header.columns[STAR])) is not None

    def _points(self, column: int) -> int:
        cell = self._cell(column)
        if not cell:
            raise self.refusal(
                column,
                f"the cell is empty; write the line's points, from 0 to {HIGHEST_VALUE}",
                f"la case est vide ; écrivez les points de la ligne, de 0 à {HIGHEST_VALUE}",
            )
        points = whole_number(cell)
        if points is None or not 0 <= points <= HIGHEST_VALUE:
            raise self.refusal(
                column,
                f"{quoted(cell)} is not a whole number from 0 to {HIGHEST_VALUE}",
                f"{quoted(cell)} n'est pas un nombre entier de 0 à {HIGHEST_VALUE}",
            )
        return points

    def _star(self, column: int) -> int:
        cell = self._cell(column)
        line = headings.feature(cell)
        if line is not None:
            return line
        self._check_length()
        english = f"{quoted(cell)} is not a feature" if cell else "the cell is empty"
        french = f"{quoted(cell)} n'est pas un trait" if cell else "la case est vide"
        raise self.refusal(
            column,
            english + "; write one of " + ", ".join(headings.ENGLISH[:LINES]),
            french + " ; écrivez au choix " + ", ".join(headings.FRENCH[:LINES]),
        )

    def _check_length(self) -> None:
        """An unquoted 2,0 between commas pushes every later value one column along."""
        after = max(self._header.columns.values()) + 1
        if len(self._cells) > len(self._header.cells) and self._cell(after):
            raise self.refusal(
                after,
                "the row has more cells than the header; between commas, write 2 and not 2,0",
                "la ligne a plus de cases que l'en-tête ; entre virgules, écrivez 2 et non 2,0",
            )

    def _check_other_columns(self) -> None:
        used = list(self._header.columns.values())
        last = max(used)
        if last != self._header.columns[STAR] and whole_number(self._cell(last + 1)) is not None:
            self._check_length()
        for column, cell in enumerate(self._cells):
            if not cell or column in used:
                continue
            heading = self._header.heading(column)
            if not heading and headings.feature(cell) is not None:
                raise self.refusal(
                    column,
                    f"{quoted(cell)} is under no heading; a row has one card, with one star",
                    f"{quoted(cell)} n'a pas d'en-tête ; une carte par ligne, et une seule étoile",
                )
            if headings.counts_copies(heading) and whole_number(cell) != 1:
                raise self.refusal(
                    column,
                    "copies are not counted; give each its own row, and remove this column",
                    "les exemplaires ne sont pas comptés ; une ligne chacun, sans cette colonne",
                )
