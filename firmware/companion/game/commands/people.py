"""The list of people, kept between games, and who sits where."""

from micropython import const

from companion.game import outcomes, steps
from companion.game.cards import LINES
from companion.game.outcomes import need
from companion.game.seats import CHILD_LINES, SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps

MOST_PEOPLE = const(24)
LONGEST_NAME = const(12)
# What the font can draw, besides the plain letters and digits.
_ALLOWED = " -'.àáâãäåçèéêëìíîïñòóôõöùúûüýÿÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝ"


def people(engine: "Engine") -> list[tuple[str, int]]:
    """Each name, with the lines that it is judged on."""
    return engine.load("people") or []


def add_person(engine: "Engine", name: str) -> "Steps":
    listed = people(engine)
    _check_name(listed, name)
    need(len(listed) < MOST_PEOPLE, outcomes.LIST_FULL)
    yield
    engine.unsaved["people"] = listed + [(name, LINES)]


def rename_person(engine: "Engine", old: str, new: str) -> "Steps":
    """Their past games follow."""
    listed = people(engine)
    need(old in dict(listed))
    _check_name([person for person in listed if person[0] != old], new)
    yield
    history, table = engine.load("history"), engine.table
    if any(old in result.names() for result in history.results()):
        history.rewrite(result.renamed(old, new) for result in history.results())
    _move_practice(engine, old, new)
    for party in [table.party] + ([table.game.sheet.party] if table.game else []):
        party.names = [new if name == old else name for name in party.names]
    engine.unsaved["people"] = [(new if name == old else name, lines) for name, lines in listed]


def remove_person(engine: "Engine", name: str) -> "Steps":
    """A game that has their name keeps it."""
    listed = people(engine)
    need(name in dict(listed))
    yield
    engine.unsaved["people"] = [person for person in listed if person[0] != name]
    _move_practice(engine, name, "")
    if not engine.game():
        party = engine.table.party
        party.names = ["" if other == name else other for other in party.names]


def seat_person(engine: "Engine", seat: int, name: str) -> "Steps":
    """An empty name gives the seat back its colour. No round already judged is scored anew."""
    known = dict(people(engine))
    _check_seat(engine, seat)
    need(not name or name in known)
    yield
    party, game = engine.table.party, engine.game()
    judged = 0
    for this in game.sheet.rounds if game else ():
        judged |= this.seats * this.is_judged()
    for other in SEATS:
        if other == seat or (name and party.names[other] == name):
            here = name if other == seat else ""
            if not judged >> other & 1 and (here or party.names[other]):
                party.lines[other] = known.get(here, LINES)
            party.names[other] = here


def set_child(engine: "Engine", seat: int, lines: int) -> "Steps":
    """For the whole game, and kept with the name. LINES makes it an ordinary seat again."""
    _check_seat(engine, seat)
    need(lines == LINES or lines in CHILD_LINES)
    yield
    party, game, listed = engine.table.party, engine.game(), people(engine)
    party.lines[seat] = lines
    if party.names[seat] in dict(listed):
        changed = [(name, lines if name == party.names[seat] else old) for name, old in listed]
        engine.unsaved["people"] = changed
    if game:
        game.ask_again()


def _move_practice(engine: "Engine", old: str, new: str) -> None:
    """A best score and a practice under way follow the name. With none, only the best goes."""
    bests, saved = engine.load("bests") or {}, engine.load("practice")
    if old in bests:
        best = bests.pop(old)
        if new:
            bests[new] = best
        engine.unsaved["bests"] = bests
    if saved and saved[0] == old:
        engine.unsaved["practice"] = (new,) + saved[1:]
        engine.practice = None


def _check_seat(engine: "Engine", seat: int) -> None:
    game = engine.game()
    need(0 <= seat < len(SEATS))
    need(not (game and game.step == steps.PODIUM), outcomes.GAME_IS_OVER)
    need(not (game and game.entry), outcomes.ENTRY_OPEN)


def _check_name(others: list[tuple[str, int]], name: str) -> None:
    is_drawable = all(c in _ALLOWED or (c < "{" and (c.isalpha() or c.isdigit())) for c in name)
    need(is_drawable and 0 < len(name) <= LONGEST_NAME and name == name.strip(), outcomes.BAD_NAME)
    need(name.lower() not in [other.lower() for other, _ in others], outcomes.NAME_TAKEN)
