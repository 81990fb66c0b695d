"""A game: its score sheet, the place reached in it, and the ways forward and back."""

from micropython import const

from companion.game import steps
from companion.game.cards import NO_STAR, STAR, blank
from companion.game.settings import Settings
from companion.game.sheet import Round, Sheet

NOBODY = const(8)
DELETED = const(1)  # in `Game.filed`
MIXING_SECONDS = const(15)  # to hide and mix the cards, when the last minute starts by itself
_CANCEL_MS = const(5000)


class Game:
    def __init__(
        self, sheet: Sheet, round_: int = 0, step: int = steps.POINTAGE, line: int = 0
    ) -> None:
        self.sheet, self.round = sheet, round_
        self.entry = b""  # an unconfirmed play: see `entry.py`
        self.home: tuple[int, ...] = ()  # the place to come back to, while another is visited
        self.filed = 0  # the mark of its result in the history, if it has one there
        self.confirmed = 0  # the same, once it has been seen there
        self.go(step, line)

    def this_round(self) -> Round:
        return self.sheet.rounds[self.round]

    def rounds_counted(self) -> int:
        """Pions count only up to the place shown."""
        return self.round + (self.step >= steps.SENTIER)

    def pions(self) -> list[int]:
        return self.sheet.pions(self.rounds_counted())

    def jetons(self) -> list[int]:
        if self.step >= steps.PREDICTIONS:
            return self.sheet.jetons(self.round)
        return self.sheet.drawing(self.round)

    def is_last_round(self) -> bool:
        return self.round + 1 == self.sheet.length

    def is_begun(self) -> bool:
        return self.round > 0 or any(this.reached > steps.POINTAGE for this in self.sheet.rounds)

    def clock(self, step: int) -> list[int]:
        """A step's clock: its length in seconds, 0 until it starts, and its milliseconds left.

        The round keeps it, so leaving and coming back gives no time back.
        """
        clocks = self.this_round().clocks
        if clocks and steps.OBSERVE <= step <= steps.LAST_MINUTE:
            return clocks[step - steps.OBSERVE]
        return [0, 0]

    def clock_runs(self) -> bool:
        return self.timer[1] > 0 and not self.paused

    def seconds(self) -> int:
        return (self.timer[1] + 999) // 1000

    def go(self, step: int, line: int = 0) -> None:
        self.step, self.line, self.paused = step, line, False
        self.timer = self.clock(step)  # the one in view
        this = self.this_round()
        this.reached = max(this.reached, min(step, steps.SENTIER))
        if step >= steps.JUDGE:
            this.clocks = []

    def run_clock(self, step: int, seconds: int) -> None:
        """Goes to a step, and starts its clock unless it has been started before."""
        this = self.this_round()
        this.clocks = this.clocks or [[0, 0], [0, 0], [0, 0]]
        self.go(step)
        if not self.timer[0]:
            self.timer[:] = [seconds, seconds * 1000]

    def open_round(self, round_: int) -> None:
        self.round = round_
        this = self.this_round()
        if self.sheet.own_cards and this.card is this.dealt and this.reached == steps.POINTAGE:
            this.card = blank()
        self.go(steps.CARD if this.card[STAR] == NO_STAR else steps.POINTAGE)

    def has_run_out(self) -> bool:
        """The last minute."""
        length_s, ms_left = self.clock(steps.LAST_MINUTE)
        return length_s > 0 and not ms_left

    def flip(self, seat: int, settings: Settings) -> None:
        this = self.this_round()
        self.timer[1] = 0
        if not self.clock(steps.LAST_MINUTE)[0]:
            this.flipper, this.reached = seat, steps.DRAW
        self.run_clock(steps.LAST_MINUTE, settings.drawing_s)

    def forward(self, settings: Settings) -> None:
        step, reached = self.step, self.this_round().reached
        if step in (steps.CARD, steps.JUDGE) and self.line + 1 < self.sheet.lines:
            self.line += 1
        elif step == steps.POINTAGE and reached <= steps.OBSERVE:
            self.run_clock(steps.OBSERVE, settings.observation_s)
        elif step == steps.POINTAGE:
            self.go(min(reached, steps.PREDICT))
        elif step == steps.OBSERVE:
            mixing = settings.auto_flip and reached < steps.DRAW
            self.run_clock(steps.DRAW, MIXING_SECONDS if mixing else 0)
        elif step == steps.DRAW:
            self.go(steps.PREDICT)
        elif step == steps.SENTIER and not self.is_last_round():
            self.open_round(self.round + 1)
        else:
            self.go(step + 1)

    def back(self) -> None:
        """Changes no score."""
        step, this, last_line = self.step, self.this_round(), self.sheet.lines - 1
        length_s, ms_left = self.timer
        if step == this.reached != steps.DRAW and ms_left > max(0, length_s * 1000 - _CANCEL_MS):
            self.timer[:] = [0, 0]  # it was started by mistake
            this.reached = step - 1
        if self.line:
            self.line -= 1
        elif step == steps.POINTAGE and this.card is not this.dealt:
            self.go(steps.CARD, last_line)
        elif step <= steps.POINTAGE:
            self.round -= 1
            self.go(steps.SENTIER)
        elif step == steps.PREDICT and this.is_judged():
            self.go(steps.POINTAGE)
        elif step in (steps.DRAW, steps.PREDICT) and not self.clock(step - 1)[1]:
            self.go(step - 2)
        else:
            self.go(step - 1, last_line if step == steps.TOTAL else 0)

    def visit(self, round_: int, step: int, line: int = 0) -> None:
        self.home = self.home or (self.round, self.step, self.line)
        self.round = round_
        self.go(step, line)

    def come_back(self) -> None:
        self.round, step, line = self.home
        self.home = ()
        self.go(step, line)
        self.paused = True
        self.ask_again()

    def unanswered(self) -> int | None:
        """The first round behind us whose best drawings have changed since its predictions."""
        round_, step, _ = self.home or (self.round, self.step, 0)
        for earlier in range(round_ + (step > steps.PREDICTIONS)):
            is_judged = self.sheet.rounds[earlier].is_judged()
            if is_judged and self.sheet.answer(earlier, self.sheet.best(earlier)) is None:
                return earlier
        return None

    def ask_again(self) -> None:
        """After a correction. A visit asks when it ends."""
        round_ = None if self.home else self.unanswered()
        if round_ is not None:
            self.visit(round_, steps.PREDICTIONS)
