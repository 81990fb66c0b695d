"""The envelope of every saved file: kind, version, length, payload, padding, checksum."""

import binascii
import struct

from micropython import const

VERSION = const(1)
# littlefs keeps a file of up to 128 bytes inside its directory, which spares an erase a save.
SHORTEST = const(128)
_HEADER = "<2sBH"
_HEADER_SIZE = const(5)
_CHECKSUM_SIZE = const(4)


class DamagedError(Exception):
    pass


class NewerError(Exception):
    """Written by a later release."""


def require(condition: object) -> None:
    if not condition:
        raise DamagedError


def seal(kind: bytes, payload: bytes, padded: bool = False) -> bytes:
    body = struct.pack(_HEADER, kind, VERSION, len(payload)) + payload
    if padded:
        body += bytes(max(0, SHORTEST - _CHECKSUM_SIZE - len(body)))
    return body + _checksum(body)


def _checksum(body: bytes) -> bytes:
    return struct.pack("<I", binascii.crc32(body))


class Reader:
    """Checks the envelope, then hands out the payload piece by piece."""

    def __init__(self, kind: bytes, data: bytes) -> None:
        body = data[:-_CHECKSUM_SIZE]
        require(len(body) >= _HEADER_SIZE and _checksum(body) == data[-_CHECKSUM_SIZE:])
        found, version, length = struct.unpack_from(_HEADER, body)
        require(found == kind and version)
        if version > VERSION:
            raise NewerError
        require(_HEADER_SIZE + length <= len(body))
        self._rest = body[_HEADER_SIZE : _HEADER_SIZE + length]

    def take(self, count: int) -> bytes:
        require(count <= len(self._rest))
        piece, self._rest = self._rest[:count], self._rest[count:]
        return piece

    def numbers(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def counted(self) -> bytes:
        """Bytes that follow their own one-byte length."""
        return self.take(self.take(1)[0])

    def left(self) -> int:
        return len(self._rest)
