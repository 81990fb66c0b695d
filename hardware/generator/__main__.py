"""Regenerates the files of hardware/: all of them, or those of the steps named."""

import argparse
from collections.abc import Callable

from . import board_pictures, drawings, kicad, paths, renders, schematic, stl
from .circuit import pin_map


def write_drawings() -> None:
    files = drawings.plain_files() | {paths.SCHEMATIC: schematic.draw(pin_map("feather_v2"))}
    for file, text in files.items():
        file.write_text(text, encoding="utf-8")


def write_board() -> None:
    kicad.build()
    board_pictures.write()


STEPS: dict[str, Callable[[], None]] = {
    "drawings": write_drawings,
    "board": write_board,
    "case": stl.write,
    "renders": renders.write,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="|".join(STEPS))
    chosen = parser.parse_args().steps or list(STEPS)
    if unknown := set(chosen) - STEPS.keys():
        parser.error(f"no step named {', '.join(sorted(unknown))}")
    for name, step in STEPS.items():
        if name in chosen:
            print(f"hardware: {name}", flush=True)
            step()


main()
