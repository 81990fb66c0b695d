"""The last games, and the record."""

import struct

from micropython import const

from companion.game.seats import members
from companion.game.sheet import Sheet

KEPT = const(20)
LAYOUT = const("<HBBB4I")
RESULT_SIZE = const(21)


class Result:
    def __init__(self, packed: bytes) -> None:
        self.serial, self.level, self.rounds, self.seats, *self.pions = struct.unpack(
            LAYOUT, packed
        )

    def top(self) -> int:
        return int(max(self.pions[seat] for seat in members(self.seats)))


class History:
    def __init__(self) -> None:
        self.packed = b""  # newest first
        # Kept apart from the listed games, so that correcting one corrects the record too.
        self.older_record = 0

    @property
    def results(self) -> list[Result]:
        starts = range(0, len(self.packed), RESULT_SIZE)
        return [Result(self.packed[start : start + RESULT_SIZE]) for start in starts]

    def record(self) -> int:
        return max([self.older_record] + [result.top() for result in self.results])

    def last_serial(self) -> int:
        return int.from_bytes(self.packed[:2], "little")

    def lists(self, sheet: Sheet) -> bool:
        return bool(self.packed) and self.last_serial() == sheet.serial

    def note(self, sheet: Sheet) -> None:
        """A corrected game replaces its own result."""
        self.forget(sheet)
        rounds = sheet.length
        head = (sheet.serial, sheet.level, rounds, sheet.entrants(rounds))
        packed = struct.pack(LAYOUT, *head, *sheet.pions(rounds)) + self.packed
        self.packed, oldest = packed[: KEPT * RESULT_SIZE], packed[KEPT * RESULT_SIZE :]
        if oldest:
            self.older_record = max(self.older_record, Result(oldest).top())

    def forget(self, sheet: Sheet) -> None:
        if self.lists(sheet):
            self.packed = self.packed[RESULT_SIZE:]
