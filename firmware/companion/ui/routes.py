"""Which screen shows the table as it stands. The saved state decides, never a call stack.

Screens are imported when first shown and let go between games, since together they would crowd
the heap.
"""

import sys

from companion import modules
from companion.game import flow, sheet
from companion.game.table import CHOOSING_PLAYERS, PLAYING, Table
from companion.ui.screens.base import Screen

_PACKAGE = "companion.ui.screens."
_ALWAYS_KEPT = ("base", "lists", "menus")
_KEPT_IN_A_ROUND = ("preparing", "judging", "results", "entries")


def screen_for(table: Table) -> type[Screen]:
    if table.setup != PLAYING:
        from companion.ui.screens.setup import Level, Players

        return Players if table.setup == CHOOSING_PLAYERS else Level
    if table.game is None:
        from companion.ui.screens.faces import Faces

        return Faces
    step, entry = table.game.step, table.game.entry
    if entry:
        from companion.ui.screens.entries import Adjustment, Bonus, Retouche, Sabotage

        kinds = {sheet.RETOUCHE_POINTS: Retouche, sheet.SABOTAGE: Sabotage, sheet.BONUS: Bonus}
        return kinds.get(entry[0], Adjustment)
    if flow.POINTAGE < step < flow.PREDICT:
        __import__(_PACKAGE + "judging")  # now, so that the alarm never waits on flash
    if step < flow.PREDICT:
        from companion.ui.screens.preparing import Draw, KeyCard, LastMinute, Observe, Pointage

        return (KeyCard, Pointage, Observe, Draw, LastMinute)[step]
    if step < flow.SENTIER:
        from companion.ui.screens.judging import Judge, Predict, Predictions, Total

        return (Predict, Judge, Total, Predictions)[step - flow.PREDICT]
    from companion.ui.screens.results import Podium, Sentier

    return Sentier if step == flow.SENTIER else Podium


def forget_unused(screens: list[Screen]) -> None:
    """A round's own screens stay while only they are in use, so that it never waits on flash."""
    used = [type(screen).__module__[len(_PACKAGE) :] for screen in screens]
    kept: tuple[str, ...] = _ALWAYS_KEPT + _KEPT_IN_A_ROUND
    if not all(name in kept for name in used):
        kept = _ALWAYS_KEPT + tuple(used)
    for name in [name for name in sys.modules if name.startswith(_PACKAGE)]:
        if name[len(_PACKAGE) :] not in kept:
            modules.forget(name)
