"""A read-only view of the interface, for the tools and for screen readers."""

from companion.game.seats import members
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.interface import Interface

_KEY_MARKS = "⏎∷←≡"


def snapshot(ui: Interface, canvas: Canvas) -> dict[str, object]:
    marks = list(zip(SEAT_MARKS, "1234")) + list(zip(_KEY_MARKS, ui.words.KEY_NAMES))
    text = "\n".join(canvas.strings())
    for mark, name in marks:
        text = text.replace(mark, name)
    view: dict[str, object] = {
        "screen": ui.screen.name,
        "text": text.split("\n"),
        "spoken": _spoken(ui, canvas.strings(), marks),
        "language": ui.settings.language,
        "in_progress": ui.table.in_progress(),
    }
    game = ui.game()
    if game:
        sheet, seats = game.sheet, game.this_round().seats
        view["round"] = game.round + 1
        view["seconds"] = game.seconds() if game.ms_left and not ui.overlays else None
        view["jetons"] = _by_seat(game.jetons(), seats)
        view["pions"] = _by_seat(game.pions(), game.entrants())
        view["best"] = _numbers(sheet.best(game.round))
        view["surprise"] = _numbers(sheet.surprise(game.round))
    view["marked"] = _numbers(ui.screen.marked())
    return view


def _spoken(ui: Interface, strings: list[str], marks: list[tuple[str, str]]) -> list[str]:
    """For a screen reader: a seat's mark becomes its name, and a key is set off from its job."""
    spoken = []
    for text in strings:
        names_seats = all(char in "①②③④ ♛" for char in text)
        for seat, (mark, name) in enumerate(marks):
            if mark in _KEY_MARKS:
                name = f" {name}:"
            elif names_seats:
                name = f" {ui.name(seat)}"
            text = text.replace(mark, name)
        spoken.append(" ".join(text.split()))
    return spoken


def _numbers(group: int) -> list[int]:
    return [seat + 1 for seat in members(group)]


def _by_seat(scores: list[int], group: int) -> dict[str, int]:
    return {str(seat + 1): scores[seat] for seat in members(group)}
