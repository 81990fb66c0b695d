"""Seats are numbered 0 to 3, and a group of seats is a bit mask."""

from micropython import const

SEATS = (0, 1, 2, 3)
EVERYONE = const(0b1111)
FEWEST_PLAYERS = const(2)

_MEMBERS = tuple(tuple(seat for seat in SEATS if group >> seat & 1) for group in range(16))


def members(group: int) -> tuple[int, ...]:
    return _MEMBERS[group]


def can_play(group: int) -> bool:
    return len(members(group)) >= FEWEST_PLAYERS


def leaders(scores: list[int], group: int) -> int:
    """The seats of the group that share its highest score."""
    top = max(scores[seat] for seat in members(group))
    return sum(1 << seat for seat in members(group) if scores[seat] == top)


def rank(scores: list[int], group: int, seat: int) -> int:
    """Ties share the place: 1, 1, 3."""
    return 1 + sum(scores[other] > scores[seat] for other in members(group))
