"""From the pens going down to the predictions."""

from companion.game.cards import EXTRA, STAR
from companion.game.commands import playing
from companion.game.seats import leaders, members
from companion.game.sheet import PREDICTION_POINTS, RETOUCHE_CARD, RETOUCHE_POINTS, SABOTAGE
from companion.ui import widgets
from companion.ui.art import pictures
from companion.ui.canvas import Canvas
from companion.ui.font import BOLD
from companion.ui.screens.base import GameScreen, toggled
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next

_SEATS = (0, 21, 128, 32)


class Predict(GameScreen):
    name = "predict"

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, say(word.PREDICT))
        canvas.lines(say(word.PREDICT_STEPS), 0, 12)

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.JUDGE)


class _Ticking(GameScreen):
    def on_number(self, number: int) -> "Next":
        return self.set_ticks(toggled(self.marked(), 1 << number))

    def on_all(self) -> "Next":
        return self.set_ticks(toggled(self.marked(), self.game.this_round().seats))

    def set_ticks(self, ticks: int) -> "Next":
        raise NotImplementedError


class Judge(_Ticking):
    name = "judge"

    def marked(self) -> int:
        this = self.game.this_round()
        return this.ticks[self.game.line] & this.seats

    def set_ticks(self, ticks: int) -> "Next":
        return self.do(playing.tick, self.game.line, ticks)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        sheet, line, this = game.sheet, game.line, game.this_round()
        binned, value = sheet.corbeille(game.round, line), this.card[line]
        canvas.picture(pictures.LARGE_ICONS[line], 0, 0)
        canvas.text(f"{line + 1}/{sheet.lines} {say(word.FEATURES + line)}", 26, 0, BOLD)
        worth = say(word.POINTS if value > 1 else word.POINT, value)
        canvas.right("✗" if binned else ("★" if this.card[STAR] == line else "") + worth, 0)
        canvas.text(
            say(word.BINNED) if binned else say(word.QUESTIONS + max(0, line + 1 - EXTRA)), 26, 10
        )
        canvas.part(_SEATS, self._draw_seats)

    def _draw_seats(self, canvas: Canvas) -> None:
        game = self.game
        sheet, line, this = game.sheet, game.line, game.this_round()
        points = sheet.retouched(game.round, line, RETOUCHE_POINTS)
        card = sheet.retouched(game.round, line, RETOUCHE_CARD)
        jetons, ticks = game.jetons(), this.ticks[line]
        for seat in members(this.seats):
            note = "R" if points >> seat & 1 else "★" if card >> seat & 1 else ""
            widgets.seat_column(canvas, seat, jetons[seat], ticks >> seat & 1, note)

    def hints(self) -> tuple[str, str]:
        game = self.game
        is_last = game.line + 1 == game.sheet.lines
        following = say(word.TOTAL) if is_last else "⏎ " + say(word.FEATURES + game.line + 1)
        return f"{say(word.EVERYONE)} {say(word.MENU)}", following


class Total(GameScreen):
    name = "total"

    def on_number(self, number: int) -> "Next":
        return self.do(playing.set_entry, bytes((SABOTAGE, number)))

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        jetons, seats = game.jetons(), game.this_round().seats
        best = leaders(jetons, seats)
        canvas.text(say(word.BEST), 0, 0)
        canvas.right(widgets.seat_list(best), 0)
        canvas.text(say(word.DRAWS_SURPRISE), 1, 10)
        canvas.right(widgets.seat_list(game.sheet.surprise(game.round)) or say(word.NOBODY), 10)
        for seat in members(seats):
            widgets.seat_column(canvas, seat, jetons[seat], None, " ♛" if best >> seat & 1 else "")

    def hints(self) -> tuple[str, str]:
        return say(word.SABOTAGE_KEYS), say(word.NEXT)


class Predictions(_Ticking):
    name = "predictions"

    def marked(self) -> int:
        sheet, round_ = self.game.sheet, self.game.round
        return sheet.predictors(round_, sheet.best(round_))

    def set_ticks(self, ticks: int) -> "Next":
        return self.do(playing.predict, ticks)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        canvas.text(say(word.BEST), 0, 0)
        canvas.right(widgets.seat_list(game.sheet.best(game.round)), 0)
        canvas.text(say(word.WHO_PREDICTED), 0, 10, BOLD)
        canvas.part(_SEATS, self._draw_seats)

    def _draw_seats(self, canvas: Canvas) -> None:
        game = self.game
        drawing, seats = game.sheet.drawing(game.round), game.this_round().seats
        ticks = game.sheet.predictors(game.round, leaders(drawing, seats))
        for seat in members(seats):
            ticked = ticks >> seat & 1
            widgets.seat_column(canvas, seat, drawing[seat] + PREDICTION_POINTS * ticked, ticked)

    def hints(self) -> tuple[str, str]:
        return say(word.EVERYONE), say(word.TO_SENTIER)
