"""The first screen after every start."""

from companion.game.table import PLAYING
from companion.ui import art, widgets
from companion.ui.canvas import Canvas
from companion.ui.screens.base import Screen
from companion.ui.words import LANGUAGES


class Home(Screen):
    name = "home"

    def on_ok(self) -> None:
        self.ui.close()

    def on_number(self, number: int) -> None:
        if number == 0:
            self.ui.ask_for_new_game()
        elif number == 1:
            self.ui.next_language()
        else:
            self.ui.refuse()

    def draw(self, canvas: Canvas) -> None:
        words, bars = self.ui.words, self.ui.status.bars
        canvas.picture(art.LOGO, (128 - art.LOGO[1]) // 2, 2, "Similarius")
        canvas.picture(art.MASCOT, 2, 24)
        canvas.text("① " + words.NEW_GAME, 36, 28)
        canvas.text("② " + "/".join(LANGUAGES).upper(), 36, 40)
        if bars is not None:
            widgets.gauge(canvas, bars, 112, 41, words.BATTERY.format(bars))

    def hints(self) -> tuple[str, str]:
        words = self.ui.words
        return words.MENU, words.RESUME if self.ui.table.setup == PLAYING else words.PLAY
