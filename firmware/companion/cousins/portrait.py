"""Draws a cousin, on the left 64 pixels of the frame.

`STROKES` starts with the two-byte offset of each drawing: the six heads, eyes, noses and mouths,
then each hair and petit truc on each head. In a drawing, a byte under 16 lifts the pen to the x
and y that follow, and says how it draws; 0 is the end. Any other byte is a stroke: 8 more than
its run in the high half, and 8 more than its drop in the low.
"""

from framebuf import FrameBuffer
from micropython import const

from companion.cousins.art import STROKES

_HAIR = const(4)
_ACROSS = const(62)
_LIT = const(1)
_MIRRORED = const(2)
_SWEPT = const(4)  # each stroke's end is joined to its mirror image, which fills a head


def draw(pixels: FrameBuffer, traits: bytes) -> None:
    """With fewer than six traits, the face is as far as it has grown. A 6 leaves one out."""
    line, data = pixels.line, STROKES
    for feature, variant in enumerate(traits):
        at = 6 * feature + variant
        at = 2 * (at if feature < _HAIR else 6 * (at - 20) + traits[0])
        at = data[at] << 8 | data[at + 1]
        while variant < 6 and (code := data[at]):
            if code < 16:
                pen, x, y = code, data[at + 1], data[at + 2]
                at += 3
                continue
            x2, y2 = x + (code >> 4) - 8, y + (code & 15) - 8
            if pen & _SWEPT:
                x, y = _ACROSS - x2, y2
            line(x, y, x2, y2, pen & _LIT)
            if pen & _MIRRORED:
                line(_ACROSS - x, y, _ACROSS - x2, y2, pen & _LIT)
            x, y = x2, y2
            at += 1
