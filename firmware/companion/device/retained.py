"""A few named values in RTC memory, which outlives resets and deep sleep but not a power cut."""

import binascii
import struct

from machine import RTC
from micropython import const

_CAPACITY = const(2048)
_CHECKSUM_SIZE = const(4)


def load() -> dict[str, bytes]:
    data = bytes(RTC().memory())
    body = data[_CHECKSUM_SIZE:]
    values = {}
    if data[:_CHECKSUM_SIZE] == struct.pack("<I", binascii.crc32(body)):
        while body:
            name_size, size = struct.unpack_from("<BH", body)
            start = 3 + name_size
            values[body[3:start].decode()] = body[start : start + size]
            body = body[start + size :]
    return values


def keep(name: str, value: bytes | None) -> None:
    """None forgets. What does not fit is not kept."""
    values = load()
    values.pop(name, None)
    body = b"".join(_packed(other, kept) for other, kept in values.items())
    if value is not None and _CHECKSUM_SIZE + len(body) + 3 + len(name) + len(value) <= _CAPACITY:
        body += _packed(name, value)
    RTC().memory(struct.pack("<I", binascii.crc32(body)) + body)


def _packed(name: str, value: bytes) -> bytes:
    return struct.pack("<BH", len(name), len(value)) + name.encode() + value
