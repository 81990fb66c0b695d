"""The part of MicroPython's `framebuf` that the firmware uses, tested against the real one."""

import functools
from collections.abc import Iterator

MONO_VLSB = 0


def line_pixels(x1: int, y1: int, x2: int, y2: int) -> Iterator[tuple[int, int]]:
    """A step along the longer side at a time; a half rounds away from the start."""
    steps = max(abs(x2 - x1), abs(y2 - y1), 1)

    def towards(start: int, end: int, step: int) -> int:
        gone = (2 * abs(end - start) * step + steps) // (2 * steps)
        return start + (gone if end > start else -gone)

    return ((towards(x1, x2, step), towards(y1, y2, step)) for step in range(steps + 1))


class FrameBuffer:
    def __init__(self, buffer: bytearray, width: int, height: int, layout: int) -> None:
        pages = (height + 7) // 8
        if layout != MONO_VLSB or min(width, height) < 1 or len(buffer) < width * pages:
            raise ValueError
        if memoryview(buffer).readonly:
            raise TypeError("object with buffer protocol required")
        self._bytes, self._width, self._height = buffer, width, height

    def fill(self, colour: int) -> None:
        self.fill_rect(0, 0, self._width, self._height, colour)

    def pixel(self, x: int, y: int, colour: int) -> None:
        self.fill_rect(x, y, 1, 1, colour)

    def hline(self, x: int, y: int, width: int, colour: int) -> None:
        self.fill_rect(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int) -> None:
        self.fill_rect(x, y, 1, height, colour)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        for x, y in line_pixels(x1, y1, x2, y2):
            if 0 <= x < self._width and 0 <= y < self._height:
                at, bit = y // 8 * self._width + x, 1 << y % 8
                self._bytes[at] = self._bytes[at] | bit if colour else self._bytes[at] & ~bit

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        for row in (y, y + height - 1):
            self.hline(x, row, width, colour)
        for column in (x, x + width - 1):
            self.vline(column, y, height, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if min(width, height) > 0:
            byte = b"\xff" if colour else b"\0"
            self._paint(byte * width * ((height + 7) // 8), width, height, x, y)

    def blit(self, source: "FrameBuffer | tuple[bytes, int, int, int]", x: int, y: int) -> None:
        if not isinstance(source, FrameBuffer):
            source = FrameBuffer(bytearray(source[0]), *source[1:])
        self._paint(bytes(source._bytes), source._width, source._height, x, y)

    def _paint(self, picture: bytes, width: int, height: int, x: int, y: int) -> None:
        """A page's bytes at a time, as one integer, for speed."""
        left, right = max(0, x), min(self._width, x + width)
        for page, (rows, strip) in enumerate(_strips(picture, width, height, y % 8), y // 8):
            if left < right and 0 <= 8 * page < self._height:
                rows &= (1 << self._height - 8 * page) - 1
                mask = int.from_bytes(bytes([rows]) * (right - left))
                span = slice(page * self._width + left, page * self._width + right)
                old = int.from_bytes(self._bytes[span])
                new = int.from_bytes(strip[left - x : right - x])
                self._bytes[span] = (old & ~mask | new & mask).to_bytes(right - left)


@functools.lru_cache(4096)
def _strips(picture: bytes, width: int, height: int, drop: int) -> list[tuple[int, bytes]]:
    """The picture, moved down by `drop` rows. For each page: the rows covered, and its bytes."""
    rows = (1 << height) - 1 << drop
    columns = [int.from_bytes(picture[at::width], "little") << drop for at in range(width)]
    return [
        (rows >> top & 255, bytes(column >> top & 255 for column in columns))
        for top in range(0, height + drop, 8)
    ]
