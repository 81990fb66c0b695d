"""The board: a clock that jumps from event to event, and the parts wired to the chip."""

from similarius.virtual import assumptions, chip
from similarius.virtual.chip import Chip
from similarius.virtual.contacts import Contacts
from similarius.virtual.dice import Dice
from similarius.virtual.errors import Halt, Violation
from similarius.virtual.flash import Flash
from similarius.virtual.oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

AWAKE, LIGHT, DEEP = "awake", "light", "deep"
FOREVER = 1 << 60
TICKS_PERIOD = 1 << 30


class Wiring:
    """The Feather's wires, stated apart from the firmware's pin map so that they can disagree."""

    def __init__(self) -> None:
        self.buttons = {
            "1": 32,
            "2": 33,
            "3": 25,
            "4": 26,
            "all": 27,
            "ok": 4,
            "back": 14,
            "menu": 13,
        }
        self.buzzer = 19
        self.sda, self.scl = 22, 20
        self.panel_supply: int | None = 2
        self.battery: int | None = 35


class Board:
    current: "Board"  # the one that the stand-in modules act on

    def __init__(self, flash: Flash, seed: int = 0, wiring: Wiring | None = None) -> None:
        Board.current = self
        self.flash = flash
        flash.board = self
        self.wiring = wiring or Wiring()
        self.oled = Oled()
        self.contacts = Contacts(seed)
        self.dice = Dice(seed)
        self.volts: float | None = 4.0  # None: the chip has no ADC calibration
        self.ticks_at_start_ms = 0
        self.sleep_drift = 0.0  # how fast the chip's clock runs in light sleep: 0.01 is 1%
        self.bus_hangs = False
        self.counter_fault = ""  # "absent", "dead", "dead after sleep" or "counts each sleep"
        self.now_us = 0
        self.drift_us = 0
        self.state = AWAKE
        self.rest_until: int | None = None
        self.serial: list[str] = []
        self.bus_bytes = 0
        self.bus_done_us = 0
        self.rejected_sleeps = 0
        self.rtc_memory = b""
        self.tone: tuple[int, int, int] | None = None  # start in microseconds, hertz, duty
        self.tones: list[list[int]] = []  # start in ms, hertz, length in ms, duty
        # With a director, a rest passes at once, and the director is called at `deadline_us`.
        # Without, it is left for the caller to pass, or for the firmware's next call to finish.
        self.director: Callable[[], None] | None = None
        self.deadline_us = 0
        self.on_time: Callable[[int], None] | None = None  # told of time before it passes
        self.interrupted = False
        self.observed = False  # the tools are calling the firmware, which must not end its rest
        self.chip = Chip(0, chip.POWER_ON, {})
        self.running = False
        self._next_cause = chip.POWER_ON

    # Starting and stopping.

    def start(self) -> None:
        cause, old = self._next_cause, self.chip
        held = {
            gpio: pad for gpio, pad in old.pads.items() if pad.held and cause == chip.DEEP_SLEEP
        }
        self.chip = Chip(self.now_us, cause, held)
        self.chip.wake_reason = old.wake_reason if cause == chip.DEEP_SLEEP else 0
        self.state, self.rest_until, self.drift_us = AWAKE, None, 0
        self.running, self.interrupted = True, False
        self.contacts.count(self.now_us, True)
        self.update_outputs()
        ready_us = self.now_us + assumptions.BOOT_US
        self._pass(assumptions.BOOT_US - assumptions.MOUNT_US)
        self.flash.start()
        self._pass(max(0, ready_us - self.now_us))

    def halt(self, cause: int) -> None:
        self.running, self._next_cause = False, cause
        self.state, self.rest_until = AWAKE, None
        self.chip.watchdog_us = self.chip.pwm_duty = 0
        self.update_outputs()

    def cut_power(self) -> None:
        self.halt(chip.POWER_ON)
        self.rtc_memory = b""
        self.oled.ready_at_us = None

    def reset(self, cause: int) -> None:
        self.halt(cause)
        raise Halt

    def check_running(self) -> None:
        """A halted chip runs no `finally` block, so nothing that one does may take effect."""
        if not self.running:
            raise Halt

    def ctrl_c(self) -> None:
        """Lost while the chip sleeps."""
        self.interrupted = self.running and self.state == AWAKE

    # Time.

    def ticks_us(self) -> int:
        return self.now_us - self.chip.started_us + self.drift_us + self.ticks_at_start_ms * 1000

    def spend(self, us: int) -> None:
        """Time that the chip spends awake and busy."""
        self.check_running()
        left_us = self._watchdog_bites_at() - self.now_us
        if us >= left_us:
            self._pass(max(0, left_us))
            self.reset(chip.WATCHDOG)
        self._pass(us)

    def rest(self, state: str, us: int) -> None:
        if state != AWAKE:
            self._fall_asleep(state)
            us = us if us == FOREVER else int(us / (1 + self.sleep_drift))
        self.state, self.rest_until = state, self.now_us + us
        if state == DEEP:
            raise Halt
        if self.director:
            self.finish_rest()
            self.check_running()

    def finish_rest(self) -> None:
        while self.rest_until is not None:
            if self.director and self.now_us >= self.deadline_us:
                self.director()
            elif self.director:
                self.pass_rest(self.deadline_us)
            elif self.rest_until >= FOREVER and self.contacts.next_edge() is None:
                raise Violation("this sleep would never end")
            else:
                self.pass_rest(min(self.rest_until, self.contacts.next_edge() or FOREVER))

    def pass_rest(self, limit_us: int) -> None:
        """Lets the present rest run until it ends, or until the limit."""
        while self.rest_until is not None:
            levels = self.contacts.closed(self.now_us)
            cause = 0 if self.state == AWAKE else self.chip.wake_cause(levels, self.state == DEEP)
            if cause or self.now_us >= self.rest_until:
                self._wake(cause or chip.WAKE_TIMER)
            elif self.now_us >= self._watchdog_bites_at():
                self.halt(chip.WATCHDOG)
            elif self.now_us >= limit_us:
                return
            else:
                edge = self.contacts.next_edge() or FOREVER
                self._pass(
                    min(limit_us, self.rest_until, edge, self._watchdog_bites_at()) - self.now_us
                )

    def _pass(self, us: int) -> None:
        if self.on_time:
            self.on_time(us)
        self.now_us += us
        if self.state == LIGHT:
            self.drift_us += int(us * self.sleep_drift)

    def _watchdog_bites_at(self) -> int:
        # It may pause in light sleep; counting on is the stricter guess.
        return self.chip.fed_us + self.chip.watchdog_us if self.chip.watchdog_us else FOREVER

    def _fall_asleep(self, state: str) -> None:
        this = self.chip
        if self.tone or self.now_us < this.pwm_latched_us:
            raise Violation("PWM freezes in sleep, perhaps high: silence it and wait one period")
        this.gpio_ever_armed |= this.gpio_wake
        self.contacts.count(self.now_us, False)
        this.sleeps += 1
        if state == DEEP:
            if not this.ext0 | this.ext1:
                raise Violation("deep sleep with no button to end it")
            self.halt(chip.DEEP_SLEEP)
        elif this.wake_cause(self.contacts.closed(self.now_us), False):
            self.rejected_sleeps += 1

    def _wake(self, cause: int) -> None:
        state, self.state, self.rest_until = self.state, AWAKE, None
        if state == AWAKE:
            return
        this = self.chip
        this.wake_reason = cause
        if state == LIGHT:
            self._pass(assumptions.WAKE_US)
            self.contacts.count(self.now_us, True)
            for gpio, pad in this.pads.items():
                pad.routed_to_rtc |= bool((this.ext0 | this.ext1) >> gpio & 1)
                if (
                    pad.has_irq
                    and (this.gpio_ever_armed & self.contacts.closed(self.now_us)) >> gpio & 1
                ):
                    self.halt(chip.WATCHDOG)  # sleep made the interrupt level-triggered: it floods

    # The parts.

    def press(self, key: str, after_ms: int = 0, hold_ms: int = 80) -> None:
        at_us = self.now_us + after_ms * 1000
        self.contacts.move(self.wiring.buttons[key], at_us, True)
        self.contacts.move(self.wiring.buttons[key], at_us + hold_ms * 1000, False)

    def set_key(self, key: str, down: bool, bounce: bool = True) -> None:
        self.contacts.move(self.wiring.buttons[key], self.now_us, down, bounce)

    def update_outputs(self) -> None:
        """After any change to a pad or to the PWM."""
        this, supply = self.chip, self.wiring.panel_supply
        powered = supply is None or (this.pad(supply).mode == chip.OUT and this.pad(supply).level)
        if not powered:
            self.oled.ready_at_us = None
        elif self.oled.ready_at_us is None:
            self.oled.ready_at_us = self.now_us + assumptions.PANEL_RESET_US
            self.oled.restart()
        sounding = this.pad(self.wiring.buzzer).on_pwm and 0 < this.pwm_duty < 65535
        wanted = (this.pwm_hertz, this.pwm_duty) if sounding else None
        if wanted != (self.tone[1:] if self.tone else None):
            self._log_tone()
            self.tone = (self.now_us, wanted[0], wanted[1]) if wanted else None

    def take_tones(self) -> list[list[int]]:
        """What sounded since the last call. A note still sounding is split here."""
        self._log_tone()
        tones, self.tones = self.tones, []
        return tones

    def _log_tone(self) -> None:
        if self.tone:
            start, hertz, duty = self.tone
            length_ms = (self.now_us - start + 500) // 1000
            if length_ms:
                self.tones.append([start // 1000, hertz, length_ms, duty])
            self.tone = (self.now_us, hertz, duty)


def enter() -> Board:
    """The way into the board for every stand-in."""
    board = Board.current
    if board.observed:
        return board
    if board.rest_until is not None and board.running:
        board.finish_rest()
    if not board.running:
        raise Halt
    if board.interrupted:
        board.interrupted = False
        raise KeyboardInterrupt
    return board
