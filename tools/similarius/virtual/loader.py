"""Puts the stand-ins where the firmware's imports will find them, on MicroPython."""

import builtins
import sys

from similarius.virtual.standins import builtin, esp32, flashbdev, machine, os, random, time, vfs

STANDINS = {
    "machine": machine,
    "esp32": esp32,
    "time": time,
    "os": os,
    "random": random,
    "vfs": vfs,
    "flashbdev": flashbdev,
}
host_open = builtins.open


def install() -> None:
    """The firmware and `ssd1306` must be on `sys.path`. From here on `print` goes to the board."""
    sys.modules.update(STANDINS)
    builtins.open = builtin.open  # type: ignore[assignment]
    builtins.print = builtin.print  # type: ignore[assignment]


def forget_firmware() -> None:
    """A real start imports everything afresh."""
    for name in list(sys.modules):
        if name.split(".")[0] in ("companion", "ssd1306", "pinmap"):
            del sys.modules[name]
