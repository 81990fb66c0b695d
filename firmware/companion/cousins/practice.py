"""Practice, alone: five rounds of observing cousins, then rebuilding the hidden one.

The commands work as those of `game/commands/` do, on `engine.practice`.
"""

from micropython import const

from companion.cousins import deal
from companion.game import outcomes
from companion.game.outcomes import need

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps

# The steps. Saved practices hold these numbers; 0 to 6 are the lines being chosen.
VERDICT = const(7)
OVER = const(8)
OBSERVE = const(9)
TURN_UP = const(10)

_ROUNDS = const(5)
_LINES = const(7)
_SAVE_EVERY_MS = const(4000)


class Practice:
    """`rights` has the lines got right in each round checked; `entry`, the choices so far."""

    def __init__(
        self, name: str, seed: int, best: int, step: int, ms_left: int, rights: bytes, entry: bytes
    ) -> None:
        self.name, self.seed, self.best = name, seed, best  # the best before this practice
        self.step, self.rights, self.entry = step, rights, entry
        self.timer = [0, ms_left]  # laid out as a game's, so that the shell can follow either
        self.round = len(rights) - (VERDICT <= step <= OVER)
        self.cards = deal.hand(seed, self.round, self.score(self.round)[1])

    def score(self, rounds: int = _ROUNDS) -> tuple[int, int]:
        """The points after so many rounds, and the cards for the next."""
        points, count = 0, 1
        for right in self.rights[:rounds]:
            points += right * count
            count = max(1, count + (right >= 6) - (right <= 3))
        return points, count

    def answer(self, entry: bytes) -> bytes:
        """The cousin that these choices make, as far as they go."""
        return entry[:6] + bytes([self.cards[3][place] for place in entry[6:]])

    def on_table(self) -> list[bytes]:
        """A card that lies face down is empty."""
        laid, mixed, mystery, _ = self.cards
        return laid if self.step == OBSERVE else [b"" if c is mystery else c for c in mixed]

    def clock_runs(self) -> bool:
        return self.step == OBSERVE

    def seconds(self) -> int:
        return (self.timer[1] + 999) // 1000

    def advance(self, engine: "Engine", elapsed_ms: int) -> None:
        if self.step == OBSERVE:
            before = self.timer[1]
            left = self.timer[1] = max(0, before - elapsed_ms)
            if not left:
                engine.do(forward)
            elif before // _SAVE_EVERY_MS != left // _SAVE_EVERY_MS:
                _keep(engine)
                engine.revision += 1


def start(engine: "Engine", name: str, afresh: bool = False) -> "Steps":
    """Goes on with that person's practice, if one is under way. A guest's name is empty."""
    need(not name or name in dict(engine.load("people") or ()))
    yield
    game, saved = engine.table.game, engine.load("practice")
    if game and game.clock_runs():
        game.paused = True
    if saved and saved[0] == name and saved[3] != OVER and not afresh:
        engine.practice = Practice(*saved)
    else:
        best = (engine.load("bests") or {}).get(name, 0)
        _observe(engine, name, engine.below(0x3FFFFFFF), best, b"")


def leave(engine: "Engine") -> "Steps":
    """Its clock waits."""
    yield
    if engine.practice:
        _keep(engine)
    engine.practice = None


def choose(engine: "Engine", line: int, variant: int) -> "Steps":
    """For the name, `variant` is a place among the six on offer."""
    this = engine.practice
    need(this and line == this.step < _LINES and 0 <= variant < 6)
    yield
    this.entry = this.entry[:line] + bytes((variant,)) + this.entry[line + 1 :]
    _keep(engine)


def forward(engine: "Engine") -> "Steps":
    this = engine.practice
    need(this and this.step != OVER and not len(this.entry) <= this.step < _LINES)
    yield
    step = this.step
    if step == VERDICT and len(this.rights) < _ROUNDS:
        _observe(engine, this.name, this.seed, this.best, this.rights)
        return
    # With one card there is nothing to turn up.
    skips = step == TURN_UP or (step == OBSERVE and len(this.cards[0]) == 1)
    this.step = 0 if skips else step + 1
    if this.step == VERDICT:
        this.rights += bytes((deal.likeness(this.answer(this.entry), this.cards[2]),))
    if VERDICT <= this.step <= OVER:  # at each verdict, so that a practice left unfinished counts
        bests, points = engine.load("bests") or {}, this.score()[0]
        if points > bests.get(this.name, 0):
            bests[this.name] = points
            engine.unsaved["bests"] = bests
    _keep(engine)
    if step == OBSERVE:
        yield outcomes.CLOCK_STARTED  # the sound of the sablier, for a minute that ran out


def back(engine: "Engine") -> "Steps":
    """Never to the observation, nor from a verdict."""
    this = engine.practice
    need(this and this.step < _LINES and (this.step or len(this.cards[0]) > 1))
    yield
    this.step = this.step - 1 if this.step else TURN_UP
    _keep(engine)


def _observe(engine: "Engine", name: str, seed: int, best: int, rights: bytes) -> None:
    ms_left = 1000 * engine.settings.observation_s
    engine.practice = Practice(name, seed, best, OBSERVE, ms_left, rights, b"")
    _keep(engine)


def _keep(engine: "Engine") -> None:
    p = engine.practice
    engine.unsaved["practice"] = p.name, p.seed, p.best, p.step, p.timer[1], p.rights, p.entry
