"""Before a game: who plays, and at which level."""

from micropython import const

from companion.game import cards
from companion.game.seats import EVERYONE, SEATS, can_play
from companion.game.table import CHOOSING_LEVEL, CHOOSING_PLAYERS
from companion.ui import art, labels, widgets
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.font import BOLD, SMALL
from companion.ui.screens.base import Overlay, Screen, toggled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.flow import Game
    from companion.ui.interface import Interface

_PAGE = const(4)


def _draw_seats(ui: "Interface", canvas: Canvas, seats: int, warning: str = "") -> None:
    # Long names take two rows, so that each stays under its own seat.
    widths = [SMALL.width(ui.name(seat)) for seat in SEATS]
    staggered = max(widths) >= widgets.COLUMN - 1
    top = 12 if warning else 23 if staggered else 28
    for seat in SEATS:
        middle, seated = seat * widgets.COLUMN + 16, seats >> seat & 1
        if seated and not warning:
            canvas.picture(art.PION, middle - 4, top - 12)
        canvas.text(SEAT_MARKS[seat], middle - 11, top + 1)
        widgets.tick_box(canvas, seated, middle, top)
        left = max(0, min(128 - widths[seat], middle - widths[seat] // 2))
        canvas.text(ui.name(seat), left, top + 11 + 10 * (staggered and seat % 2))
    canvas.centred(warning, 44)


class Players(Screen):
    name = "players"

    def on_number(self, number: int) -> None:
        self.ui.table.seats = toggled(self.ui, self.marked(), 1 << number)

    def on_all(self) -> None:
        self.ui.table.seats = toggled(self.ui, self.marked(), EVERYONE)

    def on_ok(self) -> None:
        if can_play(self.marked()):
            self.ui.table.setup = CHOOSING_LEVEL
        else:
            self.ui.refuse(self.ui.words.TWO_OR_MORE)

    def on_back(self) -> None:
        self.ui.leave_set_up()

    def marked(self) -> int:
        return self.ui.table.seats

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, self.ui.words.WHO_PLAYS)
        warning = self.ui.words.MAY_NOT_LAST if self.ui.status.charge_is_short else ""
        _draw_seats(self.ui, canvas, self.marked(), warning)

    def hints(self) -> tuple[str, str]:
        return self.ui.words.EVERYONE, self.ui.words.NEXT


class JoinOrLeave(Overlay):
    name = "seats"

    def __init__(self, ui: "Interface", game: "Game") -> None:
        super().__init__(ui)
        self._sheet, self._round = game.sheet, game.rounds_counted()

    def on_number(self, number: int) -> None:
        seats = toggled(self.ui, self.marked(), 1 << number)
        if can_play(seats):
            self._sheet.reseat(self._round, seats)
            self.ui.table.seats = seats
        else:
            self.ui.refuse(self.ui.words.TWO_OR_MORE)

    def on_ok(self) -> None:
        self.ui.close_all()

    def marked(self) -> int:
        return self._sheet.rounds[self._round].seats

    def draw(self, canvas: Canvas) -> None:
        words = self.ui.words
        widgets.title(
            canvas, words.WHO_PLAYS, words.ROUND.format(self._round + 1, self._sheet.length)
        )
        _draw_seats(self.ui, canvas, self.marked())

    def hints(self) -> tuple[str, str]:
        return self.ui.words.BACK, self.ui.words.NEXT


class Level(Screen):
    name = "level"

    def on_number(self, number: int) -> None:
        level = self._first() + number
        if level <= cards.FACE_GAME:
            self.ui.table.level = level
        else:
            self.ui.refuse()

    def on_all(self) -> None:
        following = self._first() + _PAGE
        self.ui.table.level = following if following <= cards.FACE_GAME else 0

    def on_ok(self) -> None:
        ui, table = self.ui, self.ui.table
        hand = None
        if table.level != cards.FACE_GAME and not ui.settings.own_cards:
            hand = cards.deal(ui.deck(), table.level, ui.below)
        table.start(ui.history.last_serial(), hand)

    def on_back(self) -> None:
        self.ui.table.setup = CHOOSING_PLAYERS

    def draw(self, canvas: Canvas) -> None:
        words, first = self.ui.words, self._first()
        page = first // _PAGE
        widgets.title(canvas, words.LEVEL_PAGES[page], f"{page + 1}/{len(words.LEVEL_PAGES)}")
        for row, level in enumerate(range(first, min(first + _PAGE, cards.FACE_GAME + 1))):
            chosen, y = level == self.ui.table.level, 10 + 11 * row
            canvas.text(f"{SEAT_MARKS[row]} {words.LEVELS[level]}", 0, y, BOLD if chosen else SMALL)
            if chosen:
                canvas.right("✓", y)
            elif level != cards.FACE_GAME:
                canvas.right(labels.personnages(words, level), y)

    def hints(self) -> tuple[str, str]:
        words = self.ui.words
        following = (self._first() // _PAGE + 1) % len(words.LEVEL_PAGES)
        return "∷ " + words.LEVEL_PAGES[following], words.PLAY

    def _first(self) -> int:
        return self.ui.table.level // _PAGE * _PAGE
