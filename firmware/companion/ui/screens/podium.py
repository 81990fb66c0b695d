"""The end of a game."""

from micropython import const

from companion.game.commands import setup
from companion.game.seats import leaders, members
from companion.game.table import CHOOSING_PLAYERS
from companion.ui import widgets
from companion.ui.canvas import Canvas
from companion.ui.font import BOLD
from companion.ui.screens.base import SET_UP, GameScreen
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next

_TRACK_LEFT = const(11)
_PION_WIDTH = const(7)


class Podium(GameScreen):
    name = "podium"

    def on_ok(self) -> "Next":

        self.do(setup.set_up, CHOOSING_PLAYERS)
        return SET_UP

    def marked(self) -> int:
        return leaders(self.game.pions(), self.game.entrants())

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        pions, seats = game.pions(), game.entrants()
        winners = members(leaders(pions, seats))
        cheer = say(word.TIE) if len(winners) > 1 else say(word.WINNER, self.seat_name(winners[0]))
        canvas.centred(cheer, 0, BOLD)
        widgets.podium(canvas, pions, seats)

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.PLAY_AGAIN)
