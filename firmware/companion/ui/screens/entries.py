"""Plays being keyed in. What has been keyed so far is part of the saved game."""

from companion.game import cards, entry, sheet
from companion.game.commands import playing
from companion.game.seats import members
from companion.ui import labels, tunes, widgets
from companion.ui.canvas import Canvas
from companion.ui.font import LARGE
from companion.ui.screens.base import SeatScreen
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next


class _Entry(SeatScreen):
    opening_keys = 2  # how many bytes the entry has when its screen opens

    def on_number(self, number: int) -> "Next":
        self.status.tune = tunes.TICK
        return self.do(playing.set_entry, self.game.entry + bytes((number,)))

    def on_back(self) -> "Next":
        keys = self.game.entry
        return self.do(playing.set_entry, keys[:-1] if len(keys) > self.opening_keys else b"")

    def choose_a_seat(self, reminder: int) -> "Next":
        """OK, while a seat is still wanted."""
        return self.turn() if self.hidden() else self.explain(reminder)

    def draw_seats(self, canvas: Canvas, scores: list[int]) -> None:
        self.draw_names(canvas)
        for seat in members(self.shown()):
            widgets.seat_score(canvas, seat, scores[seat], None)

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), self.other_four() if self.hidden() else ""


class Retouche(_Entry):
    name = "retouche"

    def on_ok(self) -> "Next":
        if self.game.entry[2:]:
            return self.explain(word.CHOOSE_A_NUMBER)
        return self.choose_a_seat(word.CHOOSE_A_PLAYER)

    def on_number(self, number: int) -> "Next":
        game = self.game
        line, chosen = game.entry[1], game.entry[2:]
        if chosen and number % 4 > sheet.RETOUCHE_CARD:
            return self.on_ok()
        if chosen:  # the two keys are the two kinds
            return self.do(playing.play, number % 4, chosen[0], line)
        if line == game.this_round().card[cards.STAR]:
            return super().on_number(number)
        return self.do(playing.play, sheet.RETOUCHE_POINTS, number, line)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        line, chosen = game.entry[1], game.entry[2:]
        widgets.title(
            canvas, f"{say(word.RETOUCHE)}, {say(word.FEATURES + line)}", self.round_label()
        )
        if chosen:
            canvas.lines(say(word.POINTS_OR_CARD, labels.name(self.engine, chosen[0])), 0, 13, 13)
        else:
            canvas.text(say(word.FOR_WHOM), 0, 10)
            self.draw_seats(canvas, game.sheet.drawing(game.round))

    def hints(self) -> tuple[str, str]:
        return (say(word.BACK), "") if self.game.entry[2:] else super().hints()


class Sabotage(_Entry):
    name = "total"

    def begin(self) -> None:
        self.turn_to(1 << self.game.entry[-1])

    def on_number(self, number: int) -> "Next":
        return self.explain(word.TWO_IS_ALL) if self.game.entry[2:] else super().on_number(number)

    def on_ok(self) -> "Next":
        if not self.game.entry[2:]:
            return self.choose_a_seat(word.ONE_MORE_VICTIM)
        return self.do(playing.play, sheet.SABOTAGE, *self.game.entry[1:])

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        jetons, victims = game.jetons(), list(game.entry[1:])
        widgets.title(canvas, say(word.SABOTAGE), self.round_label())
        if len(victims) > 1:
            names = labels.who(self.engine, 1 << victims[0] | 1 << victims[1], 70)
            canvas.text(say(word.VICTIMS + (victims[0] == victims[1]), names), 0, 10)
        else:
            canvas.text(say(word.SECOND_VICTIM), 0, 10)
        self.draw_names(canvas)
        for seat in members(self.shown()):
            lost = victims.count(seat)
            widgets.seat_score(
                canvas, seat, max(0, jetons[seat] - lost), None, f"-{lost}" * bool(lost)
            )

    def hints(self) -> tuple[str, str]:
        return (say(word.BACK), say(word.CONFIRM)) if self.game.entry[2:] else super().hints()


class Bonus(_Entry):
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
        return super().on_number(number) if self.game.entry[1:] else _Entry.on_number(self, number)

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
        return _Entry.hints(self)
