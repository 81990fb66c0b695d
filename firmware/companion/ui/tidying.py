"""Together the screens would crowd the heap, so each module is let go once it is left.

The one that comes next is loaded while the players read, so that a press does not wait on it.
"""

import sys

from companion import modules, words
from companion.game.engine import Engine
from companion.ui import routes
from companion.ui.screens.base import PACKAGE, Screen

# What the rarer screens share. It stays while one of them is open, or it would be loaded twice.
_SHARED = (
    "companion.cousins.practice",
    "companion.game.commands.",
    "companion.game.career",
    "companion.game.deal",
    "companion.game.faces",
    "companion.game.history",
    "companion.ui.art.clock",
    "companion.ui.art.rare",
)
_COUSINS = ("companion.cousins", "companion.ui.cousin_card")
_FORMATS = ("_file", "_reader", "first_release", ".filing")


def tidy(engine: Engine, overlays: list[Screen]) -> None:
    held = [type(screen).__module__[len(PACKAGE) :] for screen in overlays]
    is_deep = bool(held) and held[-1] not in ("menus", "home")
    name, *wanted = routes.route(engine)
    has_cousins = "cousin_" in "".join(wanted)
    if is_deep or (has_cousins and held[:1] == ["home"]):
        wanted = []
    elif held:  # from the menu of a line, a Retouche is the likeliest
        wanted = wanted[:1] + ["entries"] * (name == "Judge" and not has_cousins)
    kept = (
        held + wanted + [one.replace("cousin_", "") for one in wanted] + ["base", "lists", "menus"]
    )
    if "entries" in kept or "moves" in kept:
        kept.append("keying")
    loaded = list(sys.modules)
    left = [n for n in loaded if n.startswith(PACKAGE) and n[len(PACKAGE) :] not in kept]
    left += [n for n in loaded if n.endswith(_FORMATS)]
    if left:
        words.forget_rare()
        if (not is_deep or len(overlays) == 2) and not engine.practice:
            left += [n for n in loaded if n.startswith(_SHARED) and not n.endswith(".playing")]
    for module in left:
        modules.drop(module)
    if left and "cousin_" not in "".join(held + wanted):
        modules.forget(*_COUSINS)
    for module in wanted:
        __import__(PACKAGE + module)
    if "cousin_preparing" in wanted:  # dealing takes as long as loading
        sys.modules["companion.cousins.showing"].on_table(engine.playing())
