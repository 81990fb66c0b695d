"""Seats' names that the device can draw."""

from companion.ui.font import BOLD, SMALL
from similarius.owner.portable import spelling
from similarius.owner.portable.refusal import RefusalError, quoted

WIDEST = 48  # pixels of the small font


def drawable(typed: str) -> str:
    name = spelling.tidy(typed)
    for char in name:
        if not (SMALL.has(char) and BOLD.has(char)):
            shown = f"{quoted(char)} (U+{ord(char):04X})"
            raise RefusalError(
                f"the screen cannot draw {shown} in {quoted(name)}; use a plain letter",
                f"l'écran ne sait pas écrire {shown} dans {quoted(name)} ; "
                + "prenez une lettre simple",
            )
    width = SMALL.width(name)
    if width > WIDEST:
        shorter = name[:WIDEST]
        while SMALL.width(shorter) > WIDEST or shorter.endswith(" "):
            shorter = shorter[:-1]
        raise RefusalError(
            f"{quoted(name)} is {width} pixels wide and {WIDEST} fit; "
            + f"shorten it, for example to {quoted(shorter)}",
            f"{quoted(name)} fait {width} pixels de large, pour {WIDEST} au plus ; "
            + f"raccourcissez-le, par exemple en {quoted(shorter)}",
        )
    return name
