"""An SSD1306 or SH1106 panel that decodes the bus. Its picture is what its memory holds."""

from similarius.virtual.dice import Dice
from similarius.virtual.errors import Violation

WIDTH = 128
PAGES = 8
_ONE_ARGUMENT = (0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB)
_SSD1306_ARGUMENTS = {0x20: 1, 0x8D: 1, 0x21: 2, 0x22: 2}
_WITHOUT_EFFECT_HERE = (0x40, 0xA4, 0xE3) + _ONE_ARGUMENT
_HORIZONTAL = 0
_dice = Dice(1306)
_NOISE = bytes(_dice.bits(8) for _ in range(132)) * PAGES


class Oled:
    def __init__(self, kind: str = "ssd1306", address: int = 0x3D) -> None:
        self.is_sh1106 = kind == "sh1106"
        self.address = address
        self.plugged = True
        self.glitch_after: int | None = None  # bytes until one transfer fails half-way
        self.ready_at_us: int | None = None  # None while it has no supply
        self._stride = 132 if self.is_sh1106 else WIDTH
        self.restart()

    def restart(self) -> None:
        """As its supply comes up: dark, unconfigured, and full of noise."""
        self.memory = bytearray(_NOISE[: self._stride * PAGES])
        self.on = self.inverted = self._mirrored = self._flipped = False
        self._pump = self.is_sh1106
        self.contrast = 127
        self._mode = 2
        self._window = [0, WIDTH - 1, 0, PAGES - 1]
        self._column = self._page = 0
        self._command: list[int] = []
        self.version = 0  # goes up with every write

    def answers(self, address: int, now_us: int) -> bool:
        ready = self.ready_at_us is not None and now_us >= self.ready_at_us
        return self.plugged and ready and address == self.address

    def is_lit(self) -> bool:
        return self.plugged and self.ready_at_us is not None and self.on and self._pump

    def receive(self, data: bytes) -> bool:
        """False if the transfer broke off."""
        whole = self.glitch_after is None or self.glitch_after >= len(data)
        if self.glitch_after is not None:
            data = data[: self.glitch_after]
            self.glitch_after = self.glitch_after - len(data) if whole else None
        self.version += 1
        while data:
            control = data[0]
            if control & 0x3F:
                raise Violation(f"bad control byte {control:#04x}")
            payload, data = (data[1:2], data[2:]) if control & 0x80 else (data[1:], b"")
            if control & 0x40:
                self._write(payload)
            else:
                for byte in payload:
                    self._command_byte(byte)
        return whole

    def picture(self) -> bytes:
        """What the eye sees: 8 pages of 128 columns, the top row in each byte's lowest bit."""
        if not self.is_lit():
            return bytes(WIDTH * PAGES)
        first = (self._stride - WIDTH) // 2
        starts = range(first, len(self.memory), self._stride)
        rows = [bytes(self.memory[start : start + WIDTH]) for start in starts]
        if not self._mirrored:
            rows = [bytes(reversed(row)) for row in rows]
        if not self._flipped:
            rows = [bytes(_upside_down(byte) for byte in row) for row in reversed(rows)]
        picture = b"".join(rows)
        return bytes(byte ^ 255 for byte in picture) if self.inverted else picture

    def _write(self, data: bytes) -> None:
        left, right, top, bottom = self._window
        if self._mode != _HORIZONTAL:
            left, right = 0, self._stride - 1
        at = 0
        while at < len(data):
            if self._column > right:
                self._column = left
            count = min(len(data) - at, right + 1 - self._column)
            start = self._page * self._stride + self._column
            self.memory[start : start + count] = data[at : at + count]
            at += count
            self._column += count
            if self._column > right and self._mode == _HORIZONTAL:
                self._column = left
                self._page = top if self._page >= bottom else self._page + 1

    def _command_byte(self, byte: int) -> None:
        """Arguments may come in later transfers, so the parser keeps its place."""
        self._command.append(byte)
        code, *arguments = self._command
        needed = 0 if self.is_sh1106 else _SSD1306_ARGUMENTS.get(code, 0)
        if len(arguments) >= (1 if code in _ONE_ARGUMENT else needed):
            self._command = []
            self._obey(code, arguments)

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code == 0x21 and arguments:
            self._window[0], self._window[1] = arguments[0] & 127, arguments[1] & 127
            self._window[1] = max(self._window[0], self._window[1])
            self._column = self._window[0]
        elif code == 0x22 and arguments:
            self._window[2], self._window[3] = arguments[0] & 7, arguments[1] & 7
            self._page = self._window[2]
        elif code == 0x20 and arguments:
            self._mode = arguments[0] & 3
        elif code == 0x8D and arguments:
            self._pump = bool(arguments[0] & 4)
        elif code == 0xAD and self.is_sh1106:
            self._pump = bool(arguments[0] & 1)
        elif code == 0x81:
            self.contrast = arguments[0]
        elif code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 15) << 4
        elif code & 0xF8 == 0xB0:
            self._page = code & 7
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif code in (0xA6, 0xA7):
            self.inverted = code == 0xA7
        elif code in (0xA0, 0xA1):
            self._mirrored = code == 0xA1
        elif code in (0xC0, 0xC8):
            self._flipped = code == 0xC8
        elif code not in _WITHOUT_EFFECT_HERE and not self.is_sh1106:
            raise Violation(f"the virtual panel does not know command {code:#04x}")


def _upside_down(byte: int) -> int:
    return sum((byte >> bit & 1) << 7 - bit for bit in range(8))
