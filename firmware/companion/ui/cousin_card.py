"""A cousin on the left half of the screen, with its name beside it."""

from micropython import const

from companion.cousins import portrait
from companion.ui.canvas import Canvas
from companion.ui.font import BOLD, SMALL
from companion.ui.status import Status

LEFT = const(66)  # of the right half


def draw(canvas: Canvas, status: Status, cousin: bytes, caption: str = "") -> None:
    """`cousin` is a card as `showing` gives it. One face down may have a caption."""
    if cousin:
        portrait.draw(canvas.pixels, cousin[:6])
    else:
        canvas.pixels.rect(13, 2, 38, 48, 1)
        canvas.centred("?", 22, BOLD, 32)
    canvas.text(cousin[6:].decode(), LEFT, 0, BOLD)
    if status.footer():
        canvas.cover(53)
    elif not cousin:
        canvas.centred(caption, 54, SMALL, 32)
