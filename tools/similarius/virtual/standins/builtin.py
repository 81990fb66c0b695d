"""The two built-in functions that reach the hardware."""

from similarius.virtual import board as _board

_SERIAL_LINES_KEPT = 200


def open(name: str, mode: str = "r") -> object:
    return _board.enter().flash.open(name, mode)


def print(*values: object) -> None:
    serial = _board.enter().serial
    serial.append(" ".join(str(value) for value in values))
    del serial[:-_SERIAL_LINES_KEPT]
