"""The score sheet: what happened at the table. Every score is worked out from it.

Ticks and jetons go by seat, within a round. Squares go by pion, which is a place in `players`.
"""

from micropython import const

from companion.game.cards import LINES, STAR, lines_in_play
from companion.game.clock import Clock
from companion.game.plays import (
    ADJUSTMENT,
    BONUSES,
    CORBEILLE,
    RETOUCHE_CARD,
    RETOUCHE_POINTS,
    SABOTAGE,
    Play,
)
from companion.game.seats import NOBODY, SEATS, Player, leaders, members
from companion.game.steps import JUDGE, POINTAGE

PREDICTION_POINTS = const(3)
ANSWERS_KEPT = const(4)
MOST_PLAYERS = const(12)


class Round:
    def __init__(self, card: bytes, holders: bytes) -> None:
        self.card = self.dealt = card  # two objects once the box's own card is keyed in
        self.seat(holders)
        self.restarts = 0  # each deals another family of cousins
        self.clear()

    def seat(self, holders: bytes) -> None:
        """`holders` has the pion in each seat, or NOBODY."""
        self.holders = holders
        self.seats = sum([1 << seat for seat in SEATS if holders[seat] != NOBODY])

    def clear(self) -> None:
        self.reached = POINTAGE  # its furthest step
        self.clocks: list[Clock] = []  # see `flow.Game.clock`
        self.flipper = NOBODY
        self.ticks = bytearray(LINES)
        self.answers = b""  # pairs, newest first: the best drawings, and who predicted them

    def is_judged(self) -> bool:
        return self.reached >= JUDGE


