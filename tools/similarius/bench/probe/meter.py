"""Charges the firmware's own time on this host, scaled up, to the virtual clock."""

import gc
import sys

import ffi  # type: ignore[import-not-found]
import utime  # type: ignore[import-not-found]

from companion.device.calibration import calibration_loop
from similarius.virtual import assumptions
from similarius.virtual.board import Board
from similarius.virtual.littleflash import LittleFlash
from similarius.virtual.standins import esp32, machine, time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The calls in which the virtual board, not the firmware, is at work.
_BOARD_WORK = (
    (time, "ticks_ms ticks_us ticks_diff sleep_ms"),
    (esp32, "wake_on_gpio"),
    (machine, "lightsleep"),
    (machine.Pin, "value init"),
    (machine.I2C, "writeto writevto"),
    (machine.PWM, "freq duty_u16"),
    (machine.ADC, "read_uv"),
    (machine.WDT, "feed"),
    (LittleFlash, "readblocks writeblocks ioctl"),
)
_SUSPECT_US = 100
_RECENT_LOOPS = 9

_cpu_us = ffi.open(None).func("l", "clock", "")


class Meter:
    def __init__(self) -> None:
        self.loops_us: list[int] = []
        self._inside = True  # in the board, or in the benchmark itself
        self._since = self._cpu_since = 0
        self._owed_us = self._overhead_us = self._slowdown = 0.0
        self._measure_overhead()
        self.calibrate()
        for owner, names in _BOARD_WORK:
            for name in names.split():
                setattr(owner, name, self._excluded(getattr(owner, name)))

        sys.modules["gc"] = self  # type: ignore[assignment]

    def collect(self) -> None:
        """The firmware's `gc.collect`. The first pass clears the benchmark's own garbage."""
        self._excluded(gc.collect)()
        gc.collect()

    def calibrate(self) -> None:
        """The host's speed wanders, so this is done again and again during a run."""
        start = _cpu_us()
        calibration_loop()
        self.loops_us.append(_cpu_us() - start)
        recent = sorted(self.loops_us[-_RECENT_LOOPS:])
        speed = assumptions.REFERENCE_LOOP_US / recent[len(recent) // 2]
        self._slowdown = assumptions.SLOWDOWN_AT_160_MHZ * speed

    def charged(self, function: "Any") -> "Any":
        def call() -> None:
            self._resume()
            try:
                function()
            finally:
                self._inside = True  # a turn ends on its rest, which has paid up

        return call

    def _resume(self) -> None:
        self._inside = False
        self._cpu_since = _cpu_us()
        self._since = utime.ticks_us()

    def _excluded(self, function: "Any") -> "Any":
        def call(*arguments: object, **named: object) -> object:
            now = utime.ticks_us()
            if self._inside:
                return function(*arguments, **named)
            self._inside = True
            try:
                self._pay(now - self._since)
                return function(*arguments, **named)
            finally:
                self._resume()

        return call

    def _pay(self, host_us: int) -> None:
        if host_us > _SUSPECT_US:  # another process may have had the core
            host_us = min(host_us, _cpu_us() - self._cpu_since)
        self._owed_us += host_us - self._overhead_us
        if self._slowdown and self._owed_us > 0 and Board.current.rest_until is None:
            us = int(self._owed_us * self._slowdown * 160 / Board.current.chip.mhz)
            self._owed_us = 0.0
            Board.current.spend(us)

    def _measure_overhead(self) -> None:
        """What the wrapper adds to a call, beyond the cost of calling a built-in function."""
        wrapped, batches = self._excluded(abs), []
        for _ in range(21):
            start = utime.ticks_us()
            for _ in range(200):
                abs(0)
            self._owed_us = start - utime.ticks_us()
            self._resume()
            for _ in range(200):
                wrapped(0)
            batches.append(self._owed_us / 200)
        self._inside, self._owed_us, self._overhead_us = True, 0.0, sorted(batches)[10]
