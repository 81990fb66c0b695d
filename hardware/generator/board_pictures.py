"""Both faces of the board, drawn from the Gerber files that the factory gets."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageOps

from . import paths, stamp
from .dimensions import dim
from .png import save_png

DOTS_PER_INCH = 600
MARGIN = 2
BARE, COPPER, PAD, SILK, PAPER = "#14532d", "#1d7040", "#d9b25a", "#ffffff", "#ffffff"


def _layer(pattern: str) -> Image.Image:
    """White where the matching files draw."""
    files = sorted(paths.GERBERS.glob(pattern))
    width, height = ((side + 2 * MARGIN) / 25.4 for side in dim.board[:2])
    with tempfile.TemporaryDirectory() as scratch:
        picture = Path(scratch) / "layer.png"
        command = ["gerbv", "--export=png", f"--dpi={DOTS_PER_INCH}", f"--output={picture}"]
        command += [f"--origin={-MARGIN / 25.4:f}x{-MARGIN / 25.4:f}"]
        command += [f"--window_inch={width:f}x{height:f}", *["--foreground=#FFFFFFFF"] * len(files)]
        subprocess.run([*command, *map(str, files)], check=True, capture_output=True)
        return Image.open(picture).convert("L").point(lambda level: 255 * (level > 127))


def _face(side: str) -> Image.Image:
    outline = _layer("*Edge_Cuts*")
    ImageDraw.floodfill(outline, (outline.width // 2, outline.height // 2), 128)
    cut_away = outline.point(lambda level: 255 * (level != 128))
    picture = Image.new("RGB", outline.size, BARE)
    for colour, layer in ((COPPER, "Cu"), (SILK, "SilkS"), (PAD, "Mask")):
        picture.paste(colour, mask=_layer(f"*-{side}_{layer}.*"))
    picture.paste(PAPER, mask=ImageChops.lighter(cut_away, _layer("*.drl")))
    return picture.reduce(2)


def write() -> None:
    made = stamp.for_board_picture()
    save_png(_face("F"), paths.PICTURES / "board-top.png", made)
    save_png(ImageOps.mirror(_face("B")), paths.PICTURES / "board-underside.png", made)
