"""A round until the pens go down: its card, the observation and the drawing."""

from micropython import const

from companion.game import cards, flow
from companion.game.cards import STAR
from companion.game.commands import playing
from companion.ui import labels, widgets
from companion.ui.art import clock, pictures
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.font import BOLD, SMALL, Font
from companion.ui.screens.base import GameScreen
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

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        card = game.this_round().card
        lay_out = say(word.LAY_OUT, labels.personnages(game.sheet.level))
        widgets.title(canvas, self.round_label(), lay_out)
        if game.sheet.lines > 4:
            canvas.pixels.vline(59, 11, 41, 1)
        for line in range(game.sheet.lines):
            left, right = ((0, 56), (63, 128))[line // 4]
            y = 10 + 11 * (line % 4)
            canvas.picture(pictures.ICONS[line], left, y)
            canvas.text(say(word.FEATURES + line), left + 13, y)
            canvas.right(("★" if card[STAR] == line else "") + str(card[line]), y, BOLD, right)

    def hints(self) -> tuple[str, str]:
        return say(word.MENU), say(word.NEXT) if self.game.this_round().judged else say(
            word.START_CLOCK
        )


class _Timed(GameScreen):
    """The Pointage card stays in view, TOUS ends the step, and OK pauses any clock."""

    def on_all(self) -> "Next":
        return self.do(playing.forward)

    def on_ok(self) -> "Next":
        return self.do(playing.pause, not self.game.paused)

    def draw_card(self, canvas: Canvas) -> None:
        game = self.game
        widgets.card_strip(canvas, game.this_round().card, game.sheet.lines, 34)

    def hints(self) -> tuple[str, str]:
        return say(word.ALL_DONE), say(word.RESUME) if self.game.paused else say(word.PAUSE)


class Observe(_Timed):
    name = "observe"

    def on_number(self, number: int) -> "Next":
        self.status.tune = None  # players are concentrating, and a second flip does nothing
        return None

    def captions(self) -> tuple[str, str]:
        return say(word.OBSERVE), self.round_label()

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        task, detail = self.captions()
        wide = game.length_s > 99
        canvas.part((0, 0, 80 if wide else 64, 32), self._draw_time)
        if game.paused:
            task, detail = say(word.PAUSED), ""
            canvas.picture(clock.PAUSE, 102, 18)
        canvas.right(task, 4, SMALL if wide else BOLD)
        canvas.right(detail, 18)
        self.draw_card(canvas)

    def _draw_time(self, canvas: Canvas) -> None:
        seconds = self.game.seconds()
        canvas.right(str(seconds), 0, _DIGITS, 80 if self.game.length_s > 99 else 64)
        canvas.picture(clock.SABLIER, 0, 0)
        rows, length = len(_BULB), self.game.length_s
        above = (seconds * (rows - 1) + length - 1) // length
        hline = canvas.pixels.hline
        for row in range(rows - above, rows):
            hline(_NECK_X - _BULB[row], 2 + row, 2 * _BULB[row] + 1, 1)
        for row in range(rows - 1 - above):
            half = min(_BULB[row], 2 * (rows - 1 - above - row) - 1)
            hline(_NECK_X - half, 29 - row, 2 * half + 1, 1)
        if not self.game.paused:
            for y in range(15 + seconds % 2, 30, 2):
                canvas.pixels.pixel(_NECK_X, y, 1)


class LastMinute(Observe):
    name = "last_minute"

    def captions(self) -> tuple[str, str]:
        flipper = self.game.flipper
        if flipper == flow.NOBODY:
            return say(word.LAST_MINUTE), self.round_label()
        return say(word.LAST_MINUTE), say(word.FLIPPED_BY, SEAT_MARKS[flipper])


class Draw(_Timed):
    name = "draw"
    patience_ms = 1_800_000
    changes_at_ms = 40_000

    def on_number(self, number: int) -> "Next":
        return self.do(playing.flip, number)

    def draw(self, canvas: Canvas) -> None:
        alone = cards.personnages(self.game.sheet.level) == 1
        if self.status.idle_ms < self.changes_at_ms:
            canvas.lines(say(word.HIDE_ONE) if alone else say(word.HIDE_AND_MIX), 0, 0)
            canvas.text(say(word.DRAW_THAT) if alone else say(word.DRAW_IT), 0, 21, BOLD)
        else:  # the cards are long since hidden, and this screen stays up for minutes
            canvas.centred(say(word.DRAWING), 11, BOLD)
        self.draw_card(canvas)

    def hints(self) -> tuple[str, str]:
        game = self.game
        if game.ms_left:
            return say(word.FLIP_IN, game.seconds()), super().hints()[1]
        return say(word.FLIP), say(word.ALL_DONE)
