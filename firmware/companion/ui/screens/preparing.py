"""A round until the pens go down: its card, the observation and the drawing."""

from micropython import const

from companion.game import cards, flow
from companion.game.cards import HIGHEST_VALUE, NO_STAR, STAR
from companion.ui import art, labels, tunes, widgets
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.font import BOLD, CLOCK, SMALL
from companion.ui.screens.base import REMINDER_MS, GameScreen

# Half the width of each row of sand in a bulb of the sablier, from its flat end to the neck.
_BULB = (5, 5, 5, 5, 5, 5, 4, 4, 3, 2, 1, 0)
_NECK_X = const(9)


class KeyCard(GameScreen):
    """The box's own Pointage card, keyed in a line at a time."""

    name = "card"

    def on_number(self, number: int) -> None:
        card, line = self.game.this_round().card, self.game.line
        value = card[line] + (1 if number else -1)
        if number == 2:
            card[STAR] = line
        elif number < 2 and 0 <= value <= HIGHEST_VALUE:
            card[line] = value
        else:
            self.ui.refuse()

    def on_ok(self) -> None:
        game = self.game
        if game.line + 1 == game.sheet.lines and game.this_round().card[STAR] == NO_STAR:
            self.ui.refuse(self.ui.words.STAR_NEEDED)
        super().on_ok()

    def draw(self, canvas: Canvas) -> None:
        game, words = self.game, self.ui.words
        widgets.title(canvas, words.FEATURES[game.line], words.KEY_THE_CARD)
        widgets.card_strip(canvas, game.this_round().card, game.sheet.lines, 15, words.FEATURES)
        pitch = 128 // game.sheet.lines
        canvas.pixels.rect(game.line * pitch + pitch // 2 - 8, 12, 19, 24, 1)
        widgets.key_row(canvas, ("-1", "+1", "★"), 41)

    def hints(self) -> tuple[str, str]:
        return self.round_label(), self.ui.words.NEXT


class Pointage(GameScreen):
    name = "pointage"

    def on_ok(self) -> None:
        super().on_ok()
        if self.game.ms_left:
            self.ui.tune = tunes.FLIP

    def draw(self, canvas: Canvas) -> None:
        game, words = self.game, self.ui.words
        card = game.this_round().card
        lay_out = words.LAY_OUT.format(labels.personnages(words, game.sheet.level))
        widgets.title(canvas, self.round_label(), lay_out)
        if game.sheet.lines > 4:
            canvas.pixels.vline(59, 11, 41, 1)
        for line in range(game.sheet.lines):
            left, right = ((0, 56), (63, 128))[line // 4]
            y = 10 + 11 * (line % 4)
            canvas.picture(art.ICONS[line], left, y)
            canvas.text(words.FEATURES[line], left + 13, y)
            canvas.right(("★" if card[STAR] == line else "") + str(card[line]), y, BOLD, right)

    def hints(self) -> tuple[str, str]:
        words = self.ui.words
        return words.MENU, words.NEXT if self.game.this_round().judged else words.START_CLOCK


class _Timed(GameScreen):
    """The Pointage card stays in view, TOUS ends the step, and OK pauses any clock."""

    def on_all(self) -> None:
        self.game.forward(self.ui.settings)

    def on_ok(self) -> None:
        if self.game.ms_left:
            self.game.paused = not self.game.paused
        else:
            self.ui.refuse()

    def draw_card(self, canvas: Canvas) -> None:
        game = self.game
        widgets.card_strip(
            canvas, game.this_round().card, game.sheet.lines, 34, self.ui.words.FEATURES
        )

    def hints(self) -> tuple[str, str]:
        words = self.ui.words
        return words.ALL_DONE, words.RESUME if self.game.paused else words.PAUSE


class Observe(_Timed):
    name = "observe"

    def on_number(self, number: int) -> None:
        self.ui.tune = None  # players are concentrating, and a second flip does nothing

    def captions(self) -> tuple[str, str]:
        return self.ui.words.OBSERVE, self.round_label()

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        task, detail = self.captions()
        wide = game.length_s > 99
        canvas.part((0, 0, 80 if wide else 64, 32), self._draw_time)
        if game.paused:
            task, detail = self.ui.words.PAUSED, ""
            canvas.picture(art.PAUSE, 102, 18)
        canvas.right(task, 4, SMALL if wide else BOLD)
        canvas.right(detail, 18)
        self.draw_card(canvas)

    def _draw_time(self, canvas: Canvas) -> None:
        seconds = self.game.seconds()
        canvas.right(str(seconds), 0, CLOCK, 80 if self.game.length_s > 99 else 64)
        canvas.picture(art.SABLIER, 0, 0)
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
        words, flipper = self.ui.words, self.game.flipper
        if flipper == flow.NOBODY:
            return words.LAST_MINUTE, self.round_label()
        return words.LAST_MINUTE, words.FLIPPED_BY.format(SEAT_MARKS[flipper])


class Draw(_Timed):
    name = "draw"

    def on_number(self, number: int) -> None:
        if self.is_seated(number):
            self.game.flip(number, self.ui.settings)
            self.ui.tune = tunes.FLIP

    def draw(self, canvas: Canvas) -> None:
        words = self.ui.words
        alone = cards.personnages(self.game.sheet.level) == 1
        if self.ui.idle_ms < REMINDER_MS:
            canvas.lines(words.HIDE_ONE if alone else words.HIDE_AND_MIX, 0, 0)
            canvas.text(words.DRAW_THAT if alone else words.DRAW_IT, 0, 21, BOLD)
        else:  # the cards are long since hidden, and this screen stays up for minutes
            canvas.centred(words.DRAWING, 11, BOLD)
        self.draw_card(canvas)

    def hints(self) -> tuple[str, str]:
        game, words = self.game, self.ui.words
        if game.ms_left:
            return words.FLIP_IN.format(game.seconds()), super().hints()[1]
        return words.FLIP, words.ALL_DONE
