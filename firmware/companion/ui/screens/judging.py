"""From the pens going down to the last line judged."""

from companion.game import cards, outcomes, sheet
from companion.game.commands import playing
from companion.game.seats import members
from companion.ui import labels, widgets
from companion.ui.art import pictures
from companion.ui.canvas import SELF_CLEARING, Canvas
from companion.ui.font import BOLD, SMALL
from companion.ui.screens.base import GameScreen, SeatScreen, toggled
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next


class Predict(GameScreen):
    name = "predict"

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, say(word.PREDICT), self.round_label())
        canvas.lines(say(word.PREDICT_STEPS), 0, 12)

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.JUDGE)


class Judge(SeatScreen):
    name = "judge"

    def marked(self) -> int:
        game = self.game
        return game.this_round().ticks[game.line] & game.sheet.judged_on(game.round, game.line)

    def on_number(self, number: int) -> "Next":
        return self._toggle(1 << number)

    def on_all(self) -> "Next":
        game = self.game
        return self._toggle(self.shown() & game.sheet.judged_on(game.round, game.line))

    def _toggle(self, group: int) -> "Next":
        game = self.game
        if not group:
            return self.refuse(outcomes.NOT_THEIR_LINE)
        self.do(playing.tick, game.line, toggled(self.marked(), group))
        if min(game.sheet.party.lines) < game.sheet.lines and not self.status.message:
            self._explain_weight(group & self.marked())
        return None

    def _explain_weight(self, ticked: int) -> None:
        game = self.game
        points, values, _ = game.sheet.earned(game.round)
        for seat in members(ticked):
            own = sum(values[: game.sheet.party.lines[seat]])
            if own < sum(values):
                worth = game.sheet.weighted(points[seat], values, seat)
                name = SMALL.fit(labels.name(self.engine, seat), 24)
                self.status.tell(say(word.WEIGHTED, name, points[seat], own, worth, sum(values)))

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        line, card = game.line, game.this_round().card
        binned, value = game.sheet.played(sheet.CORBEILLE, game.round, line), card[line]
        worth = ("★" if card[cards.STAR] == line else "") + say(word.POINTS + (value > 1), value)
        canvas.picture(pictures.ICONS[line], 0, 0)
        canvas.text(say(word.FEATURES + line), 14, 0, BOLD)
        canvas.right("✗" if binned else worth, 0, SMALL, 91)
        canvas.right(self.round_label(), 0)
        canvas.text(say(word.BINNED if binned else word.QUESTIONS + line), 0, 10)
        self.draw_names(canvas)
        canvas.part(SELF_CLEARING, self._draw_seats)

    def _draw_seats(self, canvas: Canvas) -> None:
        game = self.game
        played, round_, line = game.sheet, game.round, game.line
        points = played.played(sheet.RETOUCHE_POINTS, round_, line)
        card = played.played(sheet.RETOUCHE_CARD, round_, line)
        jetons, ticks = game.jetons(), game.this_round().ticks[line]
        for seat in members(self.shown()):
            if line < played.party.lines[seat]:
                note = "R" * (points >> seat & 1) + "★" * (card >> seat & 1)
                self.draw_score(canvas, seat, jetons[seat], ticks >> seat & 1, note)
            else:
                self.draw_score(canvas, seat, jetons[seat], None, say(word.SITS_OUT))

    def hints(self) -> tuple[str, str]:
        game = self.game
        is_last = game.line + 1 == game.sheet.lines
        following = say(word.TOTAL) if is_last else "⏎ " + say(word.FEATURES + game.line + 1)
        other = "①=⑤" if self.first else say(word.MENU)
        return f"{say(word.EVERYONE)} {other}", self.onward(following)
