"""`esp32`: the wake sources and the pulse counters."""

from similarius.virtual import assumptions as _assumptions
from similarius.virtual import board as _board
from similarius.virtual import chip as _chip
from similarius.virtual.standins import machine as _machine

WAKEUP_ALL_LOW = False
WAKEUP_ANY_HIGH = True

_UNITS = 8
_LONGEST_FILTER = 1023  # 12.8 us, which lets every bounce through


class PCNT:
    """One channel, counting rising edges. It stands still until it is started, and in sleep."""

    IGNORE, INCREMENT = 0, 1

    def __init__(
        self, id: int, *, pin: "_machine.Pin", rising: int = 0, filter: int = 0, max: int = 0
    ) -> None:
        board = _board.enter()
        if board.counter_fault == "absent":
            raise OSError(-259, "ESP_ERR_INVALID_STATE")
        if not 0 <= id < _UNITS:
            raise ValueError("invalid id")
        if not 0 <= filter <= _LONGEST_FILTER or not 0 <= max <= 32767:
            raise ValueError("filter or maximum")
        self._gpio, self._rising, self._limit = _machine._gpio(pin), rising, max or 32768
        self._start: int | None = None
        pin.init(pin.IN, pin.PULL_UP)  # ESP-IDF does this to every pin that it is given

    def start(self) -> None:
        self._start = self._edges(_board.enter())

    def value(self) -> int:
        board = _board.enter()
        board.spend(_assumptions.COUNTER_US)
        fault, slept = board.counter_fault, board.chip.sleeps
        if self._start is None or fault == "dead" or (slept and fault == "dead after sleep"):
            return 0
        false_edges = slept if fault == "counts each sleep" else 0
        return (self._edges(board) - self._start + false_edges) * self._rising % self._limit

    def _edges(self, board: _board.Board) -> int:
        board.contacts.closed(board.now_us)
        return board.contacts.rises[self._gpio]


def _mask(pins: "list[_machine.Pin] | tuple[_machine.Pin, ...]", rtc_only: bool) -> int:
    if not isinstance(pins, (list, tuple)):
        raise TypeError("object isn't a tuple or list")
    gpios = {_machine._gpio(pin) for pin in pins}
    if rtc_only and not gpios <= set(_chip.RTC_GPIOS):
        raise ValueError("invalid pin")
    return sum(1 << gpio for gpio in gpios)


def wake_on_ext0(pin: "_machine.Pin | None", level: bool) -> None:
    chip = _board.enter().chip
    chip.ext0, chip.ext0_level = _mask([] if pin is None else [pin], True), bool(level)


def wake_on_ext1(pins: "list[_machine.Pin] | None", level: bool) -> None:
    """None leaves the pins as they were."""
    chip = _board.enter().chip
    chip.ext1, chip.ext1_level = chip.ext1 if pins is None else _mask(pins, True), bool(level)


def wake_on_gpio(pins: "list[_machine.Pin] | None", level: bool) -> None:
    chip = _board.enter().chip
    chip.gpio_wake = chip.gpio_wake if pins is None else _mask(pins, False)
    chip.gpio_level = bool(level)
