"""Cards to cut out, and Aide-mémoires, as a PDF."""

import io
from collections.abc import Sequence

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from companion.cousins import deal
from similarius.cousins import face
from similarius.cousins.face import Box
from similarius.cousins.shapes import INK, PEN, Part

# A4's width and Letter's height, so that either paper takes it at full size.
WIDTH, HEIGHT = A4[0], LETTER[1]
AIDE_MEMOIRES = 4
_CARD_WIDTH, _CARD_HEIGHT = 62 * mm, 82 * mm
_COLUMNS = _ROWS = 3
_LEFT = (WIDTH - _COLUMNS * _CARD_WIDTH) / 2
_TOP = (HEIGHT + _ROWS * _CARD_HEIGHT) / 2
_GREY, _RULE = "#756b66", "#cfc6bd"
_FEATURES = (
    ("Tête", "Head"),
    ("Yeux", "Eyes"),
    ("Nez", "Nose"),
    ("Bouche", "Mouth"),
    ("Cheveux", "Hair"),
    ("Petit truc", "Extra"),
)
_FOOTER = "Les cousins · Similarius Companion · personnages non officiels / unofficial characters"


def pdf(families: Sequence[Sequence[bytes]]) -> bytes:
    file = io.BytesIO()
    page = Canvas(file, (WIDTH, HEIGHT), invariant=True)
    page.setTitle("Les cousins")
    page.setAuthor("Similarius Companion")
    cards = [(number, cousin) for number, family in enumerate(families, 1) for cousin in family]
    for start in range(0, len(cards), _COLUMNS * _ROWS):
        for place, (number, cousin) in enumerate(cards[start : start + _COLUMNS * _ROWS]):
            row, column = divmod(place, _COLUMNS)
            _card(page, cousin, number, _LEFT + column * _CARD_WIDTH, _TOP - row * _CARD_HEIGHT)
        _turn(page)
    for _ in range(AIDE_MEMOIRES // 2):
        for top in (_TOP, HEIGHT / 2):
            _aide_memoire(page, top)
        _turn(page)
    page.save()
    return file.getvalue()


def _card(page: Canvas, cousin: bytes, family: int, left: float, top: float) -> None:
    middle = left + _CARD_WIDTH / 2
    _cutting_line(page, left, top, _CARD_WIDTH, _CARD_HEIGHT)
    _draw(page, face.face(cousin), face.FRAME, middle - 27 * mm, top - 6 * mm, 54 * mm)
    _write(page, deal.name(cousin[6]), middle, top - 71 * mm, 26, bold=True)
    _write(page, f"Famille {family}", middle, top - 78 * mm, 7)


def _aide_memoire(page: Canvas, top: float) -> None:
    width, pitch, row_height = _COLUMNS * _CARD_WIDTH, 26 * mm, 18.5 * mm
    first, label = _LEFT + 27 * mm, _LEFT + 15 * mm
    _cutting_line(page, _LEFT, top, width, _TOP - HEIGHT / 2)
    _write(page, "Aide-mémoire", label, top - 7 * mm, 9, bold=True)
    for variant in face.VARIANTS:
        _write(page, str(variant + 1), first + (variant + 0.5) * pitch, top - 7 * mm, 12, bold=True)
    for feature, (french, english) in enumerate(_FEATURES):
        y = top - 9.5 * mm - feature * row_height
        page.setStrokeColor(_RULE)
        page.line(_LEFT + 4 * mm, y, _LEFT + width - 4 * mm, y)
        _write(page, french, label, y - 9 * mm, 11, bold=True)
        _write(page, english, label, y - 13 * mm, 8)
        side = row_height - 1 * mm
        for variant in face.VARIANTS:
            shapes, box = face.sample(feature, variant), face.sample_box(feature, variant)
            _draw(page, shapes, box, first + (variant + 0.5) * pitch - side / 2, y - 0.5 * mm, side)


def _turn(page: Canvas) -> None:
    _write(page, _FOOTER, WIDTH / 2, HEIGHT - _TOP - 4 * mm, 7)
    page.showPage()


def _cutting_line(page: Canvas, left: float, top: float, width: float, height: float) -> None:
    page.setStrokeColor(_GREY)
    page.setLineWidth(0.4)
    page.rect(left, top - height, width, height)


def _write(page: Canvas, text: str, middle: float, y: float, size: int, bold: bool = False) -> None:
    page.setFont("Helvetica-Bold" if bold else "Helvetica", size)
    page.setFillColor(INK if bold else _GREY)
    page.drawCentredString(middle, y, text)


def _draw(page: Canvas, shapes: Part, box: Box, left: float, top: float, side: float) -> None:
    scale = side / box[2]
    page.saveState()
    page.transform(scale, 0, 0, -scale, left - box[0] * scale, top + box[1] * scale)
    page.setStrokeColor(INK)
    page.setLineWidth(PEN)
    page.setLineCap(1)
    page.setLineJoin(1)
    for shape in shapes:
        start, *curves = shape.points
        line = page.beginPath()
        line.moveTo(start.real, start.imag)
        for a, b, end in zip(curves[::3], curves[1::3], curves[2::3], strict=True):
            line.curveTo(a.real, a.imag, b.real, b.imag, end.real, end.imag)
        if shape.fill:
            page.setFillColor(shape.fill)
        page.drawPath(line, shape.outlined, bool(shape.fill))
    page.restoreState()
