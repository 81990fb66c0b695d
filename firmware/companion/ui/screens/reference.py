"""Things to look up: the scores, past games and the Surprise cards."""

from micropython import const

from companion.game.flow import Game
from companion.game.history import Result
from companion.game.seats import leaders, members
from companion.ui import widgets
from companion.ui.canvas import SEAT_MARKS, WIDTH, Canvas
from companion.ui.font import BOLD, SMALL
from companion.ui.screens.base import Overlay
from companion.ui.screens.lists import bound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.interface import Interface
    from companion.ui.screens.lists import Content

_GAP = const(5)


class _Page(Overlay):
    def on_ok(self) -> None:
        self.ui.close()


class Scores(_Page):
    """A row a seat, a column a round. Columns that do not fit go on further pages."""

    name = "scores"

    def __init__(self, ui: "Interface", game: Game) -> None:
        super().__init__(ui)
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
            columns.append([ui.words.ROUND_LETTER + str(round_ + 1)] + gains)
        moves = game.pions()  # what is left of them once every gain is taken away
        for round_ in range(rounds):
            moves = [move - gain for move, gain in zip(moves, sheet.gains(round_))]
        if any(moves):
            columns.append([ui.words.ADJUSTED] + [f"{move:+d}" if move else "" for move in moves])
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

    def on_all(self) -> None:
        self._pages.append(self._pages.pop(0))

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
        words = self.ui.words
        return words.BACK, words.NEXT_PAGE if len(self._pages) > 1 else words.SCORES


class PastGame(_Page):
    name = "past_game"

    def __init__(self, ui: "Interface", result: Result) -> None:
        super().__init__(ui)
        self._result = result

    def draw(self, canvas: Canvas) -> None:
        result, words = self._result, self.ui.words
        widgets.title(canvas, words.LEVELS[result.level])
        widgets.podium(canvas, result.pions, result.seats, words.PLACES)

    def hints(self) -> tuple[str, str]:
        return self.ui.words.BACK, self.ui.words.ROUND.format(self._result.rounds, 5)


class Help(_Page):
    name = "help"

    def __init__(self, ui: "Interface", card: int) -> None:
        super().__init__(ui)
        self._card = card

    def on_all(self) -> None:
        self._card = (self._card + 1) % len(self.ui.words.SURPRISES)

    def draw(self, canvas: Canvas) -> None:
        name, when, effect = self.ui.words.SURPRISES[self._card]
        widgets.title(canvas, name, f"{self._card + 1}/{len(self.ui.words.SURPRISES)}")
        canvas.text(when, 0, 10)
        canvas.dotted(0, 21, WIDTH)
        canvas.lines(effect, 0, 23)

    def hints(self) -> tuple[str, str]:
        return self.ui.words.BACK, self.ui.words.NEXT_PAGE


def history(ui: "Interface") -> "Content":
    words, results = ui.words, ui.history.results
    title = words.RECORD.format(ui.history.record()) if results else words.NO_GAMES
    return title, [
        (
            words.LEVELS[result.level].split(",")[0],
            f"{_winners(result)} {result.top()}",
            bound(ui.open, PastGame(ui, result)),
        )
        for result in results
    ]


def surprise_cards(ui: "Interface") -> "Content":
    cards = enumerate(ui.words.SURPRISES)
    return ui.words.HELP_TITLE, [(card[0], "", bound(ui.open, Help(ui, at))) for at, card in cards]


def _winners(result: Result) -> str:
    winners = leaders(result.pions, result.seats)
    return "♛" + (widgets.seat_list(winners) if len(members(winners)) < 3 else "…")
