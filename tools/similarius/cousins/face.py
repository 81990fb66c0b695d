"""A face as its parts. Features and variants count from 0."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from similarius.cousins.hair import HAIRS
from similarius.cousins.heads import HEADS
from similarius.cousins.parts import EYES, MOUTHS, NOSES, extras
from similarius.cousins.shapes import Part, bounds

FEATURES = HEAD, EYE, NOSE, MOUTH, HAIR, EXTRA = range(6)
VARIANTS = range(6)
BACK_TO_FRONT = (HAIR, HEAD, EYE, NOSE, MOUTH, EXTRA)
FRAME = (-33.0, -1.5, 66.0)  # the OLED's 64 pixels, and room for the width of a line
GHOST = "#f1ece6"  # the head that shows where a hair goes
_CLOSE_UP = {EYE: 28.0, NOSE: 18.0, MOUTH: 23.0, EXTRA: 20.0}  # the least that a sample frames

Box = tuple[float, float, float]  # left, top, side


@cache
def part(feature: int, variant: int, head: int) -> Part:
    """As it is drawn on that head."""
    if feature == HEAD:
        return (HEADS[variant].outline,)
    if feature == HAIR:
        return HAIRS[variant](HEADS[head])
    return {EYE: EYES, NOSE: NOSES, MOUTH: MOUTHS, EXTRA: extras(HEADS[head])}[feature][variant]


def face(traits: Sequence[int]) -> Part:
    parts = (part(feature, traits[feature], traits[HEAD]) for feature in BACK_TO_FRONT)
    return tuple(shape for shapes in parts for shape in shapes)


def sample(feature: int, variant: int) -> Part:
    """One variant by itself, as the Aide-mémoire shows it."""
    ghost = (replace(HEADS[0].outline, fill=GHOST),) if feature == HAIR else ()
    return part(feature, variant, 0) + ghost


def sample_box(feature: int, variant: int) -> Box:
    if feature == HAIR:
        return FRAME
    left, top, right, bottom = bounds(sample(feature, variant))
    side = max(right - left + 4, _CLOSE_UP.get(feature, 56.0))
    return (left + right - side) / 2, (top + bottom - side) / 2, side
