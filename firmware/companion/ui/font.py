"""Our fonts. The built-in one has no accents."""

from framebuf import MONO_VLSB
from micropython import const

from companion.ui import art

_REMEMBERED = const(24)
recoded: dict[str, bytes] = {}  # the next frame mostly draws the same strings


def encode(text: str) -> bytes:
    """One byte a character, without a Python loop over the text."""
    if text in recoded:
        return recoded[text]
    data = text.encode()
    if len(data) != len(text):
        at = data.find(b"\xe2")
        while at >= 0:
            code = art.SYMBOLS.find(data[at : at + 3]) // 3 + 1 or ord("?")
            data = data[:at] + bytes((code,)) + data[at + 3 :]
            at = data.find(b"\xe2", at)
        if len(recoded) >= _REMEMBERED:
            recoded.clear()
        # A Latin-1 letter is known by its second byte.
        data = recoded[text] = data.replace(b"\xc3", b"")
    return data


class Font:
    def __init__(self, packed: tuple[int, bytes, bytes], gap: int = 1) -> None:
        self.height, self.widths, pixels = packed  # a width for every code; 0 if it has no glyph
        self.gap = gap
        self.source = [pixels, 0, self.height, MONO_VLSB]  # for `blit`, reused for every glyph
        self._pixels = memoryview(pixels)
        # Made at first use, since most are never needed. A view takes a third of the memory of a
        # FrameBuffer.
        self.glyphs: dict[int, memoryview] = {}

    def has(self, char: str) -> bool:
        data = encode(char)
        if char < " " or (data == b"?") != (char == "?"):  # the symbols borrow the control codes
            return False
        return len(data) == 1 and self.widths[data[0]] > 0

    def width(self, text: str) -> int:
        return self.measure(encode(text))

    def measure(self, data: bytes) -> int:
        widths, total = self.widths, self.gap * (len(data) - 1)
        for code in data:
            total += widths[code]
        return total

    def load(self, code: int) -> memoryview:
        pages = (self.height + 7) // 8
        start = sum(self.widths[:code]) * pages
        glyph = self.glyphs[code] = self._pixels[start : start + self.widths[code] * pages]
        return glyph


SMALL = Font(art.SMALL)
BOLD = Font(art.BOLD)
LARGE = Font(art.LARGE)
CLOCK = Font(art.CLOCK, gap=2)
