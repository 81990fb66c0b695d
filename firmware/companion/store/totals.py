"""totals.sav: what the history adds up to, so that nothing has to read all its pages.

A best or a record is the top of a short ladder, so that deleting a game seldom needs a recount.
"""

import struct

from micropython import const

from companion.game.cards import FACE_GAME, LINES, ROUNDS
from companion.game.history import Career, Record
from companion.store.record import sealed
from companion.store.record_reader import Reader, require, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    from companion.store.record import Stored
    from companion.store.result import Result

    Rung = TypeVar("Rung", int, tuple[int, ...])

_KIND = const(b"ST")
_COUNTS = const(16)  # games, wins, then rights and tries by line. The bests follow
_ROWS_A_BLOCK = const(4)
_KEY_SIZE = const(4)
_MOST = const(0xFFFF)
_BESTS = const(8)
_RUNG = const("<HiIBH")  # square, minus the game's number, the winner's person and seat, day
_RUNG_SIZE = const(13)
_RUNGS = const(5)
_KINDS_A_LEVEL = const(8)


class _Rows:
    """Bytes by key, in small blocks: an object each, or one large block, would crowd the heap."""

    def __init__(self, longest: int) -> None:
        self.size = _KEY_SIZE + 1 + longest  # a row says its own length
        self.blocks: list[bytearray] = []

    def all_keys(self) -> list[int]:
        return sorted(
            [
                struct.unpack_from("<I", block, at)[0]
                for block in self.blocks
                for at in range(0, len(block), self.size)
            ]
        )

    def get(self, key: int) -> bytes:
        block, at = self._find(key)
        start = at + _KEY_SIZE + 1
        return bytes(block[start : start + block[start - 1]]) if block else b""

    def put(self, key: int, row: bytes) -> None:
        (block, at), row = self._find(key), struct.pack("<IB", key, len(row)) + row
        if not block:
            if not self.blocks or len(self.blocks[-1]) == _ROWS_A_BLOCK * self.size:
                self.blocks.append(bytearray())
            block, at = self.blocks[-1], len(self.blocks[-1])
        block[at : at + self.size] = row + bytes(self.size - len(row))

    def read(self, reader: Reader, length: int) -> None:
        require(length % self.size == 0)
        whole = _ROWS_A_BLOCK * self.size
        self.blocks = [reader.block(min(whole, left)) for left in range(length, 0, -whole)]

    def _find(self, key: int) -> "tuple[bytearray | None, int]":
        wanted = struct.pack("<I", key)
        for block in self.blocks:
            at = block.find(wanted)
            while at > 0 and at % self.size:
                at = block.find(wanted, at + 1)
            if at >= 0:
                return block, at
        return None, 0


class Totals:
    def __init__(self) -> None:
        self.first = 1  # page. Those before it were dropped to make room
        self.counts = bytearray()  # of the games on each page from there
        self._careers = _Rows(2 * (_COUNTS + _BESTS))  # by person
        self._records = _Rows(2 + _RUNGS * _RUNG_SIZE)  # by level and rounds
        self.needs_recount = False  # a ladder has lost its last rung

    def last(self) -> int:
        return self.first + max(0, len(self.counts) - 1)

    def set_count(self, page: int, games: "list[Result]") -> None:
        at = page - self.first
        self.counts += bytes(max(0, at + 1 - len(self.counts)))
        self.counts[at] = len([game for game in games if game.rounds])

    def forget_rows(self) -> None:
        self._careers.blocks.clear()
        self._records.blocks.clear()

    def career(self, person: int) -> Career:
        career, row = Career(), self._careers.get(person)
        if len(row) >= 2 * _COUNTS:
            numbers = list(struct.unpack_from(f"<{len(row) // 2}H", row))
            career.games, career.wins, career.bests = numbers[0], numbers[1], numbers[_COUNTS:]
            career.right, career.tried = numbers[2 : 2 + LINES], numbers[2 + LINES : _COUNTS]
        return career

    def records(self) -> list[Record]:
        found = [
            (divmod(kind, _KINDS_A_LEVEL), self._ladder(kind)) for kind in self._records.all_keys()
        ]
        return [Record(*kind, games, ladder[0]) for kind, (games, ladder) in found if ladder]

    def count(self, result: "Result", times: int) -> None:
        """1 adds a game, and -1 takes it away."""
        shares = result.careers()
        for one, share in shares:
            if one.player.person:
                career = self.career(one.player.person)
                self._climb(career.bests, career.games, one.square, times)
                career.count(share, times)
                counts = [career.games, career.wins] + career.right + career.tried
                numbers = [max(0, min(_MOST, count)) for count in counts] + career.bests[:_BESTS]
                self._careers.put(one.player.person, struct.pack(f"<{len(numbers)}H", *numbers))
        winner = next(one for one, share in shares if share.wins)
        rung = (winner.square, -result.number, winner.player.person, winner.seat, result.day)
        kind = result.level * _KINDS_A_LEVEL + result.rounds
        games, ladder = self._ladder(kind)
        self._climb(ladder, games, rung, times)
        rungs = b"".join([struct.pack(_RUNG, *one) for one in ladder[:_RUNGS]])
        self._records.put(kind, struct.pack("<H", max(0, min(_MOST, games + times))) + rungs)

    def payload(self) -> "list[Any]":
        careers, records = self._careers.blocks, self._records.blocks
        lengths = (len(self.counts), sum(map(len, careers)), sum(map(len, records)))
        return [struct.pack("<4H", self.first, *lengths), self.counts] + careers + records

    def read(self, reader: Reader) -> "Totals":
        self.first, pages, careers, records = reader.numbers("<4H")
        require(self.first)
        self.counts = bytearray(reader.take(pages))
        self._careers.read(reader, careers)
        self._records.read(reader, records)
        for kind in self._records.all_keys():
            require(kind // _KINDS_A_LEVEL < FACE_GAME and kind % _KINDS_A_LEVEL <= ROUNDS)
        return self

    def _ladder(self, kind: int) -> tuple[int, list[tuple[int, ...]]]:
        row = self._records.get(kind)
        if len(row) % _RUNG_SIZE != 2:
            return 0, []
        rungs = [struct.unpack_from(_RUNG, row, at) for at in range(2, len(row), _RUNG_SIZE)]
        return struct.unpack_from("<H", row)[0], rungs

    def _climb(self, ladder: "list[Rung]", games: int, rung: "Rung", times: int) -> None:
        """The ladder holds the highest of `games`, so a lower one joins only if it holds all."""
        if times > 0 and (len(ladder) == games or (ladder and rung >= ladder[-1])):
            ladder.append(rung)
            ladder.sort(reverse=True)
        elif times < 0 and rung in ladder:
            ladder.remove(rung)
        self.needs_recount |= games + times > 0 and not ladder


def pieces(totals: Totals) -> list[bytes]:
    return sealed(_KIND, 1, totals.payload())


def decode(data: "Stored") -> Totals:
    return Totals().read(unseal(_KIND, 1, data)[1])
