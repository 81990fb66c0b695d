"""Our fonts. The built-in one has no accents."""

from framebuf import MONO_VLSB, FrameBuffer

from companion.ui import art

_SYMBOLS = {symbol.encode(): bytes((code + 1,)) for code, symbol in enumerate(art.SYMBOLS)}
_CODES = 256


def encode(text: str) -> bytes:
    """One byte a character, without a Python loop over the text."""
    data = text.encode()
    if len(data) != len(text):
        at = data.find(b"\xe2")
        while at >= 0:
            data = data[:at] + _SYMBOLS.get(data[at : at + 3], b"?") + data[at + 3 :]
            at = data.find(b"\xe2", at)
        data = data.replace(b"\xc3", b"")  # a Latin-1 letter is known by its second byte
    return data


class Font:
    def __init__(self, packed: tuple[int, bytes, bytes, bytes], gap: int = 1) -> None:
        self.height, self._codes, self._widths, self._pixels = packed
        self.gap = gap
        self.glyphs: dict[int, FrameBuffer] = {}  # made at first use: most are never needed
        self.advances = bytearray([self._widths[self._index(ord("?"))] + gap] * _CODES)
        for code, width in zip(self._codes, self._widths):
            self.advances[code] = width + gap

    def has(self, char: str) -> bool:
        data = encode(char)
        return len(data) == 1 and data in self._codes and (data != b"?" or char == "?")

    def width(self, text: str) -> int:
        return self.measure(encode(text))

    def measure(self, data: bytes) -> int:
        advances, total = self.advances, -self.gap
        for code in data:
            total += advances[code]
        return total

    def load(self, code: int) -> FrameBuffer:
        index = self._index(code)
        pages, width = (self.height + 7) // 8, self._widths[index]
        start = sum(self._widths[:index]) * pages
        pixels = bytearray(self._pixels[start : start + width * pages])
        glyph = self.glyphs[code] = FrameBuffer(pixels, width, self.height, MONO_VLSB)
        return glyph

    def _index(self, code: int) -> int:
        index = self._codes.find(bytes((code,)))
        return index if index >= 0 else max(0, self._codes.find(b"?"))


SMALL = Font(art.SMALL)
BOLD = Font(art.BOLD)
LARGE = Font(art.LARGE)
CLOCK = Font(art.CLOCK, gap=2)
