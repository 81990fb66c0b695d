"""What the self-test and the computer ask of the chip, beyond what a game needs."""

import gc
import os
import sys
import time

import machine

from companion.device import power
from companion.device.board import Board
from companion.device.clock import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_GPIO_WAKE = 7  # `machine` has no name for it
_SERIAL_DRAIN_MS = 15  # the UART queues 128 bytes, and sends none while the chip sleeps


def tell(text: str) -> None:
    """Prints, and waits until the computer has it all."""
    print(text)
    power.idle(_SERIAL_DRAIN_MS)


def interpreter() -> str:
    version = ".".join(str(part) for part in sys.implementation.version[:3])
    return f"{sys.implementation.name} {version}"


def megahertz() -> int:
    return machine.freq() // 1_000_000


def heap() -> tuple[int, int] | None:
    """Bytes in use and free. None on CPython, which does not count them."""
    gc.collect()
    return (gc.mem_alloc(), gc.mem_free()) if hasattr(gc, "mem_free") else None


def free_flash() -> int:
    figures = os.statvfs("/")
    return figures[1] * figures[3]


def microseconds(job: "Callable[[], object]") -> int:
    gc.collect()  # or a collection might fall inside the job
    start = time.ticks_us()
    job()
    return time.ticks_diff(time.ticks_us(), start)


def woke_by_timer() -> bool:
    return machine.wake_reason() == machine.TIMER_WAKE


def woke_by_key() -> bool:
    return machine.wake_reason() in (_GPIO_WAKE, machine.EXT1_WAKE)


def pass_time(ms: int, asleep: bool) -> None:
    """For the computer, which compares the chip's clock with its own."""
    watch = Stopwatch()
    while (left := ms - watch.read()) > 0:
        if asleep:
            power.light_sleep(left, [])
        else:
            power.idle(left)


def panel_answers(board: Board) -> bool:
    """For `deploy`, on a board that has just been built."""
    pass_time(board.panel.wait_ms(), False)
    board.panel.connect(board.poll)
    return board.panel.is_up()
