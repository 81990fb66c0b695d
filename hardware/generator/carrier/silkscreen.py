"""What is printed on the board's two faces."""

from typing import Any

import pcbnew

from .. import circuit
from ..dimensions import Point, dim
from .drawing import Pen
from .placement import BUZZER_RESISTOR_AT, PULL_DOWN_OFFSET

# The screen's marks, as strokes around a centre. A very short stroke is a dot.
MARKS: dict[str, list[list[Point]]] = {
    "menu": [[(-1.2, y), (1.2, y)] for y in (-0.9, 0, 0.9)],
    "back": [[(1.3, 0), (-1.2, 0)], [(-0.2, 1), (-1.2, 0), (-0.2, -1)]],
    "all": [[(x, y), (x + 0.01, y)] for x in (-0.65, 0.65) for y in (-0.65, 0.65)],
}


def _label_key(board: Any, key: str) -> None:
    pen = Pen(board, pcbnew.F_SilkS)
    number, (x, y) = circuit.key_number(key), circuit.key_position(key)
    pen.text(f"SW{number}", x, y)
    pen.text(f"R{number} {circuit.PULL_DOWN}", x + PULL_DOWN_OFFSET, y, 0.9, 90)
    if key in dim.seat_keys:
        pen.text(key, x, y + 8.6, 2.4)
        return
    pen.text(circuit.KEY_WORDS[key], x, y - 8.2, 1.8)
    bold = Pen(board, pcbnew.F_SilkS, 0.9 if key == "all" else 0.45)
    for stroke in MARKS.get(key, []):
        bold.line(*((x + dx, y - 11.6 + dy) for dx, dy in stroke))


def _label_top(board: Any) -> None:
    pen = Pen(board, pcbnew.F_SilkS)
    for key in circuit.KEYS:
        _label_key(board, key)
    x, y = dim.panel_at
    pen.text("SIMILARIUS COMPANION", x, dim.board[1] - 4.5, 2)
    pen.text("The panel sits above here.", x, y + 2)
    pen.text("J1, J2 and the Feather go on the other side.", x, y - 1)
    pen.text("CABLE", dim.cable_slot_at[0], dim.cable_slot_at[1] + dim.cable_slot[1] / 2 + 1.8, 1)
    pen.text("BZ1", dim.buzzer_at[0], dim.buzzer_at[1] + 8)
    name = f"{circuit.BUZZER_RESISTOR_REFERENCE} {circuit.BUZZER_RESISTOR}"
    pen.text(name, *BUZZER_RESISTOR_AT, 0.9)


def _label_underside(board: Any) -> None:
    pen = Pen(board, pcbnew.B_SilkS)
    for reference, labels, (first_x, y), inward in (
        ("J1", circuit.FEATHER_LONG_ROW, dim.feather_long_row, 1),
        ("J2", circuit.FEATHER_SHORT_ROW, dim.feather_short_row, -1),
    ):
        for index, label in enumerate(labels):
            x = first_x + index * dim.feather_pitch
            pen.text(label, *circuit.on_feather(x, y + 3.5 * inward), 1, 90)
        pen.text(reference, *circuit.on_feather(dim.feather[0] - 2.8, y))
    middle = dim.feather[1] / 2
    pen.text("FEATHER ESP32 V2", *circuit.on_feather(29, middle - 1.3), 1.6)
    pen.text("its chips face away from this board", *circuit.on_feather(29, middle + 1.5), 1)
    pen.rounded_box(circuit.on_feather(3.6, middle), 7, dim.usb_socket[1], 1)
    pen.text("USB-C", *circuit.on_feather(3.6, middle), 1)
    x, _ = dim.feather_cell_socket
    pen.text("CELL", *circuit.on_feather(x, dim.feather[1] - 2.5))
    for sign, side in (("-", -1), ("+", 1)):
        pen.text(sign, *circuit.on_feather(x + 1.5 * side, dim.feather[1]), 1.8)
    pen.text("Check the cell's polarity: red wire to +", *circuit.on_feather(23, 27.5))


def label(board: Any) -> None:
    _label_top(board)
    _label_underside(board)
