"""Which screen shows the table as it stands. The saved state decides, never a call stack.

Together the screens would crowd the heap, so each module is let go once it is left. The one that
comes next is loaded while the players read, so that a press does not wait on the flash.
"""

import sys

from companion import modules, words
from companion.game import sheet
from companion.game.table import CHOOSING_PLAYERS, PLAYING, Table
from companion.ui.screens.base import PACKAGE, Screen, find

# By step: its module, its screen, and the module that a key is likely to need next.
_STEPS = (
    ("card", "KeyCard", ""),
    ("preparing", "Pointage", ""),
    ("preparing", "Observe", ""),
    ("preparing", "Draw", "judging"),
    ("preparing", "LastMinute", "judging"),
    ("judging", "Predict", ""),
    ("judging", "Judge", ""),
    ("judging", "Total", "entries"),
    ("judging", "Predictions", "results"),
    ("results", "Sentier", "preparing"),
    ("podium", "Podium", ""),
)
_ENTRIES = {sheet.RETOUCHE_POINTS: "Retouche", sheet.SABOTAGE: "Sabotage", sheet.BONUS: "Bonus"}
_ALWAYS_KEPT = ("base", "lists", "menus")
# What only the rarer screens, or the start, have a use for.
_RARE = (
    "companion.game.commands.setup",
    "companion.game.commands.dice",
    "companion.game.deal",
    "companion.game.faces",
    "companion.store.box_file",
    "companion.store.deck_file",
    "companion.store.history_file",
    "companion.store.settings_file",
    "companion.store.table_file",
    "companion.ui.art.clock",
    "companion.ui.art.rare",
)


def _route(table: Table) -> tuple[str, str, str]:
    game = table.game
    if table.setup != PLAYING:
        return "setup", "Players" if table.setup == CHOOSING_PLAYERS else "Level", ""
    if game is None:
        return "faces", "Faces", ""
    if game.entry:
        return "entries", _ENTRIES.get(game.entry[0], "Adjustment"), ""
    return _STEPS[game.step]


def screen_for(table: Table) -> "type[Screen]":
    module, name, _ = _route(table)
    kind: type[Screen] = find(module, name)
    return kind


def tidy(table: Table, overlays: list[Screen]) -> None:
    module, _, coming = _route(table)
    kept = [type(screen).__module__[len(PACKAGE) :] for screen in overlays]
    is_plain = not overlays or kept[-1] in ("menus", "home")
    kept += (module, "" if overlays else coming) + _ALWAYS_KEPT
    for name in [name for name in sys.modules if name.startswith(PACKAGE)]:
        if name[len(PACKAGE) :] not in kept:
            modules.drop(name)
    if is_plain:
        modules.forget(*_RARE)
        words.forget_rare()
    if coming and not overlays:
        __import__(PACKAGE + coming)
