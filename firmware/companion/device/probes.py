"""What the self-test and the computer ask of the chip, beyond what a game needs."""

import gc
import os
import sys
import time

import machine
from micropython import const

from companion.device import mounts, power
from companion.device.board import Board
from companion.device.clock import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_READS = const(100)
_NAP_MS = const(5)
_SERIAL_DRAIN_MS = const(15)  # the UART queues 128 bytes, and sends none while the chip sleeps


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


def flash_read_us() -> int:
    """One read of the size that the model prices. 0 where there is no block device."""
    device, buffer = mounts.flash.device, bytearray(32)

    def read() -> None:
        for block in range(_READS):
            device.readblocks(block, buffer, 0)

    return microseconds(read) // _READS if device else 0


def nap(board: Board) -> None:
    """A moment of light sleep, if the pin map allows it."""
    board.buzzer.silence()
    pass_time(_NAP_MS, False)  # for the PWM to fall silent
    pass_time(_NAP_MS, board.pins.SLEEP)


def restart() -> None:
    power.Watchdog().stretch()  # or the next start would take this for a panic
    machine.reset()


def woke_by_timer() -> bool:
    return machine.wake_reason() == machine.TIMER_WAKE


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
