"""Things to look up: past games and the Surprise cards."""

from micropython import const

from companion.game.engine import Engine
from companion.game.history import Result
from companion.game.seats import leaders, members
from companion.ui import widgets
from companion.ui.canvas import WIDTH, Canvas
from companion.ui.screens.base import Page
from companion.ui.screens.lists import ListScreen
from companion.ui.status import Status
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next
    from companion.ui.screens.lists import Content

_SURPRISES = const(7)


class PastGame(Page):
    name = "past_game"

    def __init__(self, engine: Engine, status: Status, result: Result) -> None:
        super().__init__(engine, status)
        self._result = result

    def draw(self, canvas: Canvas) -> None:
        result = self._result
        widgets.title(canvas, say(word.LEVELS + result.level))
        widgets.podium(canvas, result.pions, result.seats)

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.ROUND, self._result.rounds, 5)


class Help(Page):
    name = "help"

    def __init__(self, engine: Engine, status: Status, card: int) -> None:
        super().__init__(engine, status)
        self._card = card

    def on_all(self) -> "Next":
        self._card = (self._card + 1) % _SURPRISES
        return None

    def draw(self, canvas: Canvas) -> None:
        name, when, effect = (say(word.SURPRISES + 3 * self._card + at) for at in range(3))
        widgets.title(canvas, name, f"{self._card + 1}/{_SURPRISES}")
        canvas.text(when, 0, 10)
        canvas.dotted(0, 21, WIDTH)
        canvas.lines(effect, 0, 23)

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.NEXT_PAGE)


class History(ListScreen):
    name = "history"

    def content(self) -> "Content":
        history = self.engine.history
        title = say(word.RECORD, history.record()) if history.packed else say(word.NO_GAMES)
        return title, [
            (
                say(word.LEVELS + result.level).split(",")[0],
                f"{_winners(result)} {result.top()}",
                PastGame,
                self.engine,
                self.status,
                result,
            )
            for result in history.results
        ]


class Surprises(ListScreen):
    name = "surprises"

    def content(self) -> "Content":
        return say(word.HELP_TITLE), [
            (say(word.SURPRISES + 3 * at), "", Help, self.engine, self.status, at)
            for at in range(_SURPRISES)
        ]


def _winners(result: Result) -> str:
    winners = leaders(result.pions, result.seats)
    return "♛" + (widgets.seat_list(winners) if len(members(winners)) < 3 else "…")
