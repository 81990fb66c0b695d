"""The generated text files that need nothing but Python."""

from pathlib import Path

from . import breadboard, paths, polarity, wokwi
from .circuit import pin_map


def plain_files() -> dict[Path, str]:
    return {
        paths.PICTURES / "breadboard.svg": breadboard.draw(pin_map("devkitc")),
        paths.PICTURES / "polarity.svg": polarity.draw(),
        paths.WOKWI: wokwi.diagram(pin_map("wokwi")),
    }
