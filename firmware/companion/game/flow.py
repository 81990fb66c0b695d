"""A game: its score sheet, the place reached in it, and the ways forward and back."""

from micropython import const

from companion.game.cards import NO_STAR, ROUNDS, STAR
from companion.game.settings import Settings
from companion.game.sheet import ADJUSTMENT, BONUS, CORBEILLE, Play, Round, Sheet

# The steps of a round, in order. Saved games hold these numbers.
CARD = const(0)
POINTAGE = const(1)
OBSERVE = const(2)
DRAW = const(3)
LAST_MINUTE = const(4)
PREDICT = const(5)
JUDGE = const(6)
TOTAL = const(7)
PREDICTIONS = const(8)
SENTIER = const(9)
PODIUM = const(10)

NOBODY = const(4)
MIXING_SECONDS = const(15)  # to hide and mix the cards, when the last minute starts by itself


class Game:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.line = 0
        self.flipper = NOBODY
        self.entry = b""  # an unconfirmed play: see `entry.py`
        self.open_round(0)

    def this_round(self) -> Round:
        return self.sheet.rounds[self.round]

    def rounds_counted(self) -> int:
        """Pions count only up to the place shown."""
        return self.round + (self.step >= SENTIER)

    def pions(self) -> list[int]:
        return self.sheet.pions(self.rounds_counted())

    def jetons(self) -> list[int]:
        if self.step >= PREDICTIONS:
            return self.sheet.jetons(self.round)
        return self.sheet.drawing(self.round)

    def entrants(self) -> int:
        return self.sheet.entrants(self.round + 1)

    def is_last_round(self) -> bool:
        return self.round + 1 == self.sheet.length

    def go(self, step: int, seconds: int = 0, line: int = 0) -> None:
        self.step = step
        self.line = line
        self.length_s = seconds
        self.ms_left = seconds * 1000
        self.paused = False

    def open_round(self, round_: int) -> None:
        self.round = round_
        keying = self.sheet.own_cards and not self.this_round().judged
        self.go(CARD if keying else POINTAGE)

    def clock_runs(self) -> bool:
        return self.ms_left > 0 and not self.paused

    def seconds(self) -> int:
        return (self.ms_left + 999) // 1000

    def pause(self) -> None:
        self.paused = self.ms_left > 0

    def flip(self, seat: int, settings: Settings) -> None:
        self.flipper = seat
        self.go(LAST_MINUTE, settings.drawing_s)

    def time_up(self, settings: Settings) -> None:
        if self.step == DRAW:
            self.flip(NOBODY, settings)
        else:
            self.forward(settings)

    def forward(self, settings: Settings) -> None:
        step, sheet = self.step, self.sheet
        if step in (CARD, JUDGE) and self.line + 1 < sheet.lines:
            self.line += 1
        elif step == CARD and self.this_round().card[STAR] == NO_STAR:
            self.line = 0
        elif step == POINTAGE and not self.this_round().judged:
            self.go(OBSERVE, settings.observation_s)
        elif step == OBSERVE:
            self.go(DRAW, MIXING_SECONDS if settings.auto_flip else 0)
        elif step in (POINTAGE, DRAW):
            self.go(PREDICT)
        elif step == SENTIER and not self.is_last_round():
            self.open_round(self.round + 1)
        elif step != PODIUM:
            if step == PREDICT:
                self.this_round().judged = True
            elif step == PREDICTIONS:
                best = sheet.best(self.round)
                sheet.predict(self.round, best, sheet.predictors(self.round, best))
            self.go(step + 1)

    def back(self) -> bool:
        """Moves back and changes nothing. False at the very start."""
        step, last_line = self.step, self.sheet.lines - 1
        if step in (CARD, JUDGE) and self.line:
            self.line -= 1
        elif step == POINTAGE and self.sheet.own_cards:
            self.go(CARD, line=last_line)
        elif step <= POINTAGE:
            if not self.round:
                return False
            self.round -= 1
            self.go(SENTIER)
        elif step == DRAW or (step == PREDICT and self.this_round().judged):
            self.go(POINTAGE)
        elif step == PREDICT:
            self.go(DRAW)
        else:
            self.go(step - 1, line=last_line if step == TOTAL else 0)
        return True

    def restart_round(self) -> None:
        self.sheet.clear_round(self.round)
        self.go(POINTAGE)

    def finish_early(self) -> None:
        """The dropped rounds stay on the sheet, so that this can be taken back."""
        self.sheet.length = self.rounds_counted()
        self.round = self.sheet.length - 1
        self.go(PODIUM)

    def play_on(self) -> None:
        self.sheet.length = ROUNDS
        if self.step == PODIUM:
            self.open_round(self.round + 1)

    def record(self, play: Play) -> None:
        self.sheet.plays.append(play)
        self._ask_again_if_stale()

    def take_back(self, play: Play) -> None:
        self.sheet.plays.remove(play)
        self._ask_again_if_stale()

    def last_play(self) -> Play | None:
        """What "undo" would take back: the latest play nearby, and on a line, that line's."""
        nearby = [play for play in self.sheet.plays if self._is_nearby(play)]
        here = [play for play in nearby if play.kind <= CORBEILLE and play.value == self.line]
        if self.step == JUDGE and here:
            nearby = [play for play in nearby if play in here or play.kind == ADJUSTMENT]
        return nearby[-1] if nearby else None

    def _is_nearby(self, play: Play) -> bool:
        """Others are reached by going to them, so that nothing is undone out of sight."""
        if play.round == self.round:
            return play.kind < BONUS or self.step >= SENTIER
        just_played = play.kind >= BONUS and self.step <= POINTAGE
        return play.round == self.round - 1 and (just_played or play.kind == ADJUSTMENT)

    def _ask_again_if_stale(self) -> None:
        answered = self.this_round().predicted_best
        if self.step > PREDICTIONS and answered != self.sheet.best(self.round):
            self.go(PREDICTIONS)
