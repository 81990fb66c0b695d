"""Putting a game right, and life at the table."""

from companion.game import flow, outcomes
from companion.game.cards import ROUNDS
from companion.game.outcomes import need
from companion.game.seats import EVERYONE, can_play
from companion.game.sheet import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps


def take_back(engine: "Engine", play: Play) -> "Steps":
    game = engine.playing()
    need(play in game.sheet.plays)
    yield
    game.take_back(play)
    engine.last_play = play
    yield outcomes.TAKEN_BACK


def reseat(engine: "Engine", seats: int) -> "Steps":
    game = engine.playing()
    coming = game.rounds_counted()
    need(game.step in (flow.CARD, flow.POINTAGE, flow.SENTIER) and coming < game.sheet.length)
    need(not game.sheet.rounds[coming].judged and 0 <= seats <= EVERYONE)
    need(can_play(seats), outcomes.TOO_FEW_PLAYERS)
    yield
    game.sheet.reseat(coming, seats)
    engine.table.seats = seats


def restart_round(engine: "Engine") -> "Steps":
    game = engine.playing()
    begun = game.step > flow.POINTAGE or (game.step == flow.POINTAGE and game.this_round().judged)
    need(begun and game.step != flow.PODIUM)
    yield
    game.restart_round()


def finish_early(engine: "Engine") -> "Steps":
    game = engine.playing()
    need(0 < game.rounds_counted() < game.sheet.length)
    yield
    game.finish_early()
    yield outcomes.GAME_OVER


def play_on(engine: "Engine") -> "Steps":
    game = engine.playing()
    need(game.rounds_counted() == game.sheet.length < ROUNDS)
    yield
    game.play_on()
    engine.history.forget(game.sheet)
    engine.unsaved.add("history")
    yield outcomes.REOPENED
