"""micropython-lib's driver, taught to send only what changed.

The driver's own buffer holds what the panel holds; frames are drawn elsewhere.
"""

import ssd1306
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import I2C

WIDTH = const(128)
PAGES = const(8)
_CHUNK = const(16)
_BURST = const(128)  # 3 ms on the bus, which is how late a note may end
_WINDOW_BYTES = const(10)  # what opening a window costs on the bus


ssd1306.SSD1306_SPI = None  # type: ignore[attr-defined]  # frees its code


class Ssd1306(ssd1306.SSD1306_I2C):
    # What a panel forgets when its supply blinks: addressing and charge pump.
    ESSENTIALS = b"\x20\x00\x8d\x14"
    PUMP_OFF = b"\x8d\x10"

    def __init__(
        self, i2c: "I2C", address: int, frame: bytearray, between: "Callable[[], None]"
    ) -> None:
        self._between = between
        # One buffer that starts with the data prefix: `writevto` would allocate a copy.
        self._out = memoryview(bytearray(b"\x40" + bytes(_BURST)))
        super().__init__(WIDTH, PAGES * 8, i2c, address)
        self._new, self._old = memoryview(frame), memoryview(self.buffer)
        starts = range(0, WIDTH * PAGES, WIDTH)
        self._new_pages = [self._new[at : at + WIDTH] for at in starts]
        self._old_pages = [self._old[at : at + WIDTH] for at in starts]

    def commands(self, codes: bytes) -> None:
        self.i2c.writeto(self.addr, b"\x00" + codes)

    def show(self) -> None:
        self.send(memoryview(self.buffer), 0, WIDTH, 0, PAGES)

    def show_all(self) -> None:
        self._old[:] = self._new
        self.show()

    def show_changes(self) -> None:
        sent = 0
        for left, right, top, bottom in self._changes():
            if sent > _BURST:
                self._between()
                sent = 0
            self.send(self._new, left, right, top, bottom)
            sent += (right - left) * (bottom - top) + _WINDOW_BYTES
        self._old[:] = self._new

    def send(self, frame: memoryview, left: int, right: int, top: int, bottom: int) -> None:
        self.commands(bytes((0x21, left, right - 1, 0x22, top, bottom - 1)))
        self._send_rows(frame, left, right, top, bottom)

    def _send_rows(self, frame: memoryview, left: int, right: int, top: int, bottom: int) -> None:
        out, end, width = self._out, 1, right - left
        for start in range(top * WIDTH + left, bottom * WIDTH, WIDTH):
            if end + width > _BURST + 1:
                self.i2c.writeto(self.addr, out[:end])
                self._between()
                end = 1
            out[end : end + width] = frame[start : start + width]
            end += width
        self.i2c.writeto(self.addr, out[:end])

    def _changes(self) -> list[list[int]]:
        """Windows as left, right, top, bottom. Comparing views is far quicker than bytes."""
        windows: list[list[int]] = []
        for page in range(PAGES):
            new, old = self._new_pages[page], self._old_pages[page]
            if new == old:
                continue
            left = right = 0  # of a run of chunks that differ
            while right < WIDTH:
                end = right + _CHUNK
                if new[right:end] == old[right:end]:
                    if left < right:
                        self._add(windows, page, left, right)
                        if new[end:] == old[end:]:
                            end = WIDTH
                    left = end
                right = end
            if left < right:
                self._add(windows, page, left, right)
        return windows

    def _add(self, windows: list[list[int]], page: int, left: int, right: int) -> None:
        """Trims a run of chunks, and joins it to the window above if that costs fewer bytes."""
        new, old = self._new_pages[page], self._old_pages[page]
        while new[left] == old[left]:
            left += 1
        while new[right - 1] == old[right - 1]:
            right -= 1
        for window in windows:
            if window[3] == page:
                height = page - window[2]
                wide_left, wide_right = min(left, window[0]), max(right, window[1])
                apart = (window[1] - window[0]) * height + right - left + _WINDOW_BYTES
                if (wide_right - wide_left) * (height + 1) <= apart:
                    window[0], window[1], window[3] = wide_left, wide_right, page + 1
                    return
        windows.append([left, right, page, page + 1])
