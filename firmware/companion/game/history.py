"""Past games: what is kept of each, and the records."""

import binascii

from micropython import const

from companion.game.seats import leaders

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Protocol

    from companion.game.sheet import Sheet

    class Result(Protocol):
        mark: int
        level: int
        rounds: int  # that counted. The first release's record, whose game is gone, has 0
        planned: int
        seats: int
        day: int

        def pions(self) -> list[int]: ...
        def names(self) -> list[str]: ...
        def renamed(self, old: str, new: str) -> "Result": ...
        def sheet(self) -> Sheet | None:
            """The first release kept none."""

    class History(Protocol):
        """It stays on the flash."""

        def results(self) -> Iterator[Result]:
            """Newest first."""

        def pack(self, sheet: Sheet, names: list[str], mark: int) -> Result: ...
        def rewrite(self, results: Iterable[Result]) -> bool: ...


LISTED = const(100)


def mark_of(facts: object) -> int:
    """Tells one result from any other, whichever device it comes from. Never 0 or DELETED."""
    return int(binascii.crc32(str(facts).encode())) & 0x3FFFFFFF | 2


def top(result: "Result") -> int:
    return max(result.pions())


def winners(result: "Result") -> int:
    return leaders(result.pions(), result.seats)


def listed(history: "History") -> "Iterator[Result]":
    for at, result in enumerate(history.results()):
        if at < LISTED and result.rounds:
            yield result


def find(history: "History", mark: int) -> "Result | None":
    for result in history.results():
        if result.mark == mark:
            return result
    return None


def records(history: "History") -> list[tuple[int, int, int, int]]:
    """Level, rounds, square and mark of each kind of game's best. A tie goes to the earlier."""
    best: dict[tuple[int, int], tuple[int, int]] = {}
    for result in history.results():
        kind, square = (result.level, result.rounds), top(result)
        if kind not in best or square >= best[kind][0]:
            best[kind] = (square, result.mark)
    return sorted([kind + found for kind, found in best.items()])
