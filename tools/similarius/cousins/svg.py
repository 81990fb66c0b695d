"""The shapes as SVG: data for the page, and whole pictures for the docs."""

import json

from similarius.cousins import face
from similarius.cousins.face import EXTRA, FEATURES, HAIR, VARIANTS, Box
from similarius.cousins.shapes import INK, PEN, Part, Shape

_PEN = {"stroke-width": str(PEN), "stroke-linecap": "round", "stroke-linejoin": "round"}


def page_art() -> bytes:
    """The page's `cousins.json`, which `table/cousins/data.d.ts` describes."""

    def on_heads(feature: int, variant: int) -> list[list[dict[str, str]]]:
        heads = VARIANTS if feature in (HAIR, EXTRA) else [0]
        return [list(map(_attributes, face.part(feature, variant, head))) for head in heads]

    art = {
        "pen": PEN,
        "frame": _view_box(face.FRAME),
        "ghost": face.GHOST,
        "order": face.BACK_TO_FRONT,
        "parts": [[on_heads(f, v) for v in VARIANTS] for f in FEATURES],
        "boxes": [[_view_box(face.sample_box(f, v)) for v in VARIANTS] for f in FEATURES],
    }
    return json.dumps(art, separators=(",", ":")).encode()


def drawing(shapes: Part, box: Box, x: float, y: float, side: float) -> str:
    """A nested <svg> that shows `box` in a square of the picture around it."""
    paths = "".join(f"<path {_written(_attributes(shape))}/>" for shape in shapes)
    place = f'x="{x}" y="{y}" width="{side}" height="{side}" viewBox="{_view_box(box)}"'
    return f"<svg {place} {_written(_PEN)}>{paths}</svg>"


def _attributes(shape: Shape) -> dict[str, str]:
    start, *curves = (f"{_short(point.real)},{_short(point.imag)}" for point in shape.points)
    return {
        "d": f"M{start}C{' '.join(curves)}",
        "fill": shape.fill or "none",
        "stroke": INK if shape.outlined else "none",
    }


def _view_box(box: Box) -> str:
    return " ".join(map(_short, (*box, box[2])))


def _short(number: float) -> str:
    return f"{round(round(number, 6), 2) + 0:g}"  # the same on every platform, and never -0


def _written(attributes: dict[str, str]) -> str:
    return " ".join(f'{name}="{value}"' for name, value in attributes.items())
