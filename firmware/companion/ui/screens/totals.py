"""The drawings' total, and the predictions."""

from companion.game import sheet
from companion.game.commands import playing
from companion.game.seats import leaders, members
from companion.ui import labels, widgets
from companion.ui.canvas import SELF_CLEARING, WIDTH, Canvas
from companion.ui.font import SMALL
from companion.ui.screens.base import SeatScreen, toggled
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next


def _draw_best(screen: SeatScreen, canvas: Canvas, key: int, best: int) -> None:
    room = WIDTH - 3 - SMALL.width(say(key, "") + screen.round_label())
    tied = best == screen.seats()
    canvas.text(
        say(key, say(word.ALL_TIED) if tied else labels.who(screen.engine, best, room)), 0, 0
    )
    canvas.right(screen.round_label(), 0)


class Total(SeatScreen):
    name = "total"

    def on_number(self, number: int) -> "Next":
        return self.do(playing.set_entry, bytes((sheet.SABOTAGE, number)))

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        jetons, surprise = game.jetons(), game.sheet.surprise(game.round)
        points, values, setbacks = game.sheet.earned(game.round)
        best = leaders(jetons, self.seats())
        canvas.between()
        _draw_best(self, canvas, word.BEST, best)
        canvas.text(say(word.DRAWS_SURPRISE if surprise else word.NO_SURPRISE), 0, 10)
        self.draw_names(canvas)
        for seat in members(self.shown()):
            note = "♛" * (best >> seat & 1) + "★" * (surprise >> seat & 1)
            own = sum(values[: game.sheet.party.lines[seat]])
            if setbacks[seat]:
                note += f" -{setbacks[seat]}"
            elif own < sum(values):
                note += f"{points[seat]}/{own}"
            widgets.seat_score(canvas, seat, jetons[seat], None, note)

    def hints(self) -> tuple[str, str]:
        return say(word.SABOTAGE_KEYS), self.onward("⏎")


class Predictions(SeatScreen):
    name = "predictions"

    def begin(self) -> None:
        super().begin()
        game = self.game
        self._score()
        is_new = game.sheet.answer(game.round, self._best) is None
        self._has_changed = is_new and bool(game.this_round().answers)
        if self._has_changed and not self.status.message:
            self.status.tell(say(word.ASKED_AGAIN))

    def _score(self) -> None:
        """Whatever changes the drawings' scores has the whole screen drawn again."""
        self._drawing = self.game.sheet.drawing(self.game.round)
        self._best = leaders(self._drawing, self.seats())

    def marked(self) -> int:
        return self.game.sheet.predictors(self.game.round, self._best)

    def on_number(self, number: int) -> "Next":
        return self.do(playing.predict, toggled(self.marked(), 1 << number))

    def on_all(self) -> "Next":
        return self.do(playing.predict, toggled(self.marked(), self.shown()))

    def draw(self, canvas: Canvas) -> None:
        self._score()
        _draw_best(self, canvas, word.NEW_BEST if self._has_changed else word.BEST, self._best)
        canvas.text(say(word.WHO_PREDICTED), 0, 10)
        self.draw_names(canvas)
        canvas.part(SELF_CLEARING, self._draw_seats)

    def _draw_seats(self, canvas: Canvas) -> None:
        drawing, ticks = self._drawing, self.marked()
        for seat in members(self.shown()):
            ticked = ticks >> seat & 1
            jeton = drawing[seat] + sheet.PREDICTION_POINTS * ticked
            self.draw_score(canvas, seat, jeton, ticked)

    def hints(self) -> tuple[str, str]:
        return say(word.EVERYONE) + " ①=⑤" * bool(self.first), self.onward(say(word.TO_SENTIER))
