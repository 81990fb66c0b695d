"""Random commands, straight to the engine, with no screen."""

import copy
import random

import pytest

import model
from companion.game import outcomes, steps
from companion.game.cards import FEATURES, LEVELS, STAR
from companion.game.commands import corrections, playing, setup, surprises
from companion.game.commands import seats as seating
from companion.game.seats import members
from companion.store import table_file
from support import bare_engine, in_the_soak

PLAYS = (
    surprises.retouche,
    surprises.corbeille,
    surprises.sabotage,
    surprises.bonus,
    surprises.adjust,
)


def numbers(group):
    return [seat + 1 for seat in members(group)]


def squares(game):
    return {str(one.seat + 1): one.square for one in game.standings()}


class Witness:
    """Writes down what the table said, for the model. Predictions lie face up, and never change."""

    def __init__(self, game, dice):
        self.game, self.seats = game, numbers(game.this_round().seats)
        self.plays, self.lines = [], {}
        self.rounds = [
            {
                "card": {"points": list(this.card[:STAR]), "star": FEATURES[this.card[STAR]]},
                "matches": {},
                "predictions": {str(seat): dice.choice(self.seats) for seat in self.seats},
            }
            for this in game.sheet.rounds
        ]

    def hears(self, round_, command, *arguments):
        if command is playing.tick:
            self.rounds[round_]["matches"][FEATURES[arguments[0]]] = numbers(arguments[1])
        elif command in PLAYS:
            self.plays.append((round_, self.described(command, *arguments)))
        elif command is corrections.abandon:
            self.plays, self.rounds = self.settled
        elif command is corrections.take_back:
            del self.plays[arguments[0]]
        elif command is corrections.restart_round:
            self.rounds[round_]["matches"] = {}
            self.plays = [p for p in self.plays if p[0] != round_ or p[1]["play"] == "adjustment"]

    def described(self, command, first, second=0, third=False):
        if command is surprises.sabotage:
            return {"play": "sabotage", "targets": [first + 1, second + 1]}
        if command is surprises.bonus:
            return {"play": "bonus", "player": first + 1, "value": second, "doubled": third}
        if command is surprises.adjust:
            return {"play": "adjustment", "player": self.seats[first], "value": second}
        name, take = command.__name__, "card" if third else "points"
        return {"play": name, "player": second + 1, "feature": FEATURES[first], "take": take}

    def result(self):
        rounds = [
            this | {"surprises": [play for round_, play in self.plays if round_ == at]}
            for at, this in enumerate(self.rounds[: self.game.sheet.length])
        ]
        level = LEVELS[self.game.sheet.level]
        return model.result(
            {"players": self.seats, "level": level, "lines": self.lines, "rounds": rounds}
        )

    def right_predictions(self):
        best = self.result()["rounds"][self.game.round]["best"]
        guesses = self.rounds[self.game.round]["predictions"]
        return sum(1 << int(seat) - 1 for seat, guess in guesses.items() if guess in best)

    def pions(self):
        pions = self.result()["rounds"][-1]["pions"]
        for _, play in self.plays:
            if play["play"] == "adjustment":
                pions[str(play["player"])] += play["value"]
        return {seat: max(0, square) for seat, square in pions.items()}


def any_command(dice, seats):
    line, seat = dice.randrange(-1, 8), dice.choice([*members(seats), dice.randrange(-1, 9)])
    group = dice.randrange(256) & dice.choice([seats, seats, 255])
    amount, other = dice.choice([line, -3, 100]), dice.choice(members(seats))
    play = dice.choice(
        [
            (surprises.retouche, line, seat, dice.random() < 0.4),
            (surprises.corbeille, line),
            (surprises.sabotage, seat, other),
            (surprises.bonus, seat, amount, dice.random() < 0.4),
            (surprises.adjust, seat, amount),
        ]
    )
    common = [(playing.tick, line, group), (playing.forward,)] * 8 + [(playing.back,)] * 2
    return dice.choice(
        common * 2
        + [play] * 6
        + [(corrections.abandon,)] * 2
        + [
            (
                corrections.visit,
                dice.randrange(6),
                dice.choice([6, 6, 7, 8, 9, 10]),
                max(0, line - 2),
            )
        ]
        * 3
        + [(playing.flip, seat), (playing.pause, True), (playing.go_to_line, line)]
        + [(corrections.take_back, line), (corrections.restart_clock,), (corrections.play_on,)]
        + [(dice.choice([corrections.restart_round, corrections.finish_early]),)] * (line == 3)
    )


@pytest.mark.parametrize("seed", [*range(15), *in_the_soak(*range(15, 90))])
def test_random_commands_agree_with_the_model_and_a_refused_one_changes_nothing(seed):
    dice = random.Random(seed)
    engine, seats = bare_engine(dice), dice.randrange(256) | dice.choice([3, 0x90, 0x24])
    engine.do(setup.choose_seats, seats)
    engine.do(setup.choose_level, dice.randrange(len(LEVELS)))
    engine.do(setup.choose_length, dice.randint(1, 5))
    children = {seat: dice.randint(4, 6) for seat in members(seats) if dice.random() < 0.3}
    for seat, lines in children.items():
        engine.do(seating.set_child, seat, lines)
    engine.do(setup.start)
    game, refused, podiums = engine.playing(), 0, 0
    witness = Witness(game, dice)
    witness.lines = {str(seat + 1): lines for seat, lines in children.items()}

    def everything():
        past = [result.packed for result in engine.history().results()]
        return table_file.encode(engine.table), past, engine.revision

    while podiums < 12:
        if game.step == steps.PREDICTIONS:
            engine.do(playing.predict, witness.right_predictions())
        engine.advance(dice.choice([0, 0, 3000, 40_000]))
        engine.file_result()
        if not game.home:
            witness.settled = copy.deepcopy((witness.plays, witness.rounds))
        order, round_, before = any_command(dice, seats), game.round, everything()
        refusal = engine.refusal(*order)
        assert everything() == before
        outcome = engine.do(*order)
        assert refusal == (outcome if outcome >= outcomes.REFUSED else 0)
        if refusal:
            refused += 1
            assert everything() == before
        else:
            witness.hears(round_, *order)
            saved = table_file.encode(engine.table)
            opened = table_file.decode(saved)
            opened.game.timer.paused = game.timer.paused  # it always opens paused
            assert table_file.encode(opened) == saved
        if game.step == steps.PODIUM:
            podiums += 1
            assert witness.pions() == squares(game)
            engine.file_result()
            assert list(map(squares, engine.history().results())) == [squares(game)]
            for at, this in enumerate(witness.result()["rounds"]):
                assert this["surprise"] == numbers(game.sheet.surprise(at))
    assert refused
