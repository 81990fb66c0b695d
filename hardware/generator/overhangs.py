"""Slices a part as a printer would, to find what would need supports."""

import math

from manifold3d import CrossSection, Manifold

LAYER = 0.2
STEP_OUT = LAYER * 1.1  # a slope of 45 degrees, and rounding
LONGEST_BRIDGE = 16
LEDGE_REACH, LEDGE_AREA = 1, 2  # what a nozzle lays down unsupported, beside a wall
SPECK = 0.05  # square millimetres


def _is_bridge(span: CrossSection, below: CrossSection) -> bool:
    piers = span.offset(2 * STEP_OUT) ^ below
    between_piers = (span - piers.hull().offset(STEP_OUT)).area() < SPECK
    return bool(between_piers and (span - piers.offset(LONGEST_BRIDGE / 2)).area() < SPECK)


def _is_ledge(span: CrossSection, below: CrossSection) -> bool:
    return bool(span.area() < LEDGE_AREA and (span - below.offset(LEDGE_REACH)).area() < SPECK)


def unsupported_heights(part: Manifold) -> list[float]:
    """Heights of the layers that hang in the air, short bridges and tiny ledges aside."""
    heights = [LAYER * (n + 0.55) for n in range(math.ceil(part.bounding_box()[5] / LAYER))]
    faults = []
    below = part.slice(heights[0])
    for height in heights[1:]:
        layer = part.slice(height)
        spans = (layer - below.offset(STEP_OUT)).decompose()
        if any(not (_is_ledge(span, below) or _is_bridge(span, below)) for span in spans):
            faults.append(round(height, 1))
        below = layer
    return faults
