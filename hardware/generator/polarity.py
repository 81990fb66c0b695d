"""The picture that shows which way round the cell's wires must reach the Feather."""

from . import circuit
from .dimensions import Point, dim
from .svg import Canvas

SCALE = 13
RED, BLACK = "#d62828", "#111111"


def _at(x: float, y: float) -> Point:
    """From the maker's drawing of the Feather."""
    return 60 + x * SCALE, 170 + (dim.feather[1] - y) * SCALE


def _part(canvas: Canvas, centre: Point, size: Point, fill: str, name: str = "") -> None:
    corner = _at(centre[0] - size[0] / 2, centre[1] + size[1] / 2)
    canvas.box(corner, (size[0] * SCALE, size[1] * SCALE), fill, rx=4, stroke="#6b7280")
    if name:
        x, y = _at(*centre)
        canvas.text((x, y + 5), name, 14)


def draw() -> str:
    canvas = Canvas("Polarity of the cell's plug", 780, 510)
    length, width, _ = dim.feather
    canvas.box(_at(0, width), (length * SCALE, width * SCALE), "#33363d", rx=33)
    for labels, (first, y), drop in (
        (circuit.FEATHER_LONG_ROW, dim.feather_long_row, -15),
        (circuit.FEATHER_SHORT_ROW, dim.feather_short_row, 25),
    ):
        for index, label in enumerate(labels):
            centre = _at(first + index * dim.feather_pitch, y)
            canvas.dot(centre, 8, "#d9b25a")
            canvas.text((centre[0], centre[1] + drop), label, 12, "white")
    _part(canvas, (2.6, width / 2), dim.usb_socket[:2], "#c5cad1", "USB-C")
    _part(canvas, (42, width / 2), (16.6, 13.2), "#c5cad1", "ESP32")
    _part(canvas, dim.feather_reset, (4.6, 2.8), "#c5cad1", "reset")
    _part(canvas, dim.feather_cable_socket, (3, 6), "#e9e4d6", "QT")
    x, y = dim.feather_cell_socket
    for side, colour, sign, anchor, words in (
        (-1, BLACK, "−", "end", "black, −"),
        (1, RED, "+", "start", "red, +: on the side of the BAT pin"),
    ):
        canvas.line([_at(x + side, width), _at(x + side, width + 10)], colour, 12)
        canvas.text(_at(x + 2.2 * side, width + 6), words, 21, colour, text_anchor=anchor)
        canvas.text(_at(x + 2 * side, y - 5.8), sign, 26, "white", font_weight="bold")
    _part(canvas, (x, width + 0.5), (6, 3), "#f5f5f0")
    _part(canvas, (x, y), (8, 7.5), "#e9e4d6", "cell")
    canvas.text((390, 496), "The Feather, seen from the side that has the chips", 16)
    return canvas.markup()
