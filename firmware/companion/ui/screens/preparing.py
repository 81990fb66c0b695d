"""A round until the pens go down: its card, the observation and the drawing."""

from micropython import const

from companion.game import cards, steps
from companion.game.commands import playing
from companion.game.seats import FIRST_FOUR, members
from companion.game.table import CHOOSING_LEVEL
from companion.ui import widgets
from companion.ui.art import clock, pictures
from companion.ui.canvas import Canvas
from companion.ui.font import BOLD, SMALL, Font
from companion.ui.screens.base import (
    SET_UP,
    GameScreen,
    SeatScreen,
)
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next

# Half the width of each row of sand in a bulb of the sablier, from its flat end to the neck.
_BULB = (5, 5, 5, 5, 5, 5, 4, 4, 3, 2, 1, 0)
_DIGITS = Font(clock.CLOCK, gap=2)
_NECK_X = const(9)


class Pointage(GameScreen):
    name = "pointage"

    def on_back(self) -> "Next":
        """Before the first minute, the players and the level can still be changed."""
        if self.game.is_begun() or not self.engine.refusal(playing.back):
            return super().on_back()
        from companion.game.commands import setup

        return self.do_then(SET_UP, setup.set_up, CHOOSING_LEVEL)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        card = game.this_round().card
        aside = say(word.MENU if game.is_begun() else word.CHANGE_PLAYERS)
        widgets.title(canvas, self.round_label(word.ROUND), aside)
        if game.sheet.lines > 4:
            canvas.pixels.vline(59, 11, 41, 1)
        for line in range(game.sheet.lines):
            left, right = ((0, 56), (63, 128))[line // 4]
            y = 10 + 11 * (line % 4)
            canvas.picture(pictures.ICONS[line], left, y)
            canvas.text(say(word.FEATURES + line), left + 13, y)
            canvas.right(
                ("★" if card[cards.STAR] == line else "") + str(card[line]), y, BOLD, right
            )

    def hints(self) -> tuple[str, str]:
        if self.game.this_round().reached > steps.POINTAGE:
            return say(word.BACK), say(word.RESUME)
        if self.game.sheet.cousins:
            return "", say(word.SEE_COUSINS)
        return say(word.LAY_OUT + cards.personnages(self.game.sheet.level) - 1), ""


class _Timed(SeatScreen):
    """The Pointage card stays in view, TOUS ends the step, and OK pauses any clock."""

    def on_all(self) -> "Next":
        return self.do(playing.forward)

    def on_ok(self) -> "Next":
        return self.do(playing.pause, not self.game.paused)

    def draw_card(self, canvas: Canvas) -> None:
        game = self.game
        widgets.card_strip(canvas, game.this_round().card, game.sheet.lines, 34)

    def hints(self) -> tuple[str, str]:
        return say(word.ALL_DONE), say(word.RESUME if self.game.paused else word.PAUSE)


class Observe(_Timed):
    name = "observe"
    task = word.OBSERVE

    def on_number(self, number: int) -> "Next":
        self.status.tune = None  # players are concentrating, and a second flip does nothing
        return None

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        wide = game.timer[0] > 99
        canvas.part((0, 0, 80 if wide else 64, 32), self._draw_time)
        for row, line in enumerate(say(word.PAUSED if game.paused else self.task).split("\n")):
            canvas.right(line, 10 * row, SMALL if wide else BOLD)
        canvas.right(self.round_label(word.ROUND), 22)
        self.draw_card(canvas)

    def _draw_time(self, canvas: Canvas) -> None:
        game = self.game
        seconds, rows, length = game.seconds(), len(_BULB), game.timer[0]
        canvas.right(str(seconds), 0, _DIGITS, 80 if length > 99 else 64)
        canvas.picture(clock.SABLIER, 0, 0)
        above = (seconds * (rows - 1) + length - 1) // length
        hline = canvas.pixels.hline
        for row in range(rows - above, rows):
            hline(_NECK_X - _BULB[row], 2 + row, 2 * _BULB[row] + 1, 1)
        for row in range(rows - 1 - above):
            half = min(_BULB[row], 2 * (rows - 1 - above - row) - 1)
            hline(_NECK_X - half, 29 - row, 2 * half + 1, 1)
        if not game.paused:
            for y in range(15 + seconds % 2, 30, 2):
                canvas.pixels.pixel(_NECK_X, y, 1)


class LastMinute(Observe):
    name = "last_minute"
    task = word.LAST_MINUTE


class Draw(_Timed):
    name = "draw"
    patience_ms = 1_800_000
    changes_at_ms = 40_000

    def on_number(self, number: int) -> "Next":
        """Whoever is at a table of more than four presses any of the keys."""
        seats = members(self.seats())
        is_spare = self.seats() > FIRST_FOUR and number not in seats
        return self.do(playing.flip, seats[-1] if is_spare else number)

    def on_ok(self) -> "Next":
        return super().on_ok() if self.game.timer[1] else self.explain(word.STILL_DRAWING)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        widgets.title(canvas, say(word.DRAWING), self.round_label())
        # Later the cards are long since hidden, and this screen stays up for minutes.
        if self.status.idle_ms < self.changes_at_ms and not game.clock(steps.LAST_MINUTE)[0]:
            alone = cards.personnages(game.sheet.level) == 1
            canvas.lines(say(word.HIDE_ONE if alone else word.HIDE_AND_MIX), 0, 11)
        self.draw_card(canvas)

    def hints(self) -> tuple[str, str]:
        game = self.game
        if game.timer[1]:
            return say(word.FLIP_IN, game.seconds()), "⏎"
        left_s = (game.clock(steps.LAST_MINUTE)[1] + 999) // 1000
        flip = word.TIME_UP if game.has_run_out() else word.FLIP_AGAIN if left_s else word.FLIP
        return say(flip, left_s), say(word.DONE)
