"""The whole board, built from a pin map."""

from micropython import const

from companion.device import power
from companion.device.battery import Battery
from companion.device.buttons import SETTLE_MS, Buttons
from companion.device.buzzer import Buzzer
from companion.device.clock import Stopwatch
from companion.device.files import Files
from companion.device.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class PinMap(Protocol):
        NAME: str
        BUTTONS: dict[str, int]
        BUZZER: int
        SDA: int
        SCL: int
        PANEL: str
        PANEL_POWER: int | None
        BATTERY: int | None
        BATTERY_DIVIDER: int
        SLEEP: bool


REACHABLE_MS = 5000  # the REPL is deaf in light sleep, so a start stays awake for Ctrl-C
_AWAKE_POLL_MS = const(10)
_HELD_POLL_MS = const(35)  # a press is steady for 50 ms at the least
_NO_PANEL_TUNE = (440, 200, 0, 150, 440, 200, 0, 150, 440, 200)


def installed_pin_map() -> "PinMap":
    """`deploy` installs the chosen map as `pinmap`; a bare copy of the firmware is a Feather."""
    try:
        chosen: PinMap = __import__("pinmap")
    except ImportError:
        from companion.device.boards import feather_v2

        return feather_v2
    return chosen


def sleep_again(pins: "PinMap") -> None:
    """Back to deep sleep without lighting anything."""
    buttons = Buttons(pins.BUTTONS)
    power.idle(SETTLE_MS)
    power.deep_sleep(buttons.pins, buttons.sample())


class Board:
    def __init__(self, pins: "PinMap") -> None:
        self.pins = pins
        self.buttons = Buttons(pins.BUTTONS)
        self.buzzer = Buzzer(pins.BUZZER)
        self.panel = Panel(pins.SDA, pins.SCL, pins.PANEL_POWER, pins.PANEL)
        self.battery = Battery(pins.BATTERY, pins.BATTERY_DIVIDER)
        self.files = Files(self.poll)
        self.stay_awake = False
        self._starting: Stopwatch | None = Stopwatch()

    def poll(self) -> None:
        """Called between the parts of any long job."""
        self.buttons.poll()
        self.buzzer.poll()

    def show(self, afresh: bool = False) -> None:
        self.panel.show(self.poll, afresh)
        self.poll()

    def mend_panel(self) -> None:
        if self.panel.wait_ms() <= 0 and self.panel.connect(self.poll):
            print(f"no panel at 0x3C or 0x3D: check SDA {self.pins.SDA} and SCL {self.pins.SCL}")
            self.buzzer.play(_NO_PANEL_TUNE)

    def rest(self, ms: int) -> None:
        """Waits that long or less, as cheaply as the buttons and the buzzer allow."""
        buttons = self.buttons
        ms = min(ms, self.buzzer.wait_ms(), self.panel.wait_ms())
        if ms <= 0 or buttons.pressed:
            return
        if self._starting and self._starting.read() >= REACHABLE_MS:
            self._starting = None
        if self._starting or self.stay_awake or not self.pins.SLEEP or self.buzzer.needs_clock():
            power.idle(min(ms, _AWAKE_POLL_MS))
        elif buttons.held or buttons.settling:  # a held key would end the sleep at once
            power.light_sleep(min(ms, _HELD_POLL_MS if buttons.held else SETTLE_MS + 1), [])
        else:
            power.light_sleep(ms, buttons.pins)

    def switch_off(self, at_most_ms: int = 0) -> None:
        """Deep sleep, which ends in a fresh start. Only for a pin map that allows sleep."""
        self.files.retry()
        self.buzzer.release()
        self.panel.switch_off()
        power.deep_sleep(self.buttons.pins, self.buttons.sample(), at_most_ms)
