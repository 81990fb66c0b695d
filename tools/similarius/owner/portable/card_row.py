"""One row under a deck's header: a card, or something that is safe to pass over."""

from companion.game.cards import HIGHEST_VALUE, LINES, STAR
from similarius.owner.portable import headings
from similarius.owner.portable.refusal import RefusalError, place, quoted
from similarius.owner.portable.spelling import whole_number
from similarius.owner.portable.table import Header, Row


class CardRow:
    def __init__(self, row: Row, header: Header) -> None:
        self.number, self.columns, self.cell = row.number, row.columns, row.cell
        self._width, self._header = row.width, header

    def is_marked(self) -> bool:
        return self.cell(self.columns[0]).startswith("#")

    def is_comment(self) -> bool:
        if not self.is_marked():
            return False
        if not self._resembles_a_card():
            return True
        # "#2,1,..." and "# nose,2,..." set a card aside, but #N/A and #REF! are faults in one.
        rest = self.cell(self.columns[0]).replace("#", "").lstrip(" ")
        is_value = whole_number(rest) is not None or headings.feature(rest) is not None
        is_prose = self.cell(self.columns[0]).startswith("# ")
        return self.columns[0] in self._header.columns.values() and (is_value or is_prose)

    def is_unfilled(self) -> bool:
        """A row made ready with a number or a sum, and left without its card."""
        return len(self.columns) <= 2 and all(
            column not in self._header.columns.values()
            and whole_number(self.cell(column)) is not None
            for column in self.columns
        )

    def is_units(self) -> bool:
        follows = self.number == self._header.row.number + 1
        return follows and all(headings.is_unit(self.cell(column)) for column in self.columns)

    def check_title(self) -> None:
        """Sorting a sheet can move its header below some of the cards."""
        if self._is_starred() and self._resembles_a_card() and not self.is_comment():
            top = self._header.row.number
            raise self.refusal(
                self.columns[0],
                f"this card is above the header; move row {top} to the top",
                f"cette carte précède l'en-tête ; remontez la ligne {top}",
            )

    def card(self) -> bytes:
        columns = self._header.columns
        card = [self._points(columns[line]) for line in range(LINES)]
        card.append(self._star(columns[STAR]))
        self._check_other_columns()
        return bytes(card)

    def refusal(self, column: int, english: str, french: str) -> RefusalError:
        heading = self._header.row.cell(column)
        return RefusalError(english, french).at(*place(self.number, column, heading))

    def _resembles_a_card(self) -> bool:
        cells = [self.cell(column) for column in self._header.columns.values()]
        numbers = sum(whole_number(cell) is not None for cell in cells)
        faults = sum(cell.startswith("#") for cell in cells)
        return numbers + faults > LINES // 2 or (numbers > 0 and self._is_starred())

    def _is_starred(self) -> bool:
        return headings.feature(self.cell(self._header.columns[STAR])) is not None

    def _points(self, column: int) -> int:
        cell = self.cell(column)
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
        cell = self.cell(column)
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
        if self._width > self._header.row.width and self.cell(after):
            raise self.refusal(
                after,
                "the row has more cells than the header; between commas, write 2 and not 2,0",
                "la ligne a plus de cases que l'en-tête ; entre virgules, écrivez 2 et non 2,0",
            )

    def _check_other_columns(self) -> None:
        used = list(self._header.columns.values())
        last = max(used)
        if last != self._header.columns[STAR] and whole_number(self.cell(last + 1)) is not None:
            self._check_length()
        for column in self.columns:
            if column in used or self._header.row.cell(column):
                continue
            cell = self.cell(column)
            if headings.feature(cell) is not None:
                raise self.refusal(
                    column,
                    f"{quoted(cell)} is under no heading; a row has one card, with one star",
                    f"{quoted(cell)} n'a pas d'en-tête ; une carte par ligne, et une seule étoile",
                )
