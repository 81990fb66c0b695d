"""`esp32`: the wake sources."""

from similarius.virtual import board as _board
from similarius.virtual import chip as _chip
from similarius.virtual.standins import machine as _machine

WAKEUP_ALL_LOW = False
WAKEUP_ANY_HIGH = True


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
