"""The look-alike panel, which few boards have and the others do not load."""

from companion.device.oled import Ssd1306


class Sh1106(Ssd1306):
    """132 columns, written a page at a time, with its own converter command."""

    ESSENTIALS = b"\xad\x8b"
    PUMP_OFF = b"\xad\x8a"

    def send(self, frame: memoryview, left: int, right: int, top: int, bottom: int) -> None:
        column = left + 2
        for page in range(top, bottom):
            self.commands(bytes((0xB0 | page, column & 15, 0x10 | column >> 4)))
            self._send_rows(frame, left, right, page, page + 1)
            self._between()
