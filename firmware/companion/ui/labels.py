"""Phrases that more than one screen uses."""

from companion.game import cards, sheet
from companion.ui.canvas import SEAT_MARKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.words.fr import Words


def personnages(words: "type[Words]", level: int) -> str:
    count = cards.personnages(level)
    if count == 1:
        return words.ONE_CARD
    return words.CARDS.format(f"{count}+" if level == cards.EXPERT else count)


def describe(words: "type[Words]", play: sheet.Play) -> str:
    seat = SEAT_MARKS[play.seat]
    if play.kind == sheet.CORBEILLE:
        return f"{words.CORBEILLE} {words.FEATURES[play.value]}"
    if play.kind < sheet.CORBEILLE:
        return f"{words.RETOUCHE} {seat}" + ("★" if play.kind == sheet.RETOUCHE_CARD else "")
    if play.kind == sheet.SABOTAGE:
        return f"{words.SABOTAGE} {seat}{SEAT_MARKS[play.value]}"
    name = words.PION if play.kind == sheet.ADJUSTMENT else words.BONUS
    return f"{name} {seat} {play.squares():+d}"
