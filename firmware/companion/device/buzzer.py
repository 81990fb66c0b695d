"""A piezo on one PWM channel. A tune advances when polled, so it never blocks a press."""

from machine import PWM, Pin
from micropython import const

from companion.device.clock import NEVER, Stopwatch

LOUD_DUTY = 32768
SOFT_DUTY = 2048
# A new duty latches at the end of a period; sleeping sooner could freeze the pin high.
_LATCH_MS = const(4)


class Buzzer:
    def __init__(self, gpio: int) -> None:
        self._gpio = gpio
        self._pwm = PWM(Pin(gpio), freq=1000, duty_u16=0)  # without both, it starts sounding
        self._watch = Stopwatch()
        self._tune: tuple[int, ...] = ()
        self._next = 0
        self._duty = 0
        self._length = 0
        self._hertz = 0
        self.playing = False

    def play(self, tune: tuple[int, ...], duty: int = LOUD_DUTY) -> None:
        """A tune is hertz, milliseconds, hertz, milliseconds... and 0 Hz is a rest."""
        self._tune, self._duty, self._next = tune + (0, _LATCH_MS), duty, 0
        self.playing = True
        self._start_note()

    def silence(self) -> None:
        self.play(())

    def poll(self) -> None:
        if self.playing and self._watch.read() >= self._length:
            if self._next < len(self._tune):
                self._start_note()
            else:
                self.playing = False

    def wait_ms(self) -> int:
        """How long it can be left alone."""
        if not self.playing:
            return NEVER
        played = self._watch.read()
        latching = not self._hertz and played < _LATCH_MS
        return (min(_LATCH_MS, self._length) if latching else self._length) - played

    def needs_clock(self) -> bool:
        """PWM stops in light sleep."""
        return self.playing and (self._hertz > 0 or self._watch.read() < _LATCH_MS)

    def release(self) -> None:
        self._pwm.deinit()
        Pin(self._gpio, Pin.OUT, value=0)  # deinit leaves the pin on the PWM channel
        self.playing = False

    def _start_note(self) -> None:
        self._hertz, self._length = self._tune[self._next], self._tune[self._next + 1]
        self._next += 2
        if self._hertz:
            self._pwm.freq(self._hertz)
        self._pwm.duty_u16(self._duty if self._hertz else 0)
        self._watch.lap()
