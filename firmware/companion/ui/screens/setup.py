"""Before a game: who plays, and at which level."""

from micropython import const

from companion.game import cards
from companion.game.commands import corrections, setup
from companion.game.engine import Engine
from companion.game.seats import EVERYONE, SEATS
from companion.game.table import CHOOSING_LEVEL, CHOOSING_PLAYERS, PLAYING
from companion.ui import labels, tunes, widgets
from companion.ui.art import pictures
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.font import BOLD, SMALL
from companion.ui.screens.base import CLOSE_ALL, HOME, Overlay, Screen, toggled
from companion.ui.status import Status
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Command
    from companion.ui.screens.base import Next

_PAGE = const(4)
_PAGES = const(3)


def _toggle(screen: Screen, command: "Command", group: int) -> "Next":
    ticks = toggled(screen.marked(), group)
    screen.status.tune = tunes.TICK if ticks & group else tunes.UNTICK
    return screen.do(command, ticks)


def _draw_seats(self: Screen, canvas: Canvas, seats: int, warning: str = "") -> None:
    # Long names take two rows, so that each stays under its own seat.
    widths = [SMALL.width(self.seat_name(seat)) for seat in SEATS]
    staggered = max(widths) >= widgets.COLUMN - 1
    top = 12 if warning else 23 if staggered else 28
    for seat in SEATS:
        middle, seated = seat * widgets.COLUMN + 16, seats >> seat & 1
        if seated and not warning:
            canvas.picture(pictures.PION, middle - 4, top - 12)
        canvas.text(SEAT_MARKS[seat], middle - 11, top + 1)
        widgets.tick_box(canvas, seated, middle, top)
        left = max(0, min(128 - widths[seat], middle - widths[seat] // 2))
        canvas.text(self.seat_name(seat), left, top + 11 + 10 * (staggered and seat % 2))
    canvas.centred(warning, 44)


class Players(Screen):
    name = "players"

    def on_number(self, number: int) -> "Next":
        return _toggle(self, setup.choose_seats, 1 << number)

    def on_all(self) -> "Next":
        return _toggle(self, setup.choose_seats, EVERYONE)

    def on_ok(self) -> "Next":
        return self.do(setup.set_up, CHOOSING_LEVEL)

    def on_back(self) -> "Next":
        """To where it was opened from."""
        return HOME if self.engine.do(setup.set_up, PLAYING) or self.status.came_from_home else None

    def marked(self) -> int:
        return self.engine.table.seats

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, say(word.WHO_PLAYS))
        warning = say(word.MAY_NOT_LAST) if self.status.charge_is_short else ""
        _draw_seats(self, canvas, self.marked(), warning)

    def hints(self) -> tuple[str, str]:
        return say(word.EVERYONE), say(word.NEXT)


class JoinOrLeave(Overlay):
    name = "seats"

    def __init__(self, engine: Engine, status: Status) -> None:
        super().__init__(engine, status)
        game = engine.playing()
        self._sheet, self._round = game.sheet, game.rounds_counted()

    def on_number(self, number: int) -> "Next":
        return _toggle(self, corrections.reseat, 1 << number)

    def on_ok(self) -> "Next":
        return CLOSE_ALL

    def marked(self) -> int:
        return self._sheet.rounds[self._round].seats

    def draw(self, canvas: Canvas) -> None:
        widgets.title(
            canvas, say(word.WHO_PLAYS), say(word.ROUND, self._round + 1, self._sheet.length)
        )
        _draw_seats(self, canvas, self.marked())

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.NEXT)


class Level(Screen):
    name = "level"

    def on_number(self, number: int) -> "Next":
        return self.do(setup.choose_level, self._first() + number)

    def on_all(self) -> "Next":
        following = self._first() + _PAGE
        return self.do(setup.choose_level, following if following <= cards.FACE_GAME else 0)

    def on_ok(self) -> "Next":
        return self.do(setup.start)

    def on_back(self) -> "Next":
        return self.do(setup.set_up, CHOOSING_PLAYERS)

    def draw(self, canvas: Canvas) -> None:
        first = self._first()
        page = first // _PAGE
        widgets.title(canvas, say(word.LEVEL_PAGES + page), f"{page + 1}/{_PAGES}")
        for row, level in enumerate(range(first, min(first + _PAGE, cards.FACE_GAME + 1))):
            chosen, y = level == self.engine.table.level, 10 + 11 * row
            canvas.text(
                f"{SEAT_MARKS[row]} {say(word.LEVELS + level)}", 0, y, BOLD if chosen else SMALL
            )
            if chosen:
                canvas.right("✓", y)
            elif level != cards.FACE_GAME:
                canvas.right(labels.personnages(level), y)

    def hints(self) -> tuple[str, str]:
        following = (self._first() // _PAGE + 1) % _PAGES
        return "∷ " + say(word.LEVEL_PAGES + following), say(word.PLAY)

    def _first(self) -> int:
        return self.engine.table.level // _PAGE * _PAGE
