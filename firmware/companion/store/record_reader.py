"""Opens an envelope. Unlike sealing one, this is seldom needed, and does not stay in memory."""

import struct

from companion.game.cards import LINES
from companion.game.seats import CHILD_LINES, SEATS, Party
from companion.store.record import (
    CHECKSUM_SIZE,
    HEADER,
    HEADER_SIZE,
    DamagedError,
    NewerError,
    checksum,
)


def require(condition: object) -> None:
    if not condition:
        raise DamagedError


def unseal(kind: bytes, latest: int, data: bytes) -> "tuple[int, Reader]":
    """The file's version, and its payload."""
    body = data[:-CHECKSUM_SIZE]
    require(len(body) >= HEADER_SIZE and checksum(body) == data[-CHECKSUM_SIZE:])
    version, length = version_of(kind, latest, body), struct.unpack_from(HEADER, body)[2]
    return version, Reader(Reader(body[HEADER_SIZE:]).take(length))


def version_of(kind: bytes, latest: int, data: bytes) -> int:
    require(data[:2] == kind and data[2])
    if data[2] > latest:
        raise NewerError
    return data[2]


class Reader:
    """Hands out a payload piece by piece."""

    def __init__(self, payload: bytes) -> None:
        self._rest = payload

    def take(self, count: int) -> bytes:
        require(count <= len(self._rest))
        piece, self._rest = self._rest[:count], self._rest[count:]
        return piece

    def numbers(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def counted(self) -> bytes:
        """Bytes that follow their own one-byte length."""
        return self.take(self.take(1)[0])

    def halves(self, count: int) -> bytes:
        return bytes([byte >> shift & 15 for byte in self.take(count // 2) for shift in (4, 0)])

    def text(self, size: int) -> str:
        try:
            return self.take(size).decode()
        except UnicodeError:
            pass
        raise DamagedError

    def party(self) -> Party:
        lines, names = self.halves(len(SEATS)), self.text(self.numbers("<H")[0]).split("\n")
        require(len(names) <= len(SEATS) and min(lines) >= CHILD_LINES[0] and max(lines) <= LINES)
        return Party(names + [""] * (len(SEATS) - len(names)), lines)

    def left(self) -> int:
        return len(self._rest)
