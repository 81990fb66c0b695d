"""The frame being drawn. It remembers each string and picture with its box."""

from framebuf import MONO_VLSB, FrameBuffer

from companion.ui.font import SMALL, Font, encode

WIDTH = 128
HEIGHT = 64
SEAT_MARKS = ("①", "②", "③", "④")


class Canvas:
    def __init__(self, frame: bytearray) -> None:
        self._frame = frame
        self._blank = bytes(len(frame))
        self.pixels = FrameBuffer(frame, WIDTH, HEIGHT, MONO_VLSB)
        self.boxes: list[tuple[str, int, int, int, int]] = []  # text, x, y, width, height

    def clear(self) -> None:
        self._frame[:] = self._blank  # `fill` goes pixel by pixel
        self.boxes = []

    def text(self, text: str, x: int, y: int, font: Font = SMALL) -> int:
        """Returns where the next character would go."""
        return self._write(text, encode(text), x, y, font)

    def right(self, text: str, y: int, font: Font = SMALL, edge: int = WIDTH) -> int:
        """Returns where the text starts."""
        data = encode(text)
        x = edge - font.measure(data)
        self._write(text, data, x, y, font)
        return x

    def centred(self, text: str, y: int, font: Font = SMALL, middle: int = WIDTH // 2) -> None:
        data = encode(text)
        self._write(text, data, middle - font.measure(data) // 2, y, font)

    def lines(self, text: str, x: int, y: int, pitch: int = 10) -> None:
        for line in text.split("\n"):
            self.text(line, x, y)
            y += pitch

    def picture(self, picture: tuple[bytes, int, int, int], x: int, y: int, says: str = "") -> None:
        """`says` stands for the picture among the screen's strings."""
        self.pixels.blit(picture, x, y)  # type: ignore[arg-type]  # the stubs lack this form
        self.boxes.append((says, x, y, picture[1], picture[2]))

    def dotted(self, x: int, y: int, width: int, pitch: int = 2) -> None:
        pixel = self.pixels.pixel
        for dot in range(x, x + width, pitch):
            pixel(dot, y, 1)

    def strings(self) -> list[str]:
        return [box[0] for box in self.boxes if box[0]]

    def _write(self, text: str, data: bytes, left: int, y: int, font: Font) -> int:
        blit, glyphs, advances, x = self.pixels.blit, font.glyphs, font.advances, left
        for code in data:
            blit(glyphs[code] if code in glyphs else font.load(code), x, y)
            x += advances[code]
        if data:
            self.boxes.append((text, left, y, x - left - font.gap, font.height))
        return x
