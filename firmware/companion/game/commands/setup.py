"""Before a game: who plays, at which level and for how long."""

from companion.game import cards, outcomes
from companion.game.deal import deal, default_deck
from companion.game.flow import Game
from companion.game.outcomes import need
from companion.game.seats import EVERYONE, can_play, members
from companion.game.sheet import Round, Sheet
from companion.game.table import CHOOSING_LEVEL, PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps


def set_up(engine: "Engine", stage: int) -> "Steps":
    """PLAYING goes back to the old game, which stands untouched until another is dealt."""
    table = engine.table
    need(PLAYING <= stage <= CHOOSING_LEVEL)
    need(stage != CHOOSING_LEVEL or table.seats, outcomes.NO_PLAYER)
    need(stage != PLAYING or table.game or table.faces, outcomes.NO_GAME)
    yield
    if table.game:
        table.game.paused = True
    if stage == PLAYING:
        table.resume()
    else:
        table.setup, table.party = stage, table.party.copy()


def choose_seats(engine: "Engine", seats: int) -> "Steps":
    table = engine.table
    need(table.setup != PLAYING and 0 <= seats <= EVERYONE)
    need(seats or table.setup != CHOOSING_LEVEL, outcomes.NO_PLAYER)
    yield
    table.seats = seats


def choose_level(engine: "Engine", level: int) -> "Steps":
    need(engine.table.setup != PLAYING and 0 <= level <= cards.COPY_GAME)
    yield
    engine.table.level = level


def choose_length(engine: "Engine", rounds: int) -> "Steps":
    need(engine.table.setup != PLAYING and 0 < rounds <= cards.ROUNDS)
    yield
    engine.table.length = rounds


def start(engine: "Engine") -> "Steps":
    table = engine.table
    need(table.setup != PLAYING)
    need(table.seats, outcomes.NO_PLAYER)
    need(can_play(table.seats) or table.level >= cards.FACE_GAME, outcomes.TOO_FEW_PLAYERS)
    yield
    if table.level >= cards.FACE_GAME:
        from companion.game.faces import FaceGame

        table.game, table.faces = None, FaceGame(table.seats, table.level)
    else:
        table.serial = (table.serial + 1) % 0x10000
        rounds = [Round(card, table.seats) for card in _hand(engine)]
        sheet = Sheet(table.serial, table.level, table.party, rounds)
        sheet.own_cards = engine.settings.own_cards
        if engine.settings.cousins:
            sheet.cousins = 1 + engine.below(0x3FFFFFFF)
        table.game, table.faces = Game(sheet), None
        table.game.open_round(0)
    table.resume()


def _hand(engine: "Engine") -> list[bytes]:
    """Changing the players of a game that has not begun keeps its cards, while they suit."""
    table, old = engine.table, engine.table.game
    lines = cards.lines_in_play(table.level)
    shared = min([lines] + [table.party.lines[seat] for seat in members(table.seats)])
    seen = [this.dealt for this in old.sheet.rounds] if old else []
    is_the_same = old and not old.is_begun() and old.sheet.level == table.level
    if (
        is_the_same
        and table.length <= len(seen)
        and all(card[cards.STAR] < shared for card in seen)
    ):
        return seen[: table.length]
    deck = engine.load("deck") or default_deck()
    return deal(deck, table.length, lines, shared, seen, engine.below)
