"""Puts the parts on the board and gives their pads nets."""

from typing import Any

import pcbnew

from .. import circuit
from ..dimensions import Point, dim
from . import drawing, footprints

SUPPLY, GROUND = "3V3", "GND"
PULL_DOWN_OFFSET = 10  # to the right of its switch
BUZZER_RESISTOR_AT = (dim.buzzer_at[0], dim.buzzer_at[1] - 12)


def key_net(key: str) -> str:
    return f"KEY_{key.upper()}"


def _place(
    board: Any, footprint: Any, reference: str, value: str, origin: Point, angle: float = 0
) -> None:
    board.Add(footprint)
    footprint.SetReference(reference)
    footprint.SetValue(value)
    footprint.Reference().SetVisible(False)  # the silkscreen has its own, better placed
    footprint.Value().SetVisible(False)
    footprint.SetPosition(drawing.at(*origin))
    footprint.SetOrientationDegrees(angle)


def _connect(board: Any, footprint: Any, *nets: str | None) -> None:
    """Gives pad 1 the first net, and so on."""
    for pad in footprint.Pads():
        if pad.GetNumber() and (name := nets[int(pad.GetNumber()) - 1]):
            if board.FindNet(name) is None:
                board.Add(pcbnew.NETINFO_ITEM(board, name))
            pad.SetNet(board.FindNet(name))


def _place_key(board: Any, key: str) -> None:
    number, (x, y) = circuit.key_number(key), circuit.key_position(key)
    switch = footprints.switch(board)
    _place(board, switch, f"SW{number}", "B3F-4050", (x, y))
    _connect(board, switch, key_net(key), SUPPLY)
    resistor = footprints.from_library(footprints.RESISTOR)
    top = (x + PULL_DOWN_OFFSET, y + footprints.RESISTOR_PITCH / 2)
    _place(board, resistor, f"R{number}", circuit.PULL_DOWN, top, -90)
    _connect(board, resistor, key_net(key), GROUND)


def _place_buzzer(board: Any) -> None:
    x, y = BUZZER_RESISTOR_AT
    resistor = footprints.from_library(footprints.RESISTOR)
    left = (x - footprints.RESISTOR_PITCH / 2, y)
    _place(board, resistor, circuit.BUZZER_RESISTOR_REFERENCE, circuit.BUZZER_RESISTOR, left)
    _connect(board, resistor, "BUZZER", "PIEZO")
    x, y = dim.buzzer_at
    buzzer = footprints.from_library(footprints.BUZZER)
    _place(board, buzzer, "BZ1", "PS1240P02BT", (x, y - footprints.BUZZER_PITCH / 2), 90)
    _connect(board, buzzer, "PIEZO", GROUND)


def _place_feather_sockets(board: Any, pins: circuit.PinMap) -> None:
    nets = {circuit.feather_label(gpio): key_net(key) for key, gpio in pins.buttons.items()}
    nets |= {circuit.feather_label(pins.buzzer): "BUZZER", "3V": SUPPLY, "GND": GROUND}
    for reference, labels, first_pin in (
        ("J1", circuit.FEATHER_LONG_ROW, dim.feather_long_row),
        ("J2", circuit.FEATHER_SHORT_ROW, dim.feather_short_row),
    ):
        socket = footprints.from_library(footprints.SOCKET.format(pins=len(labels)))
        _place(board, socket, reference, f"1x{len(labels)}", circuit.on_feather(*first_pin), 90)
        socket.Flip(socket.GetPosition(), False)
        _connect(board, socket, *(nets.get(label) for label in labels))


def place_parts(board: Any, pins: circuit.PinMap) -> None:
    for key in circuit.KEYS:
        _place_key(board, key)
    _place_buzzer(board)
    _place_feather_sockets(board, pins)
    for number, centre in enumerate(dim.case_screws + dim.board_screws, 1):
        _place(board, footprints.from_library(footprints.SCREW_HOLE), f"H{number}", "M3", centre)
