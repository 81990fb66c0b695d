"""The last games, and the record."""

from companion.game.seats import members
from companion.game.sheet import Sheet

KEPT = 20


class Result:
    def __init__(self, serial: int, level: int, rounds: int, seats: int, pions: list[int]) -> None:
        self.serial = serial
        self.level = level
        self.rounds = rounds
        self.seats = seats
        self.pions = pions

    def top(self) -> int:
        return max(self.pions[seat] for seat in members(self.seats))


class History:
    def __init__(self) -> None:
        self.results: list[Result] = []  # newest first
        # Kept apart from the listed games, so that correcting one corrects the record too.
        self.older_record = 0
        self.changed = False

    def record(self) -> int:
        return max([self.older_record] + [result.top() for result in self.results])

    def last_serial(self) -> int:
        return self.results[0].serial if self.results else 0

    def lists(self, sheet: Sheet) -> bool:
        return bool(self.results) and self.results[0].serial == sheet.serial

    def note(self, sheet: Sheet) -> None:
        """A corrected game replaces its own result."""
        self.forget(sheet)
        rounds = sheet.length
        result = Result(
            sheet.serial, sheet.level, rounds, sheet.entrants(rounds), sheet.pions(rounds)
        )
        self.results.insert(0, result)
        if len(self.results) > KEPT:
            self.older_record = max(self.older_record, self.results.pop().top())

    def forget(self, sheet: Sheet) -> None:
        if self.lists(sheet):
            self.results.pop(0)
        self.changed = True
