"""Past games. Each is named by its `mark`."""

from companion.game import history, outcomes, steps
from companion.game.flow import DELETED, Game
from companion.game.outcomes import need

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps


def reopen(engine: "Engine", mark: int) -> "Steps":
    """Puts it back on the table, at its podium, in place of whatever is there."""
    result = history.find(engine.load("history"), mark)
    sheet = result.sheet() if result else None
    need(sheet, outcomes.NO_SHEET)
    assert sheet
    yield
    table, game = engine.table, Game(sheet, sheet.length - 1, steps.PODIUM)
    game.filed = mark
    table.game, table.faces = game, None
    table.resume()


def delete(engine: "Engine", mark: int) -> "Steps":
    past, game = engine.load("history"), engine.table.game
    need(history.find(past, mark))
    yield
    is_gone = past.rewrite(result for result in past.results() if result.mark != mark)
    if is_gone and game and game.filed == mark:
        game.filed = DELETED
