"""Seats are numbered 0 to 7, and a group of seats is a bit mask."""

from micropython import const

from companion.game.cards import LINES

SEATS = (0, 1, 2, 3, 4, 5, 6, 7)
EVERYONE = const(0xFF)
FIRST_FOUR = const(0x0F)
CHILD_LINES = const((4, 5, 6))

_MEMBERS = tuple(tuple(seat for seat in SEATS if group >> seat & 1) for group in range(16))


class Party:
    """Who sits where."""

    def __init__(self, names: "list[str] | None" = None, lines: bytes = b"") -> None:
        self.names = names or [""] * len(SEATS)  # "" leaves a seat the box's name, or its colour
        self.lines = bytearray(lines or [LINES] * len(SEATS))  # fewer in a child's seat

    def copy(self) -> "Party":
        return Party(list(self.names), bytes(self.lines))


def members(group: int) -> tuple[int, ...]:
    if group <= FIRST_FOUR:
        return _MEMBERS[group]
    return _MEMBERS[group & FIRST_FOUR] + tuple([seat + 4 for seat in _MEMBERS[group >> 4]])


def can_play(group: int) -> bool:
    """A scored game needs two."""
    return len(members(group)) > 1


def leaders(scores: list[int], group: int) -> int:
    """The seats of the group that share its highest score."""
    top = max([scores[seat] for seat in members(group)])
    return sum([1 << seat for seat in members(group) if scores[seat] == top])


def rank(scores: list[int], group: int, seat: int) -> int:
    """Ties share the place: 1, 1, 3."""
    return 1 + sum([scores[other] > scores[seat] for other in members(group)])
