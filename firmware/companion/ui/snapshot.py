"""A read-only view of the interface, for the tools and for screen readers."""

from companion.game.seats import members
from companion.ui import labels
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.shell import Shell
from companion.words import say, word

_KEY_MARKS = "⏎∷←≡"


def snapshot(shell: Shell, canvas: Canvas) -> dict[str, object]:
    engine = shell.engine
    marks = list(zip(SEAT_MARKS, "12345678"))
    marks += [(mark, say(word.KEY_NAMES + at)) for at, mark in enumerate(_KEY_MARKS)]
    text = "\n".join(canvas.strings())
    for mark, name in marks:
        text = text.replace(mark, name)
    view: dict[str, object] = {
        "screen": shell.screen.name,
        "text": text.split("\n"),
        "spoken": _spoken(shell, canvas.strings(), marks),
        "language": engine.settings.language,
        "in_progress": engine.table.in_progress(),
    }
    game = engine.game()
    if game:
        sheet, seats = game.sheet, game.this_round().seats
        view["round"] = game.round + 1
        view["seconds"] = game.seconds() if game.timer[1] and not shell.overlays else None
        view["jetons"] = _by_seat(game.jetons(), seats)
        view["pions"] = _by_seat(game.pions(), sheet.entrants())
        view["best"] = _numbers(sheet.best(game.round))
        view["surprise"] = _numbers(sheet.surprise(game.round))
    view["first_seat"] = shell.screen.first + 1
    view["marked"] = _numbers(shell.screen.marked())
    return view


def _spoken(shell: Shell, strings: list[str], marks: list[tuple[str, str]]) -> list[str]:
    """For a screen reader: a seat's mark becomes its name, and a key is set off from its job."""
    spoken = []
    for text in strings:
        names_seats = all(char in "①②③④⑤⑥⑦⑧ ♛" for char in text)
        for seat, (mark, name) in enumerate(marks):
            if mark in _KEY_MARKS:
                name = f" {name}:"
            elif names_seats:
                name = f" {labels.name(shell.engine, seat)}"
            text = text.replace(mark, name)
        spoken.append(" ".join(text.split()))
    return spoken


def _numbers(group: int) -> list[int]:
    return [seat + 1 for seat in members(group)]


def _by_seat(scores: list[int], group: int) -> dict[str, int]:
    return {str(seat + 1): scores[seat] for seat in members(group)}
