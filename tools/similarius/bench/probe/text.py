"""Times a full screen of text: ours, the built-in font's, and the usual way's."""

import json
import time

from framebuf import MONO_VLSB, FrameBuffer

from companion.ui.canvas import Canvas
from companion.ui.font import SMALL, encode, recoded

# Each fills the panel: six of our rows with accents, and eight of the built-in font's.
_OURS = (
    "Écrivez le prénom sans faute",
    "et dessinez la tête, le nez,",
    "les yeux, la bouche, un truc",
    "à côté, puis des cheveux, ça",
    "vaut déjà neuf points et une",
    "étoile au meilleur dessin !",
)
_BUILT_IN = ("Sixteen letters!",) * 8
_ROUNDS = 101
_REPEATS = 10


def main() -> None:
    canvas = Canvas(bytearray(1024))
    glyphs = {code: bytes(2 * SMALL.widths[code]) for code in encode("".join(_OURS))}

    def ours() -> None:
        canvas.boxes = []
        recoded.clear()  # as on a new screen
        for row, line in enumerate(_OURS):
            canvas.text(line, 0, 10 * row)

    def built_in() -> None:
        for row, line in enumerate(_BUILT_IN):
            canvas.pixels.text(line, 0, 8 * row)

    def usual() -> None:
        """Looks up each character, and makes it a buffer and a FrameBuffer."""
        for row, line in enumerate(_OURS):
            x = 0
            for char in line:
                pixels = bytearray(glyphs[encode(char)[0]])
                canvas.pixels.blit(
                    FrameBuffer(pixels, len(pixels) // 2, 10, MONO_VLSB), x, 10 * row
                )
                x += len(pixels) // 2 + 1

    times: dict[str, list[int]] = {"ours": [], "built_in": [], "usual": []}
    for _ in range(_ROUNDS):
        for name, draw in (("ours", ours), ("built_in", built_in), ("usual", usual)):
            start = time.ticks_us()  # type: ignore[attr-defined]
            for _ in range(_REPEATS):
                draw()
            times[name].append(time.ticks_us() - start)  # type: ignore[attr-defined]
    print(json.dumps(times))
