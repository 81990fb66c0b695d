"""The six heads. All leave room for the same eyes, nose and mouth, above a chin at y 56."""

from dataclasses import dataclass

from similarius.cousins.shapes import Shape, heading, path, whole


@dataclass(frozen=True)
class Head:
    outline: Shape
    crown: float  # the y at which flat hair tops out
    temple: float  # how far it reaches to each side
    squareness: float = 2  # of the dome between the two: 2 is an ellipse

    def dome(self, degrees: float, out: float = 0) -> complex:
        """A point of flat hair's edge, from the crown (0) to the temple (90), or `out` beyond."""
        way = heading(degrees)
        way /= (abs(way.real) ** self.squareness + abs(way.imag) ** self.squareness) ** (
            1 / self.squareness
        )
        middle = self.crown + self.temple * 0.92
        reach = middle - self.crown
        return complex(way.real * (self.temple + out), middle + way.imag * (reach + out))

    def root(self, x: float) -> complex:
        """Where a hair that grows at this x has its root."""
        above = (point for point in self.outline.flattened(0.1) if abs(point.real - x) < 0.1)
        return complex(x, min(point.imag for point in above))


def _outline(right_half: str, colour: str) -> Shape:
    return whole(path(right_half, colour))


ROUND = Head(
    _outline("M0,13 C12,13 21.8,22.6 21.8,34.6 C21.8,46.6 12,56.2 0,56.2", "#ffd9a8"), 8, 23
)
SQUARE = Head(
    _outline("M0,16 L16,16 Q19,16 19,19 L19,53 Q19,56 16,56 L0,56", "#bfe6c3"), 10, 23, 3.2
)
TRIANGLE = Head(
    _outline("M0,11 C3,11 5.4,12.4 7.6,15 C15,24 21.4,38 25.4,50 Q27.4,56 21,56 L0,56", "#ffe98f"),
    8,
    18,
)
HEART = Head(
    _outline(
        "M0,19 C3,15 7,13.2 11.4,13.2 C18.6,13.2 22.2,20 22.2,27 C22.2,41 12,51.4 0,57", "#ffcdd2"
    ),
    8,
    25,
    2.7,
)
DIAMOND = Head(
    _outline(
        "M0,11 Q1,11 2,11.8 Q14,21.6 23.4,33 Q24.4,34.5 23.4,36 Q14,47.6 2,56.4 Q1,57 0,57",
        "#c4e3f7",
    ),
    8,
    19,
)
PEANUT = Head(
    _outline(
        "M0,13 C10,13 18,16 18,23 C18,27 17,29 15,31 C20,33 23,38 23,43.6 C23,52 13,56.2 0,56.2",
        "#e0d0f5",
    ),
    8,
    22,
    2.4,
)

HEADS = (ROUND, SQUARE, TRIANGLE, HEART, DIAMOND, PEANUT)
