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
    "companion.game.commands.",
    "companion.game.career",
    "companion.game.deal",
    "companion.game.effects",
    "companion.game.faces",
    "companion.game.history",
    "companion.ui.art.clock",
    "companion.ui.art.rare",
)
_COUSINS = ("companion.cousins", "companion.ui.cousin_card")
_FORMATS = ("_file", "_reader", "first_release", ".filing")


def tidy(engine: Engine, overlays: list[Screen]) -> None:
    module, coming = routes.modules_wanted(engine)
    kept = [type(screen).__module__[len(PACKAGE) :] for screen in overlays]
    is_deep = bool(overlays) and kept[-1] not in ("menus", "home")
    if not is_deep:
        for name in (module,) if overlays else (module, coming):
            kept += name, name.replace("cousin_", "")  # their screens are built on the box's
    kept += "base", "lists", "menus"
    loaded = list(sys.modules)
    left = [n for n in loaded if n.startswith(PACKAGE) and n[len(PACKAGE) :] not in kept]
    left += [name for name in loaded if name.endswith(_FORMATS)]
    if left:
        words.forget_rare()
        if not is_deep or len(overlays) == 2:
            left += [n for n in loaded if n.startswith(_SHARED) and not n.endswith(".playing")]
        if not ("cousin_" in module + coming or is_deep):
            modules.forget(*_COUSINS)
    for name in left:
        modules.drop(name)
    wanted = module if overlays else coming
    if wanted and not is_deep:
        __import__(PACKAGE + wanted)
        if wanted == "cousin_preparing":  # dealing takes as long as loading
            sys.modules["companion.cousins.showing"].on_table(engine.playing())
