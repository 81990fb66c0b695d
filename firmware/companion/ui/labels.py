"""Phrases that more than one screen uses."""

from companion.game import sheet
from companion.game.engine import Engine
from companion.game.seats import members
from companion.ui.canvas import SEAT_MARKS
from companion.ui.font import SMALL
from companion.words import say, word


def name(engine: Engine, seat: int) -> str:
    return engine.name(seat) or say(word.SEATS + seat)


def marks(group: int) -> str:
    return "".join([SEAT_MARKS[seat] for seat in members(group)])


def who(engine: Engine, group: int, room: int) -> str:
    """By name if there is room, or else by number."""
    for text in (", ".join([name(engine, seat) for seat in members(group)]), marks(group)):
        if SMALL.width(text) <= room:
            return text
    return SMALL.fit(text, room - 6) + "…"


def describe(engine: Engine, play: sheet.Play) -> str:
    kind, player = play.kind, SMALL.fit(name(engine, play.seat), 30)
    if kind == sheet.CORBEILLE:
        return f"{say(word.CORBEILLE)} {say(word.FEATURES + play.value)}"
    if kind < sheet.CORBEILLE:
        what = "★" if kind == sheet.RETOUCHE_CARD else say(word.FEATURES + play.value)
        return f"{say(word.RETOUCHE)} {player} {what}"
    if kind == sheet.SABOTAGE:
        victims = who(engine, 1 << play.seat | 1 << play.value, 48)
        return f"{say(word.SABOTAGE)} {victims}"
    return (
        f"{say(word.PION if kind == sheet.ADJUSTMENT else word.BONUS)} {player} {play.squares():+d}"
    )
