"""Random commands, straight to the engine, with no screen."""

import random

from hypothesis import given
from hypothesis import strategies as st

import model
from companion.game import flow, outcomes, sheet
from companion.game.box import Box
from companion.game.cards import FEATURES, LEVELS, STAR
from companion.game.commands import corrections, playing, setup
from companion.game.engine import Engine
from companion.game.history import History
from companion.game.seats import members
from companion.game.settings import Settings
from companion.game.table import Table
from companion.store import history_file, table_file


def saved(engine):
    return table_file.encode(engine.table), history_file.encode(engine.history), engine.revision


def numbers(group):
    return [seat + 1 for seat in members(group)]


@given(st.integers(0, 1 << 30))
def test_random_commands_agree_with_the_model_and_a_refusal_changes_nothing(seed):
    dice = random.Random(seed)
    engine = Engine(Table(), Settings(), History(), Box(), bytes, dice.randrange)
    engine.do(setup.choose_seats, dice.choice([3, 11, 15]))
    engine.do(setup.choose_level, seed % len(LEVELS))
    engine.do(setup.start)
    game = engine.playing()
    seats = game.this_round().seats
    told = [{"matches": {}, "surprises": []} for _ in range(5)]
    while game.step != flow.PODIUM:
        line, seat, group = dice.randrange(8), dice.randrange(4), dice.randrange(16)
        command, *arguments = dice.choice(
            [(playing.forward,)] * 4
            + [(playing.back,), (playing.flip, seat), (playing.tick, line, group)] * 2
            + [(playing.play, dice.randrange(6), seat, line), (corrections.play_on,)]
        )
        before, this = saved(engine), told[game.round]
        refusal, outcome = engine.refusal(command, *arguments), engine.do(command, *arguments)
        assert refusal == (outcome if outcome >= outcomes.REFUSED else 0)
        if refusal:
            assert saved(engine) == before
        elif command is playing.tick:
            this["matches"][FEATURES[line]] = numbers(group)
        elif command is playing.play:
            kind, player = arguments[0], {"player": seat + 1}
            this["surprises"].append(
                {"play": "sabotage", "targets": [seat + 1, line + 1]}
                if kind == sheet.SABOTAGE
                else player | {"play": "bonus", "value": line, "doubled": kind > sheet.BONUS}
                if kind >= sheet.BONUS
                else player
                | {
                    "play": "corbeille" if kind == sheet.CORBEILLE else "retouche",
                    "feature": FEATURES[line],
                    "take": "card" if kind == sheet.RETOUCHE_CARD else "points",
                }
            )
    for round_, this in enumerate(told):
        card, best = game.sheet.rounds[round_].card, game.sheet.best(round_)
        right = numbers(game.sheet.predictors(round_, best))
        this["card"] = {"points": list(card[:STAR]), "star": FEATURES[card[STAR]]}
        this["predictions"] = {str(n): numbers(best)[0] * (n in right) for n in numbers(seats)}
    result = model.result({"players": numbers(seats), "rounds": told})
    assert result["rounds"][-1]["pions"] == {str(n): game.pions()[n - 1] for n in numbers(seats)}
