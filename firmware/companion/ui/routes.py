"""Which screen shows the table as it stands. The saved state decides, never a call stack."""

from companion.game import sheet, steps
from companion.game.cards import FACE_GAME
from companion.game.engine import Engine
from companion.game.table import CHOOSING_PLAYERS, PLAYING

# By step: its module, its screen, and the module that a key is likely to need next.
_STEPS = (
    ("card", "KeyCard", "preparing"),
    ("preparing", "Pointage", ""),
    ("preparing", "Observe", ""),
    ("preparing", "Draw", "judging"),
    ("preparing", "LastMinute", "judging"),
    ("judging", "Predict", ""),
    ("judging", "Judge", "totals"),
    ("totals", "Total", "entries"),
    ("totals", "Predictions", "sentier"),
    ("sentier", "Sentier", "preparing"),
    ("podium", "Podium", ""),
)
_ENTRIES = {sheet.RETOUCHE_POINTS: "Retouche", sheet.SABOTAGE: "Sabotage", sheet.BONUS: "Bonus"}


def _route(engine: Engine) -> tuple[str, str, str]:
    table, game = engine.table, engine.table.game
    if engine.practice:
        return "cousin_practice", "Practising", ""
    if table.setup != PLAYING:
        return "setup", "Players" if table.setup == CHOOSING_PLAYERS else "Level", ""
    if game is None:
        module = "cousin_faces" if engine.settings.cousins else "faces"
        return module, "Faces" if table.level == FACE_GAME else "Copying", ""
    if game.entry:
        return "entries", _ENTRIES.get(game.entry[0], "Adjustment"), ""
    module, name, coming = _STEPS[game.step]
    if game.sheet.cousins and game.step == steps.POINTAGE:
        return module, name, "cousin_preparing"
    if game.sheet.cousins and steps.POINTAGE < game.step <= steps.JUDGE:
        return "cousin_" + module, name, "cousin_judging" if coming == "judging" else coming
    return module, name, coming


def place(engine: Engine) -> tuple[object, ...]:
    """A screen lasts as long as this stays the same. It starts with the module and the class."""
    game, practice = engine.table.game, engine.practice
    if practice:
        return _route(engine)[:2] + (practice.seed, practice.round, practice.step)
    return _route(engine)[:2] + (
        (game.round, game.step, game.line, game.home, id(game)) if game else ()
    )


def modules_wanted(engine: Engine) -> tuple[str, str]:
    """That of the screen, and the one that a key is likely to need next, if any."""
    module, _, coming = _route(engine)
    return module, coming
