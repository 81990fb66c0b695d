"""A round: moving through it, and keeping its score."""

from micropython import const

from companion.game import cards, entry, outcomes, sheet, steps
from companion.game.flow import Game
from companion.game.outcomes import need
from companion.game.sheet import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps

_MOST_PLAYS = const(250)


def settled(engine: "Engine") -> Game:
    """The game, with no play half keyed in."""
    game = engine.playing()
    need(not game.entry, outcomes.ENTRY_OPEN)
    return game


def forward(engine: "Engine") -> "Steps":
    """From a visit, straight back."""
    game = settled(engine)
    before = game.step
    need(before != steps.PODIUM, outcomes.GAME_IS_OVER)
    if before == steps.CARD and game.line + 1 == game.sheet.lines:
        need(game.this_round().card[cards.STAR] != cards.NO_STAR, outcomes.NO_STAR)
    yield
    if before == steps.PREDICTIONS:
        best = game.sheet.best(game.round)
        game.sheet.predict(game.round, best, game.sheet.predictors(game.round, best))
    if game.home:
        game.come_back()
        return
    game.forward(engine.settings)
    if before == steps.SENTIER:
        yield outcomes.GAME_OVER if game.step == steps.PODIUM else outcomes.NEXT_ROUND
    elif before == steps.POINTAGE and game.clock_runs():
        yield outcomes.CLOCK_STARTED
    elif game.step == steps.SENTIER:
        yield outcomes.PIONS_MOVED


def back(engine: "Engine") -> "Steps":
    game = settled(engine)
    this = game.this_round()
    # A card that was asked for this round only, and has no star yet, is given up.
    giving_up = this.card[cards.STAR] == cards.NO_STAR and not (game.line or game.sheet.own_cards)
    first = steps.POINTAGE if this.card is this.dealt else steps.CARD
    need(giving_up or game.round or game.line or game.step > first, outcomes.AT_THE_START)
    yield
    if giving_up:
        this.card = this.dealt
        game.go(steps.POINTAGE)
    elif not game.home:
        game.back()
    elif game.step == steps.PREDICTIONS and game.unanswered() == game.round:
        game.go(steps.TOTAL)  # coming back would only ask again
    else:
        game.come_back()


def go_to_line(engine: "Engine", line: int) -> "Steps":
    """Among the lines being keyed in or judged."""
    game = settled(engine)
    need(game.step in (steps.CARD, steps.JUDGE) and 0 <= line < game.sheet.lines)
    yield
    game.line = line


def pause(engine: "Engine", paused: bool) -> "Steps":
    game = engine.playing()
    need(game.timer[1], outcomes.NO_CLOCK)
    yield
    game.paused = paused


def flip(engine: "Engine", seat: int) -> "Steps":
    """Starts the last minute, or goes on with it."""
    game = settled(engine)
    need(game.step == steps.DRAW)
    need(seat >= 0 and game.this_round().seats >> seat & 1, outcomes.EMPTY_SEAT)
    need(not game.has_run_out(), outcomes.RUN_OUT)
    yield
    game.flip(seat, engine.settings)
    yield outcomes.CLOCK_STARTED


def tick(engine: "Engine", line: int, seats: int) -> "Steps":
    """Who got this line right, in the round being judged or visited."""
    game = settled(engine)
    this = game.this_round()
    need(game.step == steps.JUDGE and 0 <= line < game.sheet.lines)
    _check_seats(game, seats, line)
    yield
    gained, this.ticks[line] = seats & ~this.ticks[line], seats
    yield outcomes.TICKED if gained else outcomes.UNTICKED


def predict(engine: "Engine", seats: int) -> "Steps":
    """Who named a best drawing."""
    game = settled(engine)
    need(game.step == steps.PREDICTIONS)
    _check_seats(game, seats)
    yield
    best = game.sheet.best(game.round)
    gained = seats & ~game.sheet.predictors(game.round, best)
    game.sheet.predict(game.round, best, seats)
    yield outcomes.TICKED if gained else outcomes.UNTICKED


def set_entry(engine: "Engine", keys: bytes) -> "Steps":
    """Keeps what has been keyed in of a play that is not confirmed yet. Empty drops it."""
    game = engine.playing()
    need(entry.is_valid(keys, game.sheet.lines))
    if len(keys) > len(game.entry):
        line = keys[1] if keys[0] == sheet.RETOUCHE_POINTS else 0
        _check_play(game, keys[0], list(entry.seats(keys)), line)
        if len(keys) > 2 and keys[0] >= sheet.BONUS:
            _check_move(game, entry.move(keys))
    yield
    game.entry = keys


def play(engine: "Engine", kind: int, seat: int, value: int) -> "Steps":
    """`sheet` says what `value` is for each kind. A Corbeille's seat is 0."""
    game = engine.playing()
    made = Play(kind, game.round, seat, value)
    need(0 <= kind <= sheet.ADJUSTMENT and seat >= 0)
    if kind <= sheet.CORBEILLE:
        need(0 <= value < game.sheet.lines and not (seat and kind == sheet.CORBEILLE))
        need(kind != sheet.RETOUCHE_CARD or value == game.this_round().card[cards.STAR])
        _check_play(game, kind, [] if kind == sheet.CORBEILLE else [seat], value)
    elif kind == sheet.SABOTAGE:
        need(value >= 0)
        _check_play(game, kind, [seat, value], 0)
    else:
        _check_play(game, kind, [seat], 0)
        need(value > 0 or (value and kind == sheet.ADJUSTMENT), outcomes.NO_AMOUNT)
        _check_move(game, made)
    yield
    game.entry = b""
    game.sheet.plays.append(made)
    engine.last_play = made
    if kind <= sheet.SABOTAGE:
        game.ask_again()
    yield outcomes.PLAYED


def _check_seats(game: Game, seats: int, line: int = 0) -> None:
    need(not seats & ~game.this_round().seats, outcomes.EMPTY_SEAT)
    need(not seats & ~game.sheet.judged_on(game.round, line), outcomes.NOT_THEIR_LINE)


def _check_play(game: Game, kind: int, named: list[int], line: int) -> None:
    seats = sum({1 << seat for seat in named})
    need(len(game.sheet.plays) < _MOST_PLAYS, outcomes.TOO_MANY_PLAYS)
    if kind == sheet.ADJUSTMENT:
        need(not game.home, outcomes.VISITING)
        need(not seats & ~game.sheet.entrants(), outcomes.EMPTY_SEAT)
    else:
        need(game.step >= steps.JUDGE, outcomes.NOT_JUDGED_YET)
        need(game.step >= steps.SENTIER or kind < sheet.BONUS)
        _check_seats(game, seats, line)


def _check_move(game: Game, move: Play) -> None:
    need(abs(move.value) <= sheet.LARGEST_MOVE, outcomes.TOO_FAR)
    need(move.value > 0 or game.pions()[move.seat] + move.value >= 0, outcomes.BEHIND_THE_START)
