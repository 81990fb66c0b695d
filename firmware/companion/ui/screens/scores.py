"""The scores, round by round."""

from micropython import const

from companion.game.engine import Engine
from companion.game.seats import members
from companion.ui.canvas import SEAT_MARKS, WIDTH, Canvas
from companion.ui.font import BOLD, SMALL
from companion.ui.screens.base import Page
from companion.ui.status import Status
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next

_GAP = const(5)


class Scores(Page):
    """A row a seat, a column a round. Columns that do not fit go on further pages."""

    name = "scores"

    def __init__(self, engine: Engine, status: Status) -> None:
        super().__init__(engine, status)
        game = engine.playing()
        sheet, rounds = game.sheet, game.rounds_counted()
        self._seats = members(game.entrants())
        self._totals = [str(square) for square in game.pions()]
        columns = []
        for round_ in range(sheet.length):
            played = sheet.rounds[round_].seats if round_ < rounds else 0
            gains = [
                str(gain) if played >> seat & 1 else "-"
                for seat, gain in enumerate(sheet.gains(round_))
            ]
            columns.append([say(word.ROUND_LETTER) + str(round_ + 1)] + gains)
        moves = game.pions()  # what is left of them once every gain is taken away
        for round_ in range(rounds):
            moves = [move - gain for move, gain in zip(moves, sheet.gains(round_))]
        if any(moves):
            columns.append([say(word.ADJUSTED)] + [f"{move:+d}" if move else "" for move in moves])
        self._rule = WIDTH - max(BOLD.width(total + "0") for total in self._totals)
        self._pages: list[list[tuple[int, list[str]]]] = []
        edge = WIDTH
        for column in columns:
            width = max(SMALL.width(cell) for cell in column) + _GAP
            if edge + width > self._rule - 2:
                self._pages.append([])
                edge = 9
            edge += width
            self._pages[-1].append((edge, column))

    def on_all(self) -> "Next":
        self._pages.append(self._pages.pop(0))
        return None

    def draw(self, canvas: Canvas) -> None:
        for edge, column in self._pages[0]:
            canvas.right(column[0], 0, SMALL, edge)
        canvas.right("=", 0, BOLD)
        canvas.dotted(0, 9, WIDTH)
        canvas.pixels.vline(self._rule + 1, 0, 53, 1)
        for seat in self._seats:
            y = 11 + 11 * seat - seat // 3
            canvas.text(SEAT_MARKS[seat], 0, y)
            for edge, column in self._pages[0]:
                canvas.right(column[1 + seat], y, SMALL, edge)
            canvas.right(self._totals[seat], y, BOLD)

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.NEXT_PAGE) if len(self._pages) > 1 else say(word.SCORES)
