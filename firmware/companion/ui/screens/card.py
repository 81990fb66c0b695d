"""Keying in the box's own Pointage card."""

from companion.game.cards import STAR
from companion.game.commands import playing
from companion.ui import widgets
from companion.ui.canvas import Canvas
from companion.ui.screens.base import GameScreen
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next


class KeyCard(GameScreen):
    """The box's own Pointage card, keyed in a line at a time."""

    name = "card"

    def on_number(self, number: int) -> "Next":
        card, line = self.game.this_round().card, self.game.line
        value = card[line] + (1 if number else -1)
        if number == 2:
            return self.do(playing.set_card, STAR, line)
        return self.do(playing.set_card, line, value) if number < 2 else self.refuse()

    def on_ok(self) -> "Next":
        if self.engine.refusal(playing.forward):
            super().on_ok()
            return self.do(playing.go_to_line, 0)
        return super().on_ok()

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        widgets.title(canvas, say(word.FEATURES + game.line), say(word.KEY_THE_CARD))
        widgets.card_strip(canvas, game.this_round().card, game.sheet.lines, 15)
        pitch = 128 // game.sheet.lines
        canvas.pixels.rect(game.line * pitch + pitch // 2 - 8, 12, 19, 24, 1)
        widgets.key_row(canvas, ("-1", "+1", "★"), 41)

    def hints(self) -> tuple[str, str]:
        return self.round_label(), say(word.NEXT)
