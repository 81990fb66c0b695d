"""Wokwi's diagram.json: the breadboard build, with a potentiometer standing in for the cell."""

import json

from . import circuit
from .stamp import MADE_BY

KEYBOARD = {"menu": "m", "back": "Backspace", "all": "t", "ok": "Enter"}
FULL_CELL = "640"  # of 1023 steps over 3.3 V: half of 4.1 V


def _part(kind: str, name: str, left: int, top: int, **attributes: str) -> dict[str, object]:
    return {"type": kind, "id": name, "left": left, "top": top, "attrs": attributes}


def diagram(pins: circuit.PinMap) -> str:
    parts = [
        _part("board-esp32-devkit-c-v4", "esp", 0, 0),
        _part("board-ssd1306", "panel", 360, 20, i2cAddress="0x3c"),
        _part("wokwi-buzzer", "buzzer", 560, 0, volume="0.2"),
        _part("wokwi-resistor", "resistor", 620, 110, value=circuit.BUZZER_RESISTOR),
        _part("wokwi-potentiometer", "cell", -160, 0, value=FULL_CELL),
    ]
    wires = [
        ("esp:TX", "$serialMonitor:RX", ""),
        ("esp:RX", "$serialMonitor:TX", ""),
        ("panel:GND", "esp:GND.2", "black"),
        ("panel:VCC", "esp:3V3", "red"),
        ("panel:SCL", f"esp:{pins.scl}", "orange"),
        ("panel:SDA", f"esp:{pins.sda}", "magenta"),
        ("resistor:1", f"esp:{pins.buzzer}", "cyan"),
        ("buzzer:2", "resistor:2", "cyan"),
        ("buzzer:1", "esp:GND.3", "black"),
        ("cell:GND", "esp:GND.1", "black"),
        ("cell:VCC", "esp:3V3", "red"),
        ("cell:SIG", f"esp:{pins.battery}", "purple"),
    ]
    for key in circuit.KEYS:
        x, y = circuit.key_position(key)
        name, colour = f"key_{key}", circuit.SEAT_COLOURS.get(key, "gray")
        looks = {"color": colour, "label": circuit.KEY_WORDS[key], "key": KEYBOARD.get(key, key)}
        parts.append(
            _part("wokwi-pushbutton", name, round(380 + 5 * x), round(370 - 4 * y), **looks)
        )
        wires.append((f"{name}:2.l", f"esp:{pins.buttons[key]}", colour))
        wires.append((f"{name}:1.r", "esp:3V3", "red"))
    document = {
        "version": 1,
        "author": MADE_BY,
        "editor": "wokwi",
        "parts": parts,
        "connections": [[*wire, []] for wire in wires],
    }
    return json.dumps(document, indent=2) + "\n"
