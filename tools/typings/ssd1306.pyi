"""The part of micropython-lib's driver that the firmware uses. It has no published stubs."""

from machine import I2C

class SSD1306_I2C:  # noqa: N801
    addr: int
    buffer: bytearray
    i2c: I2C
    def __init__(self, width: int, height: int, i2c: I2C, addr: int = ...) -> None: ...
    def show(self) -> None: ...
