"""Phrases that more than one screen uses."""

from companion.game import cards, sheet
from companion.ui.canvas import SEAT_MARKS
from companion.words import say, word


def personnages(level: int) -> str:
    count = cards.personnages(level)
    if count == 1:
        return say(word.ONE_CARD)
    return say(word.CARDS, f"{count}+" if level == cards.EXPERT else count)


def describe(play: sheet.Play) -> str:
    seat = SEAT_MARKS[play.seat]
    if play.kind == sheet.CORBEILLE:
        return f"{say(word.CORBEILLE)} {say(word.FEATURES + play.value)}"
    if play.kind < sheet.CORBEILLE:
        return f"{say(word.RETOUCHE)} {seat}" + ("★" if play.kind == sheet.RETOUCHE_CARD else "")
    if play.kind == sheet.SABOTAGE:
        return f"{say(word.SABOTAGE)} {seat}{SEAT_MARKS[play.value]}"
    name = say(word.PION) if play.kind == sheet.ADJUSTMENT else say(word.BONUS)
    return f"{name} {seat} {play.squares():+d}"
