"""A round: moving through it, and keeping its score."""

from companion.game import cards, entry, flow, outcomes, sheet
from companion.game.outcomes import need
from companion.game.sheet import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps


def forward(engine: "Engine") -> "Steps":
    game = engine.playing()
    before = game.step
    need(before != flow.PODIUM and not game.entry)
    if before == flow.CARD and game.line + 1 == game.sheet.lines:
        need(game.this_round().card[cards.STAR] != cards.NO_STAR, outcomes.NO_STAR)
    yield
    game.forward(engine.settings)
    if before == flow.SENTIER:
        yield outcomes.GAME_OVER if game.step == flow.PODIUM else outcomes.NEXT_ROUND
    elif game.step == flow.OBSERVE:
        yield outcomes.CLOCK_STARTED
    elif game.step == flow.SENTIER:
        yield outcomes.PIONS_MOVED


def back(engine: "Engine") -> "Steps":
    game = engine.playing()
    first = flow.CARD if game.sheet.own_cards else flow.POINTAGE
    need((game.round or game.line or game.step > first) and not game.entry)
    yield
    game.back()


def pause(engine: "Engine", paused: bool) -> "Steps":
    game = engine.playing()
    need(game.ms_left)
    yield
    game.paused = paused


def flip(engine: "Engine", seat: int) -> "Steps":
    game = engine.playing()
    need(game.step == flow.DRAW and game.this_round().seats >> seat & 1)
    yield
    game.flip(seat, engine.settings)
    yield outcomes.CLOCK_STARTED


def set_card(engine: "Engine", place: int, value: int) -> "Steps":
    """A line's value, or with STAR the starred line."""
    game = engine.playing()
    highest = game.sheet.lines - 1 if place == cards.STAR else cards.HIGHEST_VALUE
    need(game.step == flow.CARD and 0 <= value <= highest)
    yield
    game.this_round().card[place] = value


def go_to_line(engine: "Engine", line: int) -> "Steps":
    game = engine.playing()
    need((game.step == flow.CARD or game.step >= flow.JUDGE) and 0 <= line < game.sheet.lines)
    yield
    game.go(min(game.step, flow.JUDGE), line=line)


def tick(engine: "Engine", line: int, seats: int) -> "Steps":
    game = engine.playing()
    this = game.this_round()
    need(game.step == flow.JUDGE and 0 <= line < game.sheet.lines and not seats & ~this.seats)
    yield
    gained, this.ticks[line] = seats & ~this.ticks[line], seats
    yield outcomes.TICKED if gained else outcomes.UNTICKED


def predict(engine: "Engine", seats: int) -> "Steps":
    game = engine.playing()
    need(game.step == flow.PREDICTIONS and not seats & ~game.this_round().seats)
    yield
    best = game.sheet.best(game.round)
    gained = seats & ~game.sheet.predictors(game.round, best)
    game.sheet.predict(game.round, best, seats)
    yield outcomes.TICKED if gained else outcomes.UNTICKED


def set_entry(engine: "Engine", keys: bytes) -> "Steps":
    """Keeps the keys of a play that is not confirmed yet."""
    game = engine.playing()
    need(len(keys) <= entry.LONGEST and entry.is_valid(keys))
    if keys:
        _check_seats(game, keys[0], entry.seats(keys))
    if len(keys) > max(2, len(game.entry)) and keys[0] >= sheet.BONUS:
        _check_move(game, entry.move(keys, game.round))
    yield
    game.entry = keys


def play(engine: "Engine", kind: int, seat: int, value: int) -> "Steps":
    """`sheet` says what `value` is for each kind."""
    game = engine.playing()
    counted = max(0, game.rounds_counted() - 1)
    made = Play(kind, counted if kind == sheet.ADJUSTMENT else game.round, seat, value)
    _check_seats(game, kind, 1 << seat | (1 << value if kind == sheet.SABOTAGE else 0))
    if kind >= sheet.BONUS:
        need(value > 0 or (value and kind == sheet.ADJUSTMENT))
        _check_move(game, made)
    elif kind <= sheet.CORBEILLE:
        need(0 <= value < game.sheet.lines)
        need(kind != sheet.RETOUCHE_CARD or value == game.this_round().card[cards.STAR])
    yield
    game.entry = b""
    game.record(made)
    engine.last_play = made
    yield outcomes.PLAYED


def _check_seats(game: flow.Game, kind: int, seats: int) -> None:
    if kind == sheet.ADJUSTMENT:
        need(game.rounds_counted() and not seats & ~game.entrants())
    else:
        need(game.step >= (flow.SENTIER if kind >= sheet.BONUS else flow.JUDGE))
        need(kind == sheet.CORBEILLE or not seats & ~game.this_round().seats)


def _check_move(game: flow.Game, move: Play) -> None:
    need(abs(move.value) <= sheet.LARGEST_MOVE and game.pions()[move.seat] + move.squares() >= 0)
