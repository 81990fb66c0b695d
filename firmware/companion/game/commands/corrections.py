"""Putting a game right, and life at the table."""

from companion.game import cards, outcomes, steps
from companion.game.commands.playing import settled
from companion.game.flow import Game
from companion.game.outcomes import need
from companion.game.seats import EVERYONE, can_play, members
from companion.game.sheet import ADJUSTMENT, Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps


def visit(engine: "Engine", round_: int, step: int, line: int) -> "Steps":
    """Opens any judged round at JUDGE, TOTAL, PREDICTIONS or SENTIER. Forward comes back."""
    game = settled(engine)
    need(0 <= round_ < game.sheet.length and steps.JUDGE <= step <= steps.SENTIER)
    need(0 <= line < (game.sheet.lines if step == steps.JUDGE else 1))
    need(game.sheet.rounds[round_].reached >= step, outcomes.NOT_JUDGED_YET)
    yield
    game.visit(round_, step, line)


def take_back(engine: "Engine", index: int) -> "Steps":
    """`index` is its place in `sheet.plays`."""
    game = settled(engine)
    need(0 <= index < len(game.sheet.plays))
    yield
    engine.last_play = game.sheet.plays.pop(index)
    if game.home and game.step == steps.PREDICTIONS and game.unanswered() is None:
        game.come_back()
    game.ask_again()
    yield outcomes.TAKEN_BACK


def begin_adjusting(engine: "Engine") -> "Steps":
    game = at_home(engine)
    yield
    game.entry = bytes((ADJUSTMENT,))


def key_in_card(engine: "Engine") -> "Steps":
    """The box's own Pointage card, for this round only."""
    game = at_home(engine)
    need(game.step == steps.POINTAGE)
    yield
    this = game.this_round()
    if this.card is this.dealt and not this.is_judged():
        this.card = cards.blank()
    game.go(steps.CARD)


def set_card(engine: "Engine", card: bytes) -> "Steps":
    """While it is keyed in, it may still lack its star."""
    game = at_home(engine)
    need(game.step == steps.CARD and len(card) == cards.CARD_SIZE)
    this, star = game.this_round(), card[cards.STAR]
    need(max(card[: cards.STAR]) <= cards.HIGHEST_VALUE)
    need(star < game.sheet.lines or star == this.card[cards.STAR], outcomes.NO_STAR)
    yield
    this.card = bytes(bytearray(card))


def restart_clock(engine: "Engine") -> "Steps":
    """The last minute if it has been started, or else the observation."""
    game = at_home(engine)
    this = game.this_round()
    need(steps.OBSERVE <= game.step <= steps.PREDICT and not this.is_judged(), outcomes.NO_CLOCK)
    yield
    settings, last_minute = engine.settings, game.clock(steps.LAST_MINUTE)
    if last_minute[0] and game.step > steps.OBSERVE:
        last_minute[0] = 0
        game.go(steps.DRAW)
        game.flip(this.flipper, settings)
    else:
        this.clocks, this.reached = [], steps.POINTAGE
        game.run_clock(steps.OBSERVE, settings.observation_s)
    yield outcomes.CLOCK_STARTED


def coming_seats(game: Game) -> int:
    return game.sheet.rounds[min(game.rounds_counted(), game.sheet.length - 1)].seats


def last_square(game: Game, seats: int) -> int:
    """Where a latecomer to these seats may start: level with the last of those who stay."""
    staying, pions = seats & coming_seats(game), game.pions()
    has_latecomer = seats & ~game.sheet.entrants()
    return min([pions[seat] for seat in members(staying)]) if staying and has_latecomer else 0


def reseat(engine: "Engine", seats: int, level_with_last: bool) -> "Steps":
    """Who plays from the coming round on."""
    game = _unfinished(engine)
    sheet, coming = game.sheet, game.rounds_counted()
    between = game.step in (steps.CARD, steps.POINTAGE, steps.SENTIER)
    need(coming < sheet.length, outcomes.LAST_ROUND)
    need(between and not sheet.rounds[coming].is_judged(), outcomes.NOT_BETWEEN_ROUNDS)
    need(0 <= seats <= EVERYONE and can_play(seats), outcomes.TOO_FEW_PLAYERS)
    yield
    square = last_square(game, seats) if level_with_last else 0
    for seat in members(seats & ~sheet.entrants()) if square else ():
        sheet.plays.append(Play(ADJUSTMENT, game.round, seat, min(square, 0x7FFF)))
    for this in sheet.rounds[coming:]:
        if not this.is_judged():
            this.seats = seats
    engine.table.resume()


def restart_round(engine: "Engine") -> "Steps":
    """It keeps its card, and the game keeps its adjustments."""
    game = _unfinished(engine)
    this, sheet = game.this_round(), game.sheet
    need(this.reached > steps.POINTAGE, outcomes.NOT_BEGUN)
    yield
    this.clear()
    this.restarts = (this.restarts + 1) % cards.ROUNDS
    sheet.plays = [p for p in sheet.plays if p.round != game.round or p.kind == ADJUSTMENT]
    game.go(steps.CARD if this.card[cards.STAR] == cards.NO_STAR else steps.POINTAGE)


def finish_early(engine: "Engine") -> "Steps":
    """The dropped rounds stay on the sheet, so that this can be taken back."""
    game = _unfinished(engine)
    counted = game.rounds_counted()
    need(counted, outcomes.NO_ROUND_PLAYED)
    need(counted < game.sheet.length, outcomes.LAST_ROUND)
    yield
    game.sheet.length, game.round = counted, counted - 1
    game.go(steps.PODIUM)
    game.ask_again()
    yield outcomes.GAME_OVER


def play_on(engine: "Engine") -> "Steps":
    """Takes back an early finish, and its result."""
    game = at_home(engine)
    need(game.sheet.length < len(game.sheet.rounds))
    yield
    game.sheet.length = len(game.sheet.rounds)
    if game.step == steps.PODIUM:
        game.open_round(game.round + 1)
    history = engine.load("history")
    if history.rewrite(result for result in history.results() if result.mark != game.filed):
        game.filed = 0
    yield outcomes.REOPENED


def at_home(engine: "Engine") -> Game:
    game = settled(engine)
    need(not game.home, outcomes.VISITING)
    return game


def _unfinished(engine: "Engine") -> Game:
    game = at_home(engine)
    need(game.step != steps.PODIUM, outcomes.GAME_IS_OVER)
    return game
