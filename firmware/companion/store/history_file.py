"""history.sav. It is far too large for the heap, so it is read and written a piece at a time."""

import binascii
import struct

from micropython import const

from companion.game import cards
from companion.game.history import mark_of
from companion.game.seats import FIRST_FOUR, SEATS, Party, members
from companion.game.sheet import Sheet
from companion.store.record import DamagedError
from companion.store.record_reader import Reader, require, unseal, version_of
from companion.store.sheet_writer import party_bytes, sheet_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from companion.game.history import Result

NAME = "history.sav"
PIECE = const(1024)
_KIND = const(b"SH")
_VERSION = const(2)
_SUMMARY = const("<HIBBBBH")
_SUMMARY_SIZE = const(12)


class Entry:
    """A `history.Result`, unpacked no further than is asked."""

    def __init__(self, packed: bytes) -> None:
        self.packed = packed
        summary = struct.unpack_from(_SUMMARY, packed)
        _, self.mark, self.level, self.rounds, self.planned, self.seats, self.day = summary

    def party_at(self) -> int:
        return _SUMMARY_SIZE + 4 * bin(self.seats).count("1")

    def pions(self) -> list[int]:
        squares = [0] * len(SEATS)
        for at, seat in enumerate(members(self.seats)):
            squares[seat] = struct.unpack_from("<I", self.packed, _SUMMARY_SIZE + 4 * at)[0]
        return squares

    def names(self) -> list[str]:
        try:
            return self._reader().party().names
        except DamagedError:
            return Party().names

    def sheet(self) -> Sheet | None:
        from companion.store.sheet_reader import read_sheet

        reader = self._reader()
        try:
            return read_sheet(reader, reader.party())
        except DamagedError:
            return None

    def renamed(self, old: str, new: str) -> "Entry":
        if old not in self.names():
            return self
        reader = self._reader()
        party = reader.party()
        party.names = [new if name == old else name for name in party.names]
        head = self.packed[2 : self.party_at()]
        return _entry(head + party_bytes(party) + reader.take(reader.left()))

    def _reader(self) -> Reader:
        return Reader(self.packed[self.party_at() :])


class History:
    """`read` takes an offset and a size, and `write` replaces the file, all or nothing.

    `between` is called after each result, since going through them all can take seconds.
    """

    def __init__(
        self,
        read: "Callable[[int, int], bytes]",
        write: "Callable[[Iterable[bytes]], bool]",
        between: "Callable[[], object]" = bool,
    ) -> None:
        self._read, self._write, self._between = read, write, between

    def check(self) -> None:
        """Reads all of a file that exists, and raises what `unseal` would."""
        require(self._read(0, 1))
        for entry in self.results():
            require(entry.level < cards.FACE_GAME and entry.rounds <= entry.planned <= cards.ROUNDS)
            require(entry.seats and len(entry.packed) > entry.party_at())

    def results(self) -> "Iterator[Entry]":
        data = self._read(0, PIECE)
        if data[2:3] == b"\x01":
            yield from _first_release(data)
            return
        head, at, start, checksum = data[:3], len(data), 5, 0
        is_ours = head == _KIND + bytes((_VERSION,))
        while True:
            # The checksum follows the last entry, and is shorter than any.
            left = len(data) - start
            size = data[start] | data[start + 1] << 8 if is_ours and left > 4 else 0
            if _SUMMARY_SIZE < size <= left:
                yield Entry(data[start : start + size])
                self._between()
                start += size
            elif more := self._read(at, PIECE):
                start = start if is_ours else len(data) - 4
                checksum = binascii.crc32(data[:start], checksum)
                require(size > left or not size)
                data, at, start = data[start:] + more, at + len(more), 0
            else:
                break
        if at:
            require(at > 8 and struct.pack("<I", binascii.crc32(data[:-4], checksum)) == data[-4:])
            version_of(_KIND, _VERSION, head)
            require(left == 4)

    def pack(self, sheet: Sheet, names: list[str], mark: int) -> Entry:
        seats = sheet.entrants()
        party = Party(
            [names[seat] * (seats >> seat & 1) for seat in SEATS], bytes(sheet.party.lines)
        )
        summary = (mark, sheet.level, sheet.length, len(sheet.rounds), seats, sheet.day)
        head = _head(summary, sheet.pions(sheet.length))
        return _entry(head + party_bytes(party) + sheet_bytes(sheet))

    def rewrite(self, results: "Iterable[Result]") -> bool:
        return self._write(_pieces(results))


def decode(data: bytes) -> list[Entry]:
    """The whole file at once, for a computer."""
    history = History(lambda at, size: data[at : at + size], bool)
    history.check()
    return list(history.results())


def encode(results: "Iterable[Result]") -> bytes:
    return b"".join(_pieces(results))


def _pieces(results: "Iterable[Result]") -> "Iterator[bytes]":
    """The envelope's length is 0: the payload runs to the checksum."""
    piece, checksum = _KIND + bytes((_VERSION, 0, 0)), 0
    for result in results:
        piece += result.packed  # type: ignore[attr-defined]
        if len(piece) >= PIECE:
            checksum = binascii.crc32(piece, checksum)
            yield piece
            piece = b""
    yield piece + struct.pack("<I", binascii.crc32(piece, checksum))


def _head(summary: tuple[int, ...], pions: list[int]) -> bytes:
    squares = [struct.pack("<I", pions[seat]) for seat in members(summary[4])]
    return struct.pack(_SUMMARY, 0, *summary)[2:] + b"".join(squares)


def _entry(body: bytes) -> Entry:
    return Entry(struct.pack("<H", 2 + len(body)) + body)


def _first_release(data: bytes) -> "Iterator[Entry]":
    """It kept 20 results without their sheets, and one record among the games before them."""
    reader, nobody = unseal(_KIND, 1, data)[1], party_bytes(Party())
    older_record = reader.numbers("<I")[0]
    while reader.left():
        facts = list(reader.numbers("<HBBB4I"))
        _, level, rounds, seats = facts[:4]
        require(rounds and seats <= FIRST_FOUR)
        summary = (mark_of(facts), level, rounds, cards.ROUNDS, seats, 0)
        yield _entry(_head(summary, facts[4:]) + nobody)
    if older_record:
        yield _entry(_head((mark_of(older_record), 0, 0, 0, 1, 0), [older_record]) + nobody)
