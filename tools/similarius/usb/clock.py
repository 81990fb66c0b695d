"""Compares the board's clock with the computer's."""

import time
from dataclasses import dataclass

from similarius.usb.link import Link

SPAN_MS = 15_000
TOLERANCE = 0.01
_READINGS = 5
now = time.perf_counter


@dataclass
class Drift:
    """As fractions. The serial link's delay leaves some doubt."""

    gain: float
    doubt: float

    def is_too_large(self) -> bool:
        return abs(self.gain) - self.doubt > TOLERANCE


def measure(link: Link, asleep: bool) -> Drift:
    link.run("from companion.device import clock, probes\nwatch = clock.Stopwatch()")
    board_start, start, start_doubt = _reading(link)
    link.run(f"probes.pass_time({SPAN_MS}, {asleep})")
    board_end, end, end_doubt = _reading(link)
    span = end - start
    return Drift((board_end - board_start) / span - 1, (start_doubt + end_doubt) / span)


def _reading(link: Link) -> tuple[float, float, float]:
    """The board's seconds, the computer's, and by how much those may be apart."""
    readings = []
    for _ in range(_READINGS):
        before = now()
        board_ms = link.value("watch.read()")
        after = now()
        readings.append((board_ms / 1000, (before + after) / 2, (after - before) / 2))
    return min(readings, key=lambda reading: reading[2])
