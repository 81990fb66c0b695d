"""From the pens going down to the predictions."""

from companion.game.cards import EXTRA, STAR
from companion.game.seats import leaders, members
from companion.game.sheet import PREDICTION_POINTS, RETOUCHE_CARD, RETOUCHE_POINTS, SABOTAGE
from companion.ui import art, widgets
from companion.ui.canvas import Canvas
from companion.ui.font import BOLD
from companion.ui.screens.base import GameScreen, toggled

_SEATS = (0, 21, 128, 32)


class Predict(GameScreen):
    name = "predict"

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, self.ui.words.PREDICT)
        canvas.lines(self.ui.words.PREDICT_STEPS, 0, 12)

    def hints(self) -> tuple[str, str]:
        return self.ui.words.BACK, self.ui.words.JUDGE


class _Ticking(GameScreen):
    def on_number(self, number: int) -> None:
        if self.is_seated(number):
            self.set_ticks(toggled(self.ui, self.marked(), 1 << number))
            self.ui.note_tick()

    def on_all(self) -> None:
        self.set_ticks(toggled(self.ui, self.marked(), self.game.this_round().seats))
        self.ui.note_tick()

    def set_ticks(self, ticks: int) -> None:
        raise NotImplementedError


class Judge(_Ticking):
    name = "judge"

    def marked(self) -> int:
        this = self.game.this_round()
        return this.ticks[self.game.line] & this.seats

    def set_ticks(self, ticks: int) -> None:
        game = self.game
        game.this_round().ticks[game.line] = ticks

    def draw(self, canvas: Canvas) -> None:
        game, words = self.game, self.ui.words
        sheet, line, this = game.sheet, game.line, game.this_round()
        binned, value = sheet.corbeille(game.round, line), this.card[line]
        canvas.picture(art.LARGE_ICONS[line], 0, 0)
        canvas.text(f"{line + 1}/{sheet.lines} {words.FEATURES[line]}", 26, 0, BOLD)
        worth = (words.POINTS if value > 1 else words.POINT).format(value)
        canvas.right("✗" if binned else ("★" if this.card[STAR] == line else "") + worth, 0)
        canvas.text(words.BINNED if binned else words.QUESTIONS[max(0, line + 1 - EXTRA)], 26, 10)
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
        game, words = self.game, self.ui.words
        is_last = game.line + 1 == game.sheet.lines
        following = words.TOTAL if is_last else "⏎ " + words.FEATURES[game.line + 1]
        return f"{words.EVERYONE} {words.MENU}", following


class Total(GameScreen):
    name = "total"

    def on_number(self, number: int) -> None:
        if self.is_seated(number):
            self.game.entry = bytes((SABOTAGE, number))

    def draw(self, canvas: Canvas) -> None:
        game, words = self.game, self.ui.words
        jetons, seats = game.jetons(), game.this_round().seats
        best = leaders(jetons, seats)
        canvas.text(words.BEST, 0, 0)
        canvas.right(widgets.seat_list(best), 0)
        canvas.text(words.DRAWS_SURPRISE, 1, 10)
        canvas.right(widgets.seat_list(game.sheet.surprise(game.round)) or words.NOBODY, 10)
        for seat in members(seats):
            widgets.seat_column(canvas, seat, jetons[seat], None, " ♛" if best >> seat & 1 else "")

    def hints(self) -> tuple[str, str]:
        return self.ui.words.SABOTAGE_KEYS, self.ui.words.NEXT


class Predictions(_Ticking):
    name = "predictions"

    def marked(self) -> int:
        sheet, round_ = self.game.sheet, self.game.round
        return sheet.predictors(round_, sheet.best(round_))

    def set_ticks(self, ticks: int) -> None:
        sheet, round_ = self.game.sheet, self.game.round
        sheet.predict(round_, sheet.best(round_), ticks)

    def on_ok(self) -> None:
        super().on_ok()
        self.ui.move_pions()

    def draw(self, canvas: Canvas) -> None:
        game, words = self.game, self.ui.words
        canvas.text(words.BEST, 0, 0)
        canvas.right(widgets.seat_list(game.sheet.best(game.round)), 0)
        canvas.text(words.WHO_PREDICTED, 0, 10, BOLD)
        canvas.part(_SEATS, self._draw_seats)

    def _draw_seats(self, canvas: Canvas) -> None:
        game = self.game
        drawing, seats = game.sheet.drawing(game.round), game.this_round().seats
        ticks = game.sheet.predictors(game.round, leaders(drawing, seats))
        for seat in members(seats):
            ticked = ticks >> seat & 1
            widgets.seat_column(canvas, seat, drawing[seat] + PREDICTION_POINTS * ticked, ticked)

    def hints(self) -> tuple[str, str]:
        return self.ui.words.EVERYONE, self.ui.words.TO_SENTIER
