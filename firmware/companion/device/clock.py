"""Time. Only `device` knows that the chip's ticks wrap."""

import time

from micropython import const

NEVER = const(60_000)  # a wait so long that something else always comes first


class Stopwatch:
    """Good for six days, so whoever keeps one must restart it or stop reading it by then."""

    def __init__(self) -> None:
        self._start = time.ticks_ms()

    def read(self) -> int:
        return time.ticks_diff(time.ticks_ms(), self._start)

    def lap(self) -> int:
        """Reads and restarts at the same instant, so that laps add up exactly."""
        now = time.ticks_ms()
        elapsed = time.ticks_diff(now, self._start)
        self._start = now
        return elapsed
