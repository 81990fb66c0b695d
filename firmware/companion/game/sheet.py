"""The score sheet: what happened at the table. Every score is worked out from it."""

from micropython import const

from companion.game.cards import LINES, STAR, lines_in_play
from companion.game.seats import SEATS, Party, leaders, members
from companion.game.steps import JUDGE, POINTAGE

PREDICTION_POINTS = const(3)
LARGEST_MOVE = const(99)
ANSWERS_KEPT = const(4)

# Kinds of play, and what each keeps in `value`. Saved games hold these numbers.
RETOUCHE_POINTS = const(0)  # the line
RETOUCHE_CARD = const(1)  # the line
CORBEILLE = const(2)  # the line
SABOTAGE = const(3)  # the second victim
BONUS = const(4)  # the card's number
DOUBLED_BONUS = const(5)  # the card's number, before doubling
ADJUSTMENT = const(6)  # squares, forwards or backwards. It belongs to the game, not to its round


class Play:
    """A Surprise card that changes a score, or a pion moved by hand."""

    def __init__(self, kind: int, round_: int, seat: int, value: int) -> None:
        self.kind = kind
        self.round = round_
        self.seat = seat
        self.value = value

    def squares(self) -> int:
        """How far a Bonus or an adjustment moves its pion."""
        return self.value * 2 if self.kind == DOUBLED_BONUS else self.value


class Round:
    def __init__(self, card: bytes, seats: int) -> None:
        self.card = self.dealt = card  # two objects once the box's own card is keyed in
        self.seats = seats
        self.restarts = 0
        self.clear()

    def clear(self) -> None:
        self.reached = POINTAGE  # its furthest step
        self.clocks: list[list[int]] = []  # see `flow.Game.clock`
        self.flipper = len(SEATS)  # nobody
        self.ticks = bytearray(LINES)
        self.answers = b""  # pairs, newest first: the best drawings, and who predicted them

    def is_judged(self) -> bool:
        return self.reached >= JUDGE


class Sheet:
    def __init__(self, serial: int, level: int, party: Party, rounds: list[Round]) -> None:
        self.serial = serial  # tells two like games of one device apart
        self.level = level
        self.lines = lines_in_play(level)
        self.party = party
        self.rounds = rounds
        self.plays: list[Play] = []  # in the order they were entered
        self.length = len(rounds)  # fewer once the table finishes early
        self.own_cards = False  # the animateur keys in the box's Pointage cards
        self.cousins = 0  # the seed of our own faces, or 0 for the box's Personnage cards
        self.day = 0  # since 1 January 2000, or 0 if unknown

    def judged_on(self, round_: int, line: int) -> int:
        """The seats whose line it is."""
        seats, lines = self.rounds[round_].seats, self.party.lines
        if line < min(lines):
            return seats
        return sum([1 << seat for seat in members(seats) if line < lines[seat]])

    def played(self, kind: int, round_: int, line: int) -> int:
        """The seats that have this Retouche on a line. For a Corbeille, 1."""
        group = 0
        for play in self.plays:
            if play.kind == kind and play.round == round_ and play.value == line:
                group |= 1 << play.seat
        return group

    def earned(self, round_: int) -> tuple[list[int], bytearray, list[int]]:
        """Each seat's points before any weighting, the lines' values, and the Sabotages."""
        this, lines = self.rounds[round_], self.party.lines
        paid, values = bytearray(this.ticks), bytearray(this.card[: self.lines])
        points, setbacks = [0] * len(SEATS), [0] * len(SEATS)
        for play in self.plays:
            if play.round != round_:
                continue
            if play.kind == RETOUCHE_POINTS:
                paid[play.value] |= 1 << play.seat
            elif play.kind == CORBEILLE:
                values[play.value] = 0
            elif play.kind == SABOTAGE:
                setbacks[play.seat] += 1
                setbacks[play.value] += 1
        for line in range(self.lines):
            for seat in members(paid[line] & this.seats):
                if line < lines[seat]:
                    points[seat] += values[line]
        return points, values, setbacks

    def weighted(self, points: int, values: bytearray, seat: int) -> int:
        """A perfect drawing is worth the same in a child's seat. Halves round up."""
        own = sum(values[: self.party.lines[seat]])
        return (2 * points * sum(values) + own) // (2 * own) if own else 0

    def drawing(self, round_: int) -> list[int]:
        """Jetons after the drawing points and Sabotage."""
        jetons, values, setbacks = self.earned(round_)
        if not any(setbacks) and min(self.party.lines) >= self.lines:
            return jetons
        for seat in members(self.rounds[round_].seats):
            if self.party.lines[seat] < self.lines:
                jetons[seat] = self.weighted(jetons[seat], values, seat)
            jetons[seat] = max(0, jetons[seat] - setbacks[seat])
        return jetons

    def best(self, round_: int) -> int:
        return leaders(self.drawing(round_), self.rounds[round_].seats)

    def surprise(self, round_: int) -> int:
        """The seats that draw a Surprise card."""
        this = self.rounds[round_]
        star = this.card[STAR]
        if star >= self.lines or self.played(CORBEILLE, round_, star):
            return 0
        winners = this.ticks[star] | self.played(RETOUCHE_CARD, round_, star)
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

    def moves(self, round_: int | None) -> list[int]:
        """Squares won by a round's Bonus cards; with None, the game's adjustments."""
        squares = [0] * len(SEATS)
        for play in self.plays:
            if play.kind >= BONUS and (None if play.kind == ADJUSTMENT else play.round) == round_:
                squares[play.seat] += play.squares()
        return squares

    def pions(self, rounds: int) -> list[int]:
        """Squares after that many rounds. No pion stands behind the start."""
        gains = [self.jetons(round_) for round_ in range(rounds)] + [self.moves(None)]
        squares = [sum(column) for column in zip(*gains)]
        for play in self.plays:
            if BONUS <= play.kind < ADJUSTMENT and play.round < rounds:
                squares[play.seat] += play.squares()
        return [max(0, square) for square in squares]

    def entrants(self) -> int:
        """Whoever has been seated or moved is ranked, a leaver too."""
        group = 0
        for this in self.rounds:
            group |= this.seats
        for play in self.plays:
            if play.kind == ADJUSTMENT:
                group |= 1 << play.seat
        return group
