"""Opens an envelope. Unlike sealing one, this is seldom needed, and does not stay in memory."""

import binascii
import struct

from companion.game.cards import LINES
from companion.game.seats import CHILD_LINES, SEATS, Player
from companion.game.sheet import MOST_PLAYERS
from companion.store.record import (
    CHECKSUM_SIZE,
    HEADER,
    HEADER_SIZE,
    DamagedError,
    NewerError,
)
from companion.store.sheet_writer import PLAYER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.store.record import Stored

_CRC_OF_A_WHOLE_FILE = 0x2144DF1C  # of any bytes followed by their own CRC-32


def require(condition: object) -> None:
    if not condition:
        raise DamagedError


def checked_lines(lines: int) -> int:
    require(lines == LINES or lines in CHILD_LINES)
    return lines


def unseal(kind: bytes, latest: int, data: "Stored") -> "tuple[int, Reader]":
    """The file's version, and its payload. A list of pieces is emptied as it is read."""
    pieces, crc = data if isinstance(data, list) else [data], 0
    for piece in pieces:
        crc = binascii.crc32(piece, crc)
    room = sum(map(len, pieces)) - HEADER_SIZE - CHECKSUM_SIZE
    require(room >= 0 and crc == _CRC_OF_A_WHOLE_FILE)
    version, length = version_of(kind, latest, pieces[0]), struct.unpack_from(HEADER, pieces[0])[2]
    require(length <= room)
    return version, Reader(pieces.pop(0), HEADER_SIZE, length, pieces)


def version_of(kind: bytes, latest: int, data: bytes) -> int:
    require(data[:2] == kind and data[2])
    if data[2] > latest:
        raise NewerError
    return data[2]


class Reader:
    """Hands out a payload piece by piece."""

    def __init__(
        self, data: bytes, start: int = 0, size: int | None = None, more: list[bytes] | None = None
    ) -> None:
        self._data, self._at, self._more = data, start, more or []
        self._left = len(data) - start if size is None else size

    def take(self, count: int) -> bytes:
        if count > self._left:
            raise DamagedError
        taken = self._data[self._at : self._at + count]
        self._at += count
        self._left -= count
        while len(taken) < count:  # two whole pieces would need a longer run of the heap
            self._data, self._at = self._more.pop(0), count - len(taken)
            taken += self._data[: self._at]
        return taken

    def block(self, count: int) -> bytearray:
        """As `take`, with no second copy in passing."""
        block = bytearray(count)
        for at in range(0, count, 256):
            block[at : at + 256] = self.take(min(256, count - at))
        return block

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

    def players(self) -> list[Player]:
        players: list[Player] = []
        for _ in range(self.take(1)[0]):
            person, start, seat, lines, size = self.numbers(PLAYER)
            players.append(Player(seat, person, self.text(size), checked_lines(lines)))
            players[-1].start = start
            require(seat in SEATS and len(players) <= MOST_PLAYERS)
        return players

    def left(self) -> int:
        return self._left
