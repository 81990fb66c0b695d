"""The footprints: from KiCad's library, but for the switch."""

import os
from pathlib import Path
from typing import Any

import pcbnew

from ..dimensions import Point, dim

LIBRARY = Path(os.environ.get("KICAD6_FOOTPRINT_DIR", "/usr/share/kicad/footprints"))
RESISTOR = "Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal"
RESISTOR_PITCH = 10.16
BUZZER = "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm"
BUZZER_PITCH = 5
SOCKET = "Connector_PinSocket_2.54mm:PinSocket_1x{pins}_P2.54mm_Vertical"
SCREW_HOLE = "MountingHole:MountingHole_3.2mm_M3"


def from_library(identifier: str) -> Any:
    library, name = identifier.split(":")
    footprint = pcbnew.FootprintLoad(str(LIBRARY / f"{library}.pretty"), name)
    footprint.SetFPID(pcbnew.LIB_ID(library, name))
    return footprint


def _add_pad(footprint: Any, number: str, centre: Point, size: float, drill: float) -> None:
    pad = pcbnew.PAD(footprint)
    pad.SetNumber(number)
    pad.SetShape(pcbnew.PAD_SHAPE_CIRCLE)
    pad.SetAttribute(pcbnew.PAD_ATTRIB_PTH if number else pcbnew.PAD_ATTRIB_NPTH)
    pad.SetLayerSet(pad.PTHMask() if number else pad.UnplatedHoleMask())
    pad.SetSize(pcbnew.wxSizeMM(size, size))
    pad.SetDrillSize(pcbnew.wxSizeMM(drill, drill))
    pad.SetPos0(pcbnew.wxPointMM(*centre))
    pad.SetPosition(pcbnew.wxPointMM(*centre))
    footprint.Add(pad)


def _add_line(footprint: Any, layer: int, start: Point, end: Point, width: float) -> None:
    line = pcbnew.FP_SHAPE(footprint)
    line.SetLayer(layer)
    line.SetWidth(pcbnew.FromMM(width))
    line.SetStart0(pcbnew.wxPointMM(*start))
    line.SetEnd0(pcbnew.wxPointMM(*end))
    line.SetDrawCoord()
    footprint.Add(line)


def switch(board: Any) -> Any:
    """Omron's B3F-40xx. KiCad 6's 12 mm switch lacks the holes for its two pegs."""
    footprint = pcbnew.FOOTPRINT(board)
    footprint.SetFPID(pcbnew.LIB_ID("Companion", "Omron_B3F-40xx"))
    footprint.SetAttributes(pcbnew.FP_THROUGH_HOLE)
    pin_x, pin_y = (span / 2 for span in dim.switch_pins)
    body = dim.switch_body[0] / 2 + 0.1
    yard_x, yard_y = pin_x + 1.4, body + 0.2
    for side in (-1, 1):
        _add_pad(footprint, "1", (side * pin_x, -pin_y), 2.2, 1.2)
        _add_pad(footprint, "2", (side * pin_x, pin_y), 2.2, 1.2)
        _add_pad(footprint, "", (0, side * dim.switch_pegs / 2), 1.8, 1.8)
        _add_line(footprint, pcbnew.F_SilkS, (-body, side * body), (body, side * body), 0.15)
        for x in (-body, body):
            _add_line(footprint, pcbnew.F_SilkS, (x, side * body), (x, side * (pin_y + 1.6)), 0.15)
        x, y = side * yard_x, side * yard_y
        _add_line(footprint, pcbnew.F_CrtYd, (-yard_x, y), (yard_x, y), 0.05)
        _add_line(footprint, pcbnew.F_CrtYd, (x, -yard_y), (x, yard_y), 0.05)
    return footprint
