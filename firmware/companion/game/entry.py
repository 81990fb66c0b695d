"""An unconfirmed play is its kind, then what was keyed in so far, so RETOUR drops one byte.

| Kind | Then |
|---|---|
| RETOUCHE_POINTS | the line, the seat |
| SABOTAGE | a victim, a victim |
| BONUS | the seat, then numbers to add up; a 0 turns Doublé on or off |
| ADJUSTMENT | the seat, then numbers to add up; a 0 turns the pion round |
"""

from micropython import const

from companion.game.seats import SEATS
from companion.game.sheet import ADJUSTMENT, BONUS, DOUBLED_BONUS, RETOUCHE_POINTS, SABOTAGE, Play

_LONGEST = const(200)


def is_turned(keys: bytes) -> bool:
    return list(keys[2:]).count(0) % 2 == 1


def move(keys: bytes) -> Play:
    total = sum(keys[2:])
    if keys[0] == BONUS:
        return Play(DOUBLED_BONUS if is_turned(keys) else BONUS, 0, keys[1], total)
    return Play(ADJUSTMENT, 0, keys[1], -total if is_turned(keys) else total)


def seats(keys: bytes) -> bytes:
    return keys[2:] if keys[0] == RETOUCHE_POINTS else keys[1 : 3 if keys[0] == SABOTAGE else 2]


def is_valid(keys: bytes, lines: int) -> bool:
    if not keys:
        return True
    kind, size = keys[0], len(keys)
    if kind == RETOUCHE_POINTS:
        fits = 2 <= size <= 3 and keys[1] < lines
    elif kind == SABOTAGE:
        fits = 2 <= size <= 3
    else:
        fits = size <= _LONGEST and (kind == ADJUSTMENT or (kind == BONUS and size > 1))
    return fits and max(b"\0" + seats(keys)) < len(SEATS)
