"""A pion's move being keyed in: a Bonus, or an adjustment."""

from companion.game import entry
from companion.game.commands import playing
from companion.ui import labels, widgets
from companion.ui.canvas import Canvas
from companion.ui.font import LARGE
from companion.ui.screens.keying import Keying
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next


class Bonus(Keying):
    """Each key adds its own number, and TOUS is the 0 of `entry`."""

    name = "sentier"

    def on_number(self, number: int) -> "Next":
        return super().on_number(number % 4 + 1)

    def on_all(self) -> "Next":
        return super().on_number(0)

    def on_ok(self) -> "Next":
        play = entry.move(self.game.entry)
        return self.do(playing.play, play.kind, play.seat, play.value)

    def draw(self, canvas: Canvas) -> None:
        square = self.draw_move(
            canvas, word.DOUBLED if entry.is_turned(self.game.entry) else word.BONUS
        )
        canvas.lines(say(word.COLOUR_NEEDED + self.engine.box.colour(square), square), 0, 24)
        widgets.key_row(canvas, "+", 44)

    def draw_move(self, canvas: Canvas, heading: int) -> int:
        """Returns where the pion stands."""
        play = entry.move(self.game.entry)
        start = self.game.pions()[play.seat]
        widgets.title(
            canvas, f"{say(heading)}, {labels.name(self.engine, play.seat)}", self.round_label()
        )
        canvas.text(f"{play.squares():+d}", 0, 10, LARGE)
        canvas.right(say(word.FROM_TO, start, start + play.squares()), 12)
        return start

    def hints(self) -> tuple[str, str]:
        return say(word.DOUBLE_KEY), say(word.CONFIRM)


class Adjustment(Bonus):
    name = "adjust"
    opening_keys = 1

    def seats(self) -> int:
        return self.game.sheet.entrants()

    def on_number(self, number: int) -> "Next":
        return super().on_number(number) if self.game.entry[1:] else Keying.on_number(self, number)

    def on_all(self) -> "Next":
        return super().on_all() if self.game.entry[1:] else self.explain(word.CHOOSE_A_PLAYER)

    def on_ok(self) -> "Next":
        return super().on_ok() if self.game.entry[1:] else self.choose_a_seat(word.CHOOSE_A_PLAYER)

    def draw(self, canvas: Canvas) -> None:
        keys = self.game.entry
        if keys[1:]:
            self.draw_move(canvas, word.PION)
            canvas.text(say(word.DIRECTIONS + entry.is_turned(keys)), 0, 29)
            widgets.key_row(canvas, "-" if entry.is_turned(keys) else "+", 44)
        else:
            widgets.title(canvas, say(word.WHICH_PION), self.round_label())
            self.draw_seats(canvas, self.game.pions())

    def hints(self) -> tuple[str, str]:
        keys = self.game.entry
        if keys[1:]:
            return say(word.TURN_ROUND + entry.is_turned(keys)), say(word.CONFIRM)
        return Keying.hints(self)
