"""Drawings that several screens share."""

from micropython import const

from companion.game.cards import STAR
from companion.game.seats import members, rank
from companion.ui.art import pictures
from companion.ui.canvas import SEAT_MARKS, WIDTH, Canvas
from companion.ui.font import BOLD, LARGE, SMALL
from companion.words import say, word

FOOTER_Y = const(54)
COLUMN = const(32)  # a seat's column sits above its button
_TABLE_DE_CALCUL = const(12)


def title(canvas: Canvas, text: str, aside: str = "") -> None:
    """Bold where it fits, since an owner's names may be long."""
    room = WIDTH - (SMALL.width(aside) + 4 if aside else 0)
    canvas.text(text, 0, 0, BOLD if BOLD.width(text) <= room else SMALL)
    if aside:
        canvas.right(aside, 0)


def seat_list(group: int) -> str:
    return "".join(SEAT_MARKS[seat] for seat in members(group))


def number(canvas: Canvas, value: int, middle: int, y: int) -> None:
    if value < 1000:
        canvas.centred(str(value), y, LARGE, middle)
    else:
        canvas.centred(str(value), y + 4, SMALL, middle)


def tick_box(canvas: Canvas, ticked: int, x: int, y: int) -> None:
    canvas.picture(pictures.TICKED if ticked else pictures.UNTICKED, x, y, "✓" if ticked else "")


def seat_column(canvas: Canvas, seat: int, jeton: int, ticked: int | None, note: str = "") -> None:
    """A seat's number, its tick box or a note, and its jeton on a small Table de calcul."""
    left = seat * COLUMN
    if ticked is None:
        canvas.centred(SEAT_MARKS[seat] + note, 22, SMALL, left + 16)
    else:
        canvas.text(SEAT_MARKS[seat], left + (1 if note else 5), 22)
        tick_box(canvas, ticked, left + (11 if note else 16), 21)
        if note:
            canvas.text(note, left + 23, 22)
    number(canvas, jeton, left + 16, 34)
    canvas.dotted(left + 3, 50, 2 * _TABLE_DE_CALCUL + 1)
    canvas.picture(pictures.JETON, left + 1 + 2 * min(jeton, _TABLE_DE_CALCUL), 49)


def card_strip(canvas: Canvas, card: bytearray, lines: int, y: int) -> None:
    """The Pointage card in one row: each line's icon above its value."""
    pitch = WIDTH // lines
    for line in range(lines):
        middle = line * pitch + pitch // 2 + 1
        canvas.picture(pictures.ICONS[line], middle - 5, y, say(word.FEATURES + line))
        value = card[line]
        # Bold picks out the lines worth memorising first.
        font, star = BOLD if value > 1 else SMALL, "★" if card[STAR] == line else ""
        canvas.text(star + str(value), middle - (6 if star else 2), y + 10, font)


def key_row(canvas: Canvas, labels: tuple[str, ...], y: int) -> None:
    """What the four seat keys do, each above its button."""
    for key, label in enumerate(labels):
        if label:
            canvas.centred(f"{SEAT_MARKS[key]} {label}", y, SMALL, key * COLUMN + 16)


def podium(canvas: Canvas, pions: list[int], seats: int) -> None:
    for seat in members(seats):
        place, left = rank(pions, seats, seat), seat * COLUMN
        top = (35, 38, 40, 42)[place - 1]
        canvas.pixels.hline(left, top, COLUMN - 1, 1)
        for side in (left, left + COLUMN - 2):
            canvas.pixels.vline(side, top, FOOTER_Y - 1 - top, 1)
        canvas.text(SEAT_MARKS[seat], left + 2, top + 2)
        canvas.right(say(word.PLACES + place - 1), top + 2, SMALL, left + COLUMN - 3)
        number(canvas, pions[seat], left + 16, top - 15)
        if place == 1:
            canvas.text("♛", left + 11, top - 25)


def gauge(canvas: Canvas, bars: int, x: int, y: int, says: str) -> None:
    canvas.picture(pictures.BATTERY, x, y, says)
    for bar in range(bars):
        canvas.pixels.fill_rect(x + 2 + 3 * bar, y + 2, 2, 3, 1)
