"""Shapes in one bit. The head is lit; a line is dark on the head, and lit off it."""

import math
from functools import cache
from itertools import pairwise

from similarius.cousins.face import HAIR, HEAD, part
from similarius.cousins.shapes import INK, Shape

Pixel = tuple[int, int]  # x from the middle, y
Pixels = frozenset[Pixel]


@cache
def marks(feature: int, variant: int, head: int) -> Pixels:
    """The pixels that a part turns over."""
    ink: set[Pixel] = set()
    ground: set[Pixel] = set()  # solid shapes, on which a line shows in reverse
    for shape in part(feature, variant, head):
        if shape.fine:
            continue
        inside = _inside(shape) if shape.fill else set()
        line = _line(shape) if shape.outlined else set()
        if shape.symmetric:
            inside, line = _mirrored(inside), _mirrored(line)
        if shape.solid or feature == HEAD:
            ink |= inside | line
            ground |= inside | line
        else:
            drawn = inside | line if shape.fill == INK else line
            ink = ink - inside - drawn | drawn - ground
    return frozenset(ink - marks(HEAD, head, head) if feature == HAIR else ink)


def _mirrored(pixels: set[Pixel]) -> set[Pixel]:
    """The right half on both sides, since rounding would treat the two differently."""
    return {(side * x, y) for x, y in pixels if x >= 0 for side in (1, -1)}


def _line(shape: Shape) -> set[Pixel]:
    """One pixel thick: of the two pixels that make a step's corner, the further one goes."""
    passed: list[Pixel] = []
    miss: dict[Pixel, float] = {}
    for point in shape.flattened(0.1):
        # Rounded twice, so that no platform's last digit decides a pixel.
        pixel = round(round(point.real, 6)), round(round(point.imag, 6))
        miss[pixel] = min(miss.get(pixel, 1), round(abs(point - complex(*pixel)), 6))
        if pixel not in passed[-1:]:
            passed.append(pixel)
    corners = {(round(p.real), round(p.imag)) for p in _corners(shape)}
    for pixel in sorted(set(passed) - corners, key=lambda pixel: (-miss[pixel], pixel)):
        for at in range(len(passed) - 2, 0, -1):
            if passed[at] == pixel and math.dist(passed[at - 1], passed[at + 1]) < 1.5:
                del passed[at]
    return set(passed)


def _corners(shape: Shape) -> list[complex]:
    """Where the line turns by a right angle or more."""
    points = shape.points
    return [
        points[at]
        for at in range(3, len(points) - 1, 3)
        if ((points[at] - points[at - 1]) * (points[at + 1] - points[at]).conjugate()).real < 1e-6
    ]


def _inside(shape: Shape) -> set[Pixel]:
    outline = shape.flattened(0.5)
    crossings: dict[int, list[float]] = {}
    for a, b in pairwise([*outline, outline[0]]):
        top, bottom = sorted((round(a.imag, 6), round(b.imag, 6)))
        for y in range(math.ceil(top), math.ceil(bottom)):
            x = a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            crossings.setdefault(y, []).append(round(x, 6))
    return {
        (x, y)
        for y, xs in crossings.items()
        for left, right in zip(sorted(xs)[::2], sorted(xs)[1::2], strict=True)
        for x in range(math.ceil(left), math.floor(right) + 1)
    }
