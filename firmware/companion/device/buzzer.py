"""A piezo on one PWM channel. A tune advances when polled, so it never blocks a press.

A note sounds until a poll ends it. So it starts only when its caller can promise that poll.
"""

from machine import PWM, Pin
from micropython import const

from companion.device.clock import NEVER, Stopwatch

LOUD_DUTY = const(32768)
SOFT_DUTY = const(2048)


class Buzzer:
    def __init__(self, gpio: int) -> None:
        self._gpio = gpio
        self._pwm = PWM(Pin(gpio), freq=1000, duty_u16=0)  # without both, it starts sounding
        self._watch = Stopwatch()
        self._tune: tuple[int, ...] = ()
        self._next = self._duty = self._length = self._latch_ms = self.hertz = 0
        self.playing = False

    def play(self, tune: tuple[int, ...], duty: int = LOUD_DUTY) -> None:
        """A tune is hertz, milliseconds, hertz, milliseconds... and 0 Hz is a rest."""
        self.hush()
        self._tune, self._duty, self._next, self._length = tune, duty, 0, 0
        self.playing = True

    def silence(self) -> None:
        self.play(())

    def hush(self) -> None:
        """Ends the note, and not the tune."""
        if self.hertz:
            self._pwm.duty_u16(0)
            self._watch.lap()
            # A new duty latches at the end of a period; sleeping sooner could freeze the pin high.
            self._latch_ms = 1000 // self.hertz + 2
            self.hertz = self._length = 0

    def poll(self, longest_ms: int = 0) -> None:
        """Ends a note that is due, and starts the next unless it is longer than that."""
        if self.playing and self._watch.read() >= self._length:
            self.hush()
            if self._next == len(self._tune):
                self.playing = self.needs_clock()
                return
            hertz, length = self._tune[self._next], self._tune[self._next + 1]
            if not hertz or length <= longest_ms:
                self._next += 2
                self.hertz, self._length = hertz, length
                if hertz:
                    self._pwm.freq(hertz)
                    self._pwm.duty_u16(self._duty)
                self._watch.lap()

    def wait_ms(self) -> int:
        """How long it can be left alone."""
        if not self.playing:
            return NEVER
        played = self._watch.read()
        is_latching = not self.hertz and played < self._latch_ms
        return (self._latch_ms if is_latching else self._length) - played

    def needs_clock(self) -> bool:
        """PWM stops in light sleep."""
        return self.playing and (self.hertz > 0 or self._watch.read() < self._latch_ms)

    def release(self) -> None:
        self._pwm.deinit()
        Pin(self._gpio, Pin.OUT, value=0)  # deinit leaves the pin on the PWM channel
        self.playing, self.hertz = False, 0