class Sheet:
    def __init__(self, serial: int, level: int, players: list[Player], rounds: list[Round]) -> None:
        self.serial = serial  # tells two like games of one device apart
        self.level = level
        self.lines = lines_in_play(level)
        self.players = players
        self.rounds = rounds
        self.plays: list[Play] = []  # in the order they were entered
        self.length = len(rounds)  # fewer once the table finishes early
        self.own_cards = False  # the animateur keys in the box's Pointage cards
        self.cousins = 0  # the seed of our own faces, or 0 for the box's Personnage cards
        self.day = 0  # since 1 January 2000, or 0 if unknown

    def holder(self, round_: int, seat: int) -> Player:
        """An empty seat gives a guest."""
        pion = self.rounds[round_].holders[seat]
        return Player(seat) if pion == NOBODY else self.players[pion]

    def last_seat(self, pion: int) -> int:
        """In the rounds that count. A seat given and left between two rounds was never held."""
        for this in reversed(self.rounds[: self.length]):
            holders = list(this.holders)
            if pion in holders:
                return holders.index(pion)
        return self.players[pion].seat

    def own_lines(self, round_: int) -> list[int]:
        """By seat: how many lines it is judged on."""
        lines, players = self.lines, self.players
        return [
            lines if pion == NOBODY else min(lines, players[pion].lines)
            for pion in self.rounds[round_].holders
        ]

    def judged_on(self, round_: int, line: int) -> int:
        """The seats whose line it is."""
        seats, lines = self.rounds[round_].seats, self.own_lines(round_)
        return sum([1 << seat for seat in members(seats) if line < lines[seat]])

    def has(self, kind: int, round_: int, line: int) -> list[Play]:
        """The Retouches or the Corbeilles of a line."""
        return [p for p in self.plays if p.kind == kind and p.round == round_ and p.line == line]

    def earned(self, round_: int) -> tuple[list[int], bytearray, list[int]]:
        """Each seat's points before any weighting, the lines' values, and the Sabotages."""
        this, lines = self.rounds[round_], self.own_lines(round_)
        paid, values = bytearray(this.ticks), bytearray(this.card[: self.lines])
        points, setbacks = [0] * len(SEATS), [0] * len(SEATS)
        for play in self.plays:
            if play.round != round_:
                continue
            if play.kind == RETOUCHE_POINTS:
                paid[play.line] |= 1 << play.seats[0]
            elif play.kind == CORBEILLE:
                values[play.line] = 0
            elif play.kind == SABOTAGE:
                for victim in play.seats:
                    setbacks[victim] += 1
        for line in range(self.lines):
            for seat in members(paid[line] & this.seats):
                if line < lines[seat]:
                    points[seat] += values[line]
        return points, values, setbacks

    def drawing(self, round_: int) -> list[int]:
        """Jetons after the drawing points and Sabotage."""
        jetons, values, setbacks = self.earned(round_)
        this = self.rounds[round_]
        for seat in members(this.seats):
            lines = self.players[this.holders[seat]].lines
            if lines < self.lines:
                jetons[seat] = weighted(jetons[seat], sum(values[:lines]), sum(values))
            if setbacks[seat]:
                jetons[seat] = max(0, jetons[seat] - setbacks[seat])
        return jetons

    def best(self, round_: int) -> int:
        return leaders(self.drawing(round_), self.rounds[round_].seats)

    def surprise(self, round_: int) -> int:
        """The seats that draw a Surprise card."""
        this = self.rounds[round_]
        star = this.card[STAR]
        if star >= self.lines or self.has(CORBEILLE, round_, star):
            return 0
        winners = this.ticks[star]
        for play in self.has(RETOUCHE_CARD, round_, star):
            winners |= 1 << play.seats[0]
        return winners & self.judged_on(round_, star)

    def answer(self, round_: int, best: int) -> int | None:
        """The ticks that were given for exactly these best drawings."""
        answers = self.rounds[round_].answers
        for at in range(0, len(answers), 2):
            if answers[at] == best:
                return answers[at + 1]
        return None

    def predictors(self, round_: int, best: int) -> int:
        """Until the table says, those who named drawings that are all still among the best."""
        this, group = self.rounds[round_], self.answer(round_, best)
        if group is None:
            group = this.seats if best == this.seats else 0
            for at in range(0, len(this.answers), 2):
                if not this.answers[at] & ~best:
                    group |= this.answers[at + 1]
        return group & this.seats

    def predict(self, round_: int, best: int, predictors: int) -> None:
        old, answers = self.rounds[round_].answers, bytes((best, predictors))
        for at in range(0, len(old), 2):
            if old[at] != best:
                answers += old[at : at + 2]
        self.rounds[round_].answers = answers[: 2 * ANSWERS_KEPT]

    def jetons(self, round_: int) -> list[int]:
        """Jetons after the predictions."""
        jetons = self.drawing(round_)
        for seat in members(self.predictors(round_, leaders(jetons, self.rounds[round_].seats))):
            jetons[seat] += PREDICTION_POINTS
        return jetons

    def bonuses(self, round_: int) -> list[int]:
        """By seat: the squares won by a round's Bonus cards."""
        squares = [0] * len(SEATS)
        for play in self.plays:
            if play.round == round_ and play.kind in BONUSES:
                squares[play.seats[0]] += play.squares()
        return squares

    def adjustments(self) -> list[int]:
        """By pion: the squares that owe nothing to a round, a latecomer's start included."""
        squares = [player.start for player in self.players]
        for play in self.plays:
            if play.kind == ADJUSTMENT:
                squares[play.pion] += play.number
        return squares

    def squares(self, rounds: int) -> list[int]:
        """By pion, after that many rounds. No pion stands behind the start."""
        squares = self.adjustments()
        for round_ in range(rounds):
            this, jetons, bonuses = self.rounds[round_], self.jetons(round_), self.bonuses(round_)
            for seat in members(this.seats):
                squares[this.holders[seat]] += jetons[seat] + bonuses[seat]
        return [max(0, square) for square in squares]

    def pions_of(self, rounds: list[Round]) -> list[int]:
        """Those seated in these rounds, or ever moved by hand."""
        pions = {play.pion for play in self.plays if play.kind == ADJUSTMENT}
        for this in rounds:
            pions.update(this.holders)
        return sorted(pions - {NOBODY})

    def facts(self) -> list[object]:
        """All that a result depends on, to tell whether it has changed."""
        rounds = [b"".join((r.holders, r.card, bytes(r.ticks), r.answers)) for r in self.rounds]
        players = [(player.person, player.lines, player.start) for player in self.players]
        return [self.length, rounds, players, list(self.plays)]

    def ranked(self) -> list[int]:
        """A leaver too. Whoever was only seated for a round that was not played is not."""
        return self.pions_of(self.rounds[: self.length])


def weighted(points: int, own: int, full: int) -> int:
    """A child's perfect `own` is worth anyone's perfect `full`. Halves round up."""
    return (2 * points * full + own) // (2 * own) if own else 0
