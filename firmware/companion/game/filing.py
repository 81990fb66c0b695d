"""How a podium enters the history, and which games make room for it."""

from companion.game.box import Box
from companion.game.flow import Game
from companion.game.history import LISTED, mark_of, top

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from companion.game.history import History, Result


def file(game: Game, box: Box, today: int, load: "Callable[[str], History]") -> None:
    """A corrected game takes the place of the result that it filed before, and of no other."""
    sheet = game.sheet
    names = [one or other for one, other in zip(sheet.party.names, box.names)]
    facts = [sheet.serial, sheet.level, sheet.length] + list(sheet.party.lines)
    facts += list("\n".join(sheet.party.names).encode())
    for this in sheet.rounds:
        facts += [this.seats] + list(this.card + this.ticks + this.answers[:2])
    for play in sheet.plays:
        facts += [play.kind, play.round, play.seat, play.value]
    mark = mark_of(facts)
    if mark == game.filed == game.confirmed:
        return
    history = load("history")
    marks = []
    for result in history.results():
        marks += [result.mark] * (result.mark in (mark, game.filed))
        if marks or not game.filed:  # a first result can only be at the head, after a power cut
            break
    if mark not in marks:
        sheet.day = sheet.day or (0 if marks else today)
        new, old = history.pack(sheet, names, mark), history.results()
        corrected = (new if result.mark == game.filed else result for result in old)
        if not history.rewrite(corrected if marks else _joined(new, old)):
            return
    game.filed = game.confirmed = mark


def _joined(new: "Result", results: "Iterator[Result]") -> "Iterator[Result]":
    """Past the list, each kind of game keeps only its best.

    One more than is listed stays whole, so that taking back an early finish loses nothing.
    """
    yield new
    falling = None
    for at, result in enumerate(results):
        if at < LISTED:
            yield result
        elif at == LISTED:
            falling = result
        elif falling and (result.level, result.rounds) == (falling.level, falling.rounds):
            yield falling if top(falling) > top(result) else result
            falling = None
        else:
            yield result
    if falling:
        yield falling
