"""The six hairs, each cut to fit a head. Hair lies behind the head, so it hides nothing."""

from dataclasses import replace

from similarius.cousins.heads import Head
from similarius.cousins.shapes import (
    Part,
    Shape,
    bent,
    chained,
    flip,
    joined,
    oval,
    pair,
    path,
    smooth,
    whole,
)

_BEHIND_THE_NOSE = Shape((34j,))


def _mass(edge: Shape, colour: str) -> Shape:
    """The hair within this right-hand edge, which starts at the crown."""
    return whole(replace(chained(edge, _BEHIND_THE_NOSE), fill=colour))


def _combed(head: Head, *then: complex) -> Shape:
    """An edge that lies flat from the crown towards the temple, then goes through these points."""
    arch = [head.dome(degrees) for degrees in range(-15, 61, 15)]
    return Shape(smooth([*arch, *then]).points[3:])  # begun left of the crown, to be level there


def _cap(head: Head, colour: str) -> Shape:
    return _mass(_combed(head, head.dome(74, -0.4), head.dome(88, -3.5)), colour)


def _parting(head: Head) -> Shape:
    return joined([head.dome(0), head.root(0)])


def spikes(head: Head) -> Part:
    length = min(7, 31.5 - head.temple)
    zigzag = [head.dome(11.5 * at, (length, -1)[at % 2]) for at in range(8)]
    return (_mass(joined(zigzag), "#f2762e"),)


def curls(head: Head) -> Part:
    def curl(start: complex, end: complex) -> list[complex]:
        out = (end - start) * -0.66j
        return [start + out, end + out, end]

    right = [*(head.dome(degrees, 1) for degrees in (13, 39, 66)), head.dome(96, -2)]
    edge = joined([*map(flip, reversed(right)), *right], curl)
    mass = chained(_BEHIND_THE_NOSE, edge, _BEHIND_THE_NOSE)
    return (replace(mass, fill="#96613f", symmetric=True),)


def bunches(head: Head) -> Part:
    colour = "#f7c531"
    root = head.dome(48 if head.temple > 20 else 70)  # a pointed head has no room higher up
    tie = complex(round(root.real), round(root.imag))
    stretch = min(30.6 - tie.real, 13) / 12
    bunch = path("M-1,1 C1,-8 11,-8 11,1 C11,6 10,10 12,14 C6,14 5,7 3,3 Z", colour)
    bunch = bunch.mapped(lambda point: tie + complex(point.real * stretch, point.imag))
    return *pair(bunch), _cap(head, colour), _parting(head), *pair(oval(tie, 2, fill="#ee5a52"))


def sprouts(head: Head) -> Part:
    root = head.root(4)
    tip = complex(12, max(root.imag - 11, 4))
    return (
        joined([head.root(0), (tip.imag - 3) * 1j]),
        *pair(Shape((root, *bent(root, complex(5, tip.imag + 1), tip)))),
    )


def long(head: Head) -> Part:
    cheek = max(point.real for point in head.outline.flattened() if point.imag < 42)
    x = max(cheek + 3.5, 24)
    edge = _combed(head, complex((x + head.temple) / 2 + 1, 30), x + 40j)
    flick = path(f"M{x},40 Q{x + 0.6},45 30.6,44 C30,51 22,51 16,48")
    return _mass(chained(edge, flick), "#c8473f"), _parting(head)


def bun(head: Head) -> Part:
    colour = "#c9c5d6"
    centre = (head.crown - 2) * 1j
    twist = path("M-1,5 C-6,2 -3,-2.4 0,-2.2 C4,-2 4,2.4 1,2 Q0,1.6 0,1")
    return _cap(head, colour), oval(centre, 7, 5.4, colour), twist.placed(centre)


HAIRS = (spikes, curls, bunches, sprouts, long, bun)
