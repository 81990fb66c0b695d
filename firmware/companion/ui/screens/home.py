"""The first screen after every start."""

from companion import words
from companion.game.table import PLAYING
from companion.ui import widgets
from companion.ui.art import rare
from companion.ui.canvas import Canvas
from companion.ui.screens.base import CLOSE, Screen, find
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next


class Home(Screen):
    name = "home"

    def on_ok(self) -> "Next":
        return CLOSE

    def on_number(self, number: int) -> "Next":
        if number == 0:
            asked: Next = find("notices", "new_game")(self.engine, self.status)
            return asked
        if number == 1:
            from companion.game.commands import setup

            return self.do(
                setup.set_setting, "language", words.after(self.engine.settings.language)
            )
        return self.refuse()

    def draw(self, canvas: Canvas) -> None:
        bars = self.status.bars
        canvas.picture(rare.LOGO, (128 - rare.LOGO[1]) // 2, 2, "Similarius")
        canvas.picture(rare.MASCOT, 2, 24)
        canvas.text("① " + say(word.NEW_GAME), 36, 28)
        canvas.text("② " + "/".join(word.LANGUAGES).upper(), 36, 40)
        if bars is not None:
            widgets.gauge(canvas, bars, 112, 41, say(word.BATTERY, bars))

    def hints(self) -> tuple[str, str]:
        return say(word.MENU), say(word.RESUME) if self.engine.table.setup == PLAYING else say(
            word.PLAY
        )
