"""What is told over any screen: a passing message, the alarm's flashing, a standing warning."""

from micropython import const

from companion.words import say, word

TRAVEL_MS = const(800)  # the pions' way along the Sentier
ROLL_MS = const(560)
MESSAGE_MS = const(2500)
DEAF_MS = const(1000)
_FLASH_MS = const(250)  # two flashes a second, under the three that can trouble sensitive eyes
_WARNING_TURN_MS = const(2000)
_LONG_MS = const(60_000)


class Status:
    def __init__(self) -> None:
        self.bars: int | None = None
        self.charge_is_short = False
        self.saving = True
        self.can_sleep = True
        self.message = ""
        self._deaf_ms = 0
        self.tune: tuple[int, ...] | None = None  # what should sound next
        self.idle_ms = 0
        self.motion_ms = 0  # what is left of an animation
        self.moving = (-1, 0)  # on the Sentier: a seat and its Bonus, or -1 for every pion
        self.came_from_home = True
        self._message_ms = 0
        self._flash_ms = 0
        self._warning_ms = 0

    def tell(self, message: str, ms: int = MESSAGE_MS) -> None:
        self.message, self._message_ms = message, ms

    def alarm(self, message: str, ms: int) -> None:
        self.tell(message, ms)
        self._flash_ms, self._deaf_ms = ms, DEAF_MS

    def acknowledge(self) -> None:
        self.tell("", 0)
        self._flash_ms = self._warning_ms = 0

    def is_alarming(self) -> bool:
        """A key then only stops the alarm. In its first second, so does a second key."""
        return bool(self._flash_ms or self._deaf_ms)

    def is_flashing(self) -> bool:
        return self._flash_ms > 0 and (self._flash_ms - 1) // _FLASH_MS % 2 == 1

    def footer(self) -> str:
        """What takes the place of the key hints. The warning takes turns with them."""
        warns = not self.saving and self._warning_ms < _WARNING_TURN_MS
        return say(word.NOT_SAVING) if warns else self.message

    def advance(self, elapsed_ms: int) -> None:
        self.motion_ms = max(0, self.motion_ms - elapsed_ms)
        self._deaf_ms = max(0, self._deaf_ms - elapsed_ms)
        self._flash_ms = max(0, self._flash_ms - elapsed_ms)
        self._message_ms = max(0, self._message_ms - elapsed_ms)
        if not self._message_ms:
            self.message = ""
        if not self.saving:
            self._warning_ms = (self._warning_ms + elapsed_ms) % (2 * _WARNING_TURN_MS)

    def wait_ms(self) -> int:
        if self._flash_ms:
            return (self._flash_ms - 1) % _FLASH_MS + 1
        turn = _LONG_MS if self.saving else _WARNING_TURN_MS - self._warning_ms % _WARNING_TURN_MS
        return min(turn, self._message_ms or _LONG_MS)
