"""Lines and text on a KiCad board, in the deck frame."""

import itertools
import math
from typing import Any

import pcbnew

from ..dimensions import Point

PAGE_ORIGIN = (148, 130)  # puts the board in the middle of KiCad's A4 sheet
SILK_WIDTH = 0.18


def at(x: float, y: float) -> Any:
    return pcbnew.wxPoint(round((PAGE_ORIGIN[0] + x) * 1e6), round((PAGE_ORIGIN[1] - y) * 1e6))


def position(item: Any) -> Point:
    point = item.GetPosition()
    return point.x / 1e6 - PAGE_ORIGIN[0], PAGE_ORIGIN[1] - point.y / 1e6


class Pen:
    def __init__(self, board: Any, layer: int, width: float = SILK_WIDTH) -> None:
        self._board, self._layer, self._width = board, layer, width

    def _shape(self, kind: int) -> Any:
        shape = pcbnew.PCB_SHAPE(self._board)
        shape.SetShape(kind)
        shape.SetLayer(self._layer)
        shape.SetWidth(pcbnew.FromMM(self._width))
        self._board.Add(shape)
        return shape

    def line(self, *points: Point) -> None:
        for start, end in itertools.pairwise(points):
            segment = self._shape(pcbnew.SHAPE_T_SEGMENT)
            segment.SetStart(at(*start))
            segment.SetEnd(at(*end))

    def rounded_box(self, centre: Point, width: float, height: float, radius: float) -> None:
        corners = []
        for quarter, (side_x, side_y) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
            x = centre[0] + side_x * (width / 2 - radius)
            y = centre[1] + side_y * (height / 2 - radius)
            angles = (math.radians(90 * quarter + part) for part in (0, 45, 90))
            corners.append([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles])
        for corner, following in itertools.pairwise([*corners, corners[0]]):
            self._shape(pcbnew.SHAPE_T_ARC).SetArcGeometry(*(at(*point) for point in corner))
            self.line(corner[-1], following[0])

    def text(self, words: str, x: float, y: float, size: float = 1.2, angle: float = 0) -> None:
        text = pcbnew.PCB_TEXT(self._board)
        text.SetText(words)
        text.SetLayer(self._layer)
        text.SetMirrored(self._layer == pcbnew.B_SilkS)
        style_text(text, (x, y), size, angle)
        self._board.Add(text)


def style_text(text: Any, centre: Point, size: float, angle: float = 0) -> None:
    text.SetPosition(at(*centre))
    text.SetTextSize(pcbnew.wxSizeMM(size, size))
    text.SetTextThickness(pcbnew.FromMM(size * 0.16))
    text.SetTextAngle(angle * 10)
