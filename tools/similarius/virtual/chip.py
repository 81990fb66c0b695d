"""What the ESP32 forgets at a reset: its pads, its wake sources, its watchdog, its ticks."""

IN = 1
OUT = 3
PULL_DOWN = 1
PULL_UP = 2
RTC_GPIOS = (0, 2, 4, 12, 13, 14, 15, 25, 26, 27, 32, 33, 34, 35, 36, 37, 38, 39)

POWER_ON, HARD_RESET, WATCHDOG, DEEP_SLEEP = 1, 2, 3, 4
WAKE_EXT0, WAKE_EXT1, WAKE_TIMER, WAKE_GPIO = 2, 3, 4, 7


class Pad:
    def __init__(self) -> None:
        self.mode: int | None = None
        self.pull = 0
        self.level = 0
        self.held = False
        self.has_irq = False
        self.routed_to_rtc = False
        self.on_pwm = False


class Chip:
    def __init__(self, started_us: int, cause: int, held: dict[int, Pad]) -> None:
        self.started_us = started_us
        self.reset_cause = cause
        self.wake_reason = 0
        self.mhz = 160
        self.pads = held
        self.pins: dict[int, object] = {}
        # Wake sources, as GPIO masks and the level that they wait for.
        self.gpio_wake = self.gpio_ever_armed = self.ext1 = self.ext0 = 0
        self.gpio_level = self.ext1_level = self.ext0_level = False
        self.sleeps = 0
        self.watchdog_us = 0
        self.fed_us = 0
        self.pwm_timers: set[int] = set()
        self.pwm_hertz = self.pwm_duty = 0
        self.pwm_latched_us = 0

    def pad(self, gpio: int) -> Pad:
        if gpio not in self.pads:
            self.pads[gpio] = Pad()
        return self.pads[gpio]

    def wake_cause(self, levels: int, deep: bool) -> int:
        """Every source is level-triggered. A pin once armed for light sleep stays so."""
        if self.ext0 and bool(levels & self.ext0) == self.ext0_level:
            return WAKE_EXT0
        if self.ext1 and bool(levels & self.ext1) == self.ext1_level:  # any high, or all low
            return WAKE_EXT1
        wanted = levels if self.gpio_level else ~levels
        return WAKE_GPIO if self.gpio_wake and not deep and wanted & self.gpio_ever_armed else 0
