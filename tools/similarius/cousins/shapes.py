"""The geometry that the art is written in.

A point is a complex number: x from the face's middle, and y down from the top of the frame. One
unit is one pixel of the OLED, and whole numbers are the centres of pixels.
"""

import cmath
import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

INK = "#33262b"
PEN = 1.25  # the width of a line in vector form
_KAPPA = 0.5523  # a cubic's handle that makes a quarter circle


@dataclass(frozen=True)
class Shape:
    points: tuple[complex, ...]  # the start, then two handles and an end for each cubic curve
    fill: str | None = None
    outlined: bool = True
    symmetric: bool = False  # about the face's middle, which the OLED then keeps to the pixel
    solid: bool = False  # on the OLED, all of it shows, and not just its outline
    fine: bool = False  # a glint or a tint, too fine for the OLED

    def mapped(self, change: Callable[[complex], complex]) -> "Shape":
        return replace(self, points=tuple(map(change, self.points)))

    def placed(self, at: complex) -> "Shape":
        moved = self.mapped(lambda point: at + point)
        return replace(moved, symmetric=self.symmetric and not at.real)

    def flattened(self, step: float = 0.25) -> list[complex]:
        """Points along it, at most about `step` apart."""
        along = [self.points[0]]
        for at in range(0, len(self.points) - 1, 3):
            a, b, c, d = curve = self.points[at : at + 4]
            count = math.ceil(sum(abs(q - p) for p, q in pairwise(curve)) / step) or 1
            for t in (index / count for index in range(1, count + 1)):
                u = 1 - t
                along.append(u**3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t**3 * d)
        return along


Part = tuple[Shape, ...]  # from back to front


def heading(degrees: float) -> complex:
    """One unit away, clockwise from straight up."""
    return cmath.rect(1, math.radians(degrees - 90))


def flip(point: complex) -> complex:
    return -point.conjugate()


def path(text: str, fill: str | None = None) -> Shape:
    """SVG's absolute M, L, Q, C and Z, with each point written `x,y`."""
    points: list[complex] = []
    for command, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", text):
        given = [complex(*map(float, xy.split(","))) for xy in numbers.split()]
        if command in "LZ":
            for end in given or points[:1]:
                points += straight(points[-1], end)
        else:
            points += bent(points[-1], *given) if command == "Q" else given
    return Shape(tuple(points), fill)


def straight(start: complex, end: complex) -> list[complex]:
    return bent(start, (start + end) / 2, end)


def bent(start: complex, towards: complex, end: complex) -> list[complex]:
    return [(start + 2 * towards) / 3, (end + 2 * towards) / 3, end]


def joined(
    points: Sequence[complex],
    join: Callable[[complex, complex], list[complex]] = straight,
    fill: str | None = None,
) -> Shape:
    return Shape((points[0], *(p for a, b in pairwise(points) for p in join(a, b))), fill)


def smooth(points: Sequence[complex], fill: str | None = None) -> Shape:
    """A curve through the points (Catmull-Rom)."""
    padded = [points[0], *points, points[-1]]
    curve = [points[0]]
    for before, start, end, after in zip(*(padded[at:] for at in range(4)), strict=False):
        curve += [start + (end - before) / 6, end - (after - start) / 6, end]
    return Shape(tuple(curve), fill)


def chained(*shapes: Shape) -> Shape:
    """One line through them all."""
    points = list(shapes[0].points)
    for shape in shapes[1:]:
        points += [*straight(points[-1], shape.points[0]), *shape.points[1:]]
    return replace(shapes[0], points=tuple(points))


def oval(centre: complex, across: float, down: float = 0, fill: str | None = None) -> Shape:
    """By its two radii; a circle if there is one."""
    quarter = (1 + _KAPPA * 1j, _KAPPA + 1j, 1j)
    circle = [1 + 0j, *(point * 1j**turn for turn in range(4) for point in quarter)]
    points = (centre + complex(p.real * across, p.imag * (down or across)) for p in circle)
    return Shape(tuple(points), fill, symmetric=centre.real == 0)


def whole(half: Shape) -> Shape:
    """A right half that starts on the middle, and its mirror image, as one line."""
    left = tuple(map(flip, half.points[:0:-1]))
    return replace(half, points=left + half.points, symmetric=True)


def pair(*right: Shape) -> Part:
    """Shapes of the right side, and their mirror images."""
    both = (side for shape in right for side in (shape, shape.mapped(flip)))
    return tuple(replace(shape, symmetric=True) for shape in both)


def spot(shape: Shape) -> Shape:
    """Colour with no line around it."""
    return replace(shape, outlined=False)


def solid(shape: Shape) -> Shape:
    return replace(shape, solid=True)


def fine(shape: Shape) -> Shape:
    return replace(shape, outlined=False, fine=True)


def bounds(shapes: Iterable[Shape]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom, lines' width aside."""
    points = [point for shape in shapes for point in shape.flattened(1)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return min(xs), min(ys), max(xs), max(ys)
