"""Which screen shows the table as it stands. The saved state decides, never a call stack."""

from companion.game import sheet, steps
from companion.game.cards import FACE_GAME
from companion.game.engine import Engine
from companion.game.table import CHOOSING_PLAYERS, PLAYING

# By step: its screen, its module, and the modules that a key is likely to need next.
_STEPS = (
    "KeyCard card pointage",
    "Pointage pointage preparing sablier",
    "Observe preparing sablier",
    "Draw preparing sablier judging",
    "LastMinute preparing sablier judging",
    "Predict judging",
    "Judge judging totals",
    "Total totals entries",
    "Predictions totals sentier",
    "Sentier sentier moves pointage",
    "Podium podium",
)
_ENTRIES = {
    sheet.RETOUCHE_POINTS: "Retouche entries ",
    sheet.SABOTAGE: "Sabotage entries ",
    sheet.BONUS: "Bonus moves ",
}


def route(engine: Engine) -> list[str]:
    """As a row of `_STEPS`."""
    table, game = engine.table, engine.table.game
    if engine.practice:
        return ["Practising", "cousin_practice"]
    if table.setup != PLAYING:
        return ["Players" if table.setup == CHOOSING_PLAYERS else "Level", "setup"]
    if game is None:
        module = "cousin_faces" if engine.settings.cousins else "faces"
        return ["Faces" if table.level == FACE_GAME else "Copying", module]
    found = _STEPS[game.step]
    if game.step == steps.SENTIER and game.is_last_round():
        found = found.replace("pointage", "podium")
    if game.sheet.cousins:
        # Their art takes the room of what would be loaded ahead.
        found = (
            found.replace(" sablier judging", "").replace(" sablier", "").replace("g totals", "g")
        )
        found = found.replace("preparing", "cousin_preparing").replace("judging", "cousin_judging")
    if game.entry:
        found = _ENTRIES.get(game.entry[0], "Adjustment moves ") + found.split()[1]
    return found.split()


def place(engine: Engine) -> list[object]:
    """A screen lasts as long as this stays the same. It starts with the class and the module."""
    game, practice = engine.table.game, engine.practice
    found: list[object] = list(route(engine)[:2])
    if practice:
        return found + [practice.seed, practice.round, practice.step]
    return found + [game.round, game.step, game.line, game.home, id(game)] if game else found
