"""Before a game: who plays, at which level, and by which house rules."""

from companion.game import cards, outcomes
from companion.game.deal import deal, default_deck
from companion.game.outcomes import need
from companion.game.seats import EVERYONE, can_play
from companion.game.table import CHOOSING_LEVEL, PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps


def set_up(engine: "Engine", stage: int) -> "Steps":
    """PLAYING goes back to the old game, which is untouched."""
    table = engine.table
    need(stage != CHOOSING_LEVEL or can_play(table.seats), outcomes.TOO_FEW_PLAYERS)
    need(stage != PLAYING or table.game or table.faces)
    yield
    table.setup = stage


def choose_seats(engine: "Engine", seats: int) -> "Steps":
    need(0 <= seats <= EVERYONE)
    yield
    engine.table.seats = seats


def choose_level(engine: "Engine", level: int) -> "Steps":
    need(0 <= level <= cards.FACE_GAME)
    yield
    engine.table.level = level


def start(engine: "Engine") -> "Steps":
    table = engine.table
    need(table.setup != PLAYING)
    need(can_play(table.seats), outcomes.TOO_FEW_PLAYERS)
    yield
    hand = None
    if table.level != cards.FACE_GAME and not engine.settings.own_cards:
        hand = deal(engine.deck() or default_deck(), table.level, engine.below)
    table.start(engine.history.last_serial(), hand)


def set_setting(engine: "Engine", name: str, value: object) -> "Steps":
    need(hasattr(engine.settings, name))
    yield
    setattr(engine.settings, name, value)
    engine.unsaved.add("settings")
