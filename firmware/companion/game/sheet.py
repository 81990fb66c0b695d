"""The score sheet: what happened at the table. Every score is worked out from it."""

from micropython import const

from companion.game.cards import LINES, ROUNDS, STAR, lines_in_play
from companion.game.seats import leaders, members

PREDICTION_POINTS = const(3)
LARGEST_MOVE = const(99)

# Kinds of play, and what each keeps in `value`. Saved games hold these numbers.
RETOUCHE_POINTS = const(0)  # the line
RETOUCHE_CARD = const(1)  # the line
CORBEILLE = const(2)  # the line
SABOTAGE = const(3)  # the second victim
BONUS = const(4)  # the card's number
DOUBLED_BONUS = const(5)  # the card's number, before doubling
ADJUSTMENT = const(6)  # squares, forwards or backwards


class Play:
    """A Surprise card that changes a score, or a pion moved by hand."""

    def __init__(self, kind: int, round_: int, seat: int, value: int) -> None:
        self.kind = kind
        self.round = round_
        self.seat = seat
        self.value = value

    def squares(self) -> int:
        """How far it moves a pion."""
        if self.kind < BONUS:
            return 0
        return self.value * 2 if self.kind == DOUBLED_BONUS else self.value


class Round:
    def __init__(self, card: bytes, seats: int) -> None:
        self.card = bytearray(card)
        self.seats = seats
        self.clear()

    def clear(self) -> None:
        self.ticks = bytearray(LINES)
        self.judged = False
        self.predictors = 0
        self.predicted_best = 0  # the best drawings that `predictors` answered


class Sheet:
    def __init__(self, serial: int, level: int, seats: int, cards: list[bytes]) -> None:
        self.serial = serial  # tells this game from the others in the history
        self.level = level
        self.lines = lines_in_play(level)
        self.rounds = [Round(card, seats) for card in cards]
        self.plays: list[Play] = []  # in the order they were entered
        self.length = ROUNDS  # fewer once the table finishes early
        self.own_cards = False  # the animateur keys in the box's Pointage cards

    def corbeille(self, round_: int, line: int) -> Play | None:
        for play in self.plays:
            if play.kind == CORBEILLE and play.round == round_ and play.value == line:
                return play
        return None

    def retouched(self, round_: int, line: int, kind: int) -> int:
        group = 0
        for play in self.plays:
            if play.kind == kind and play.round == round_ and play.value == line:
                group |= 1 << play.seat
        return group

    def drawing(self, round_: int) -> list[int]:
        """Jetons after the drawing points and Sabotage."""
        this = self.rounds[round_]
        paid = bytearray(this.ticks)
        values = bytearray(this.card)
        setbacks = [0, 0, 0, 0]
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
        jetons = [0, 0, 0, 0]
        for line in range(self.lines):
            for seat in members(paid[line] & this.seats):
                jetons[seat] += values[line]
        for seat in members(this.seats):
            jetons[seat] = max(0, jetons[seat] - setbacks[seat])
        return jetons

    def best(self, round_: int) -> int:
        return leaders(self.drawing(round_), self.rounds[round_].seats)

    def surprise(self, round_: int) -> int:
        """The seats that draw a Surprise card."""
        this = self.rounds[round_]
        star = this.card[STAR]
        if star >= self.lines or self.corbeille(round_, star):
            return 0
        return (this.ticks[star] | self.retouched(round_, star, RETOUCHE_CARD)) & this.seats

    def predictors(self, round_: int, best: int) -> int:
        """Who predicted `best`. Ticks that answered other drawings are kept, but do not pay."""
        this = self.rounds[round_]
        if this.predicted_best == best:
            return this.predictors & this.seats
        return this.seats if best == this.seats else 0

    def predict(self, round_: int, best: int, predictors: int) -> None:
        self.rounds[round_].predicted_best = best
        self.rounds[round_].predictors = predictors

    def jetons(self, round_: int) -> list[int]:
        """Jetons after the predictions."""
        jetons = self.drawing(round_)
        for seat in members(self.predictors(round_, leaders(jetons, self.rounds[round_].seats))):
            jetons[seat] += PREDICTION_POINTS
        return jetons

    def gains(self, round_: int) -> list[int]:
        """Squares won in a round: the jeton and every Bonus."""
        gains = self.jetons(round_)
        for play in self.plays:
            if play.round == round_ and play.kind != ADJUSTMENT:
                gains[play.seat] += play.squares()
        return gains

    def pions(self, rounds: int) -> list[int]:
        """Squares after that many rounds. A pion stops at the start, and owes nothing."""
        squares = [0, 0, 0, 0]
        for round_ in range(rounds):
            for seat, jeton in enumerate(self.jetons(round_)):
                squares[seat] += jeton
            for play in self.plays:
                if play.round == round_:
                    squares[play.seat] = max(0, squares[play.seat] + play.squares())
        return squares

    def entrants(self, rounds: int) -> int:
        """Everyone who sat down in that many rounds: a leaver is still ranked."""
        group = 0
        for this in self.rounds[:rounds]:
            group |= this.seats
        return group

    def reseat(self, first_round: int, seats: int) -> None:
        for this in self.rounds[first_round:]:
            if not this.judged:
                this.seats = seats

    def clear_round(self, round_: int) -> None:
        """An adjustment mends an earlier round, if there is one, so it stays."""
        self.rounds[round_].clear()
        for play in self.plays:
            if round_ and play.round == round_ and play.kind == ADJUSTMENT:
                play.round -= 1
        self.plays = [play for play in self.plays if play.round != round_]
