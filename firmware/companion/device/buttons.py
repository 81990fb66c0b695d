"""Eight buttons, active high. Polled: `Pin.irq` on a wake pin makes a held key reset the chip."""

import time

from machine import Pin

KEYS = ("1", "2", "3", "4", "all", "ok", "back", "menu")
SETTLE_MS = 12  # contacts bounce for up to 10 ms


class Buttons:
    def __init__(self, gpios: dict[str, int]) -> None:
        # A pad stays held after deep sleep until it is released here.
        self.pins = [
            Pin(gpios[key], Pin.IN, Pin.PULL_DOWN, hold=False)  # type: ignore[call-arg]
            for key in KEYS
        ]
        self._readers = [pin.value for pin in self.pins]
        self.pressed: list[str] = []
        self.held = self.sample()  # so the press that woke the device only wakes it
        now = time.ticks_ms()
        self._changed_at = [now] * len(KEYS)
        self.settling = self.held

    def sample(self) -> int:
        """The raw levels, one bit a key."""
        a, b, c, d, e, f, g, h = self._readers  # unrolled: this runs between all other jobs
        return a() | b() << 1 | c() << 2 | d() << 3 | e() << 4 | f() << 5 | g() << 6 | h() << 7

    def poll(self) -> None:
        """Acts on the first edge, then ignores that key while it bounces."""
        now = time.ticks_ms()
        changed = self.sample() ^ self.held
        busy = changed | self.settling
        index = 0
        while busy:
            if busy & 1:
                bit = 1 << index
                if (
                    self.settling & bit
                    and time.ticks_diff(now, self._changed_at[index]) > SETTLE_MS
                ):
                    self.settling ^= bit
                if changed & bit and not self.settling & bit:
                    self.held ^= bit
                    self.settling |= bit
                    self._changed_at[index] = time.ticks_ms()
                    if self.held & bit:
                        self.pressed.append(KEYS[index])
            busy >>= 1
            index += 1

    def take(self) -> list[str]:
        pressed, self.pressed = self.pressed, []
        return pressed

    def is_held(self, key: str) -> bool:
        return bool(self.held >> KEYS.index(key) & 1)
