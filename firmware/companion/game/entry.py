"""An unconfirmed play is its kind, then the keys pressed so far, so RETOUR drops one byte.

| Kind | Then |
|---|---|
| RETOUCHE_POINTS | the line, the seat |
| SABOTAGE | a victim, a victim |
| BONUS | the seat, then positions in BONUS_STEPS |
| ADJUSTMENT | the seat, then positions in ADJUSTMENT_STEPS |
"""

from micropython import const

from companion.game.cards import LINES
from companion.game.sheet import ADJUSTMENT, BONUS, DOUBLED_BONUS, RETOUCHE_POINTS, SABOTAGE, Play

BONUS_STEPS = (1, 2, 5, 0, 3)
DOUBLE = const(3)  # the position in BONUS_STEPS that toggles Doublé
ADJUSTMENT_STEPS = (-5, -1, 1, 5)
LONGEST = const(200)


def bonus(entry: bytes, round_: int) -> Play:
    steps = list(entry[2:])
    kind = DOUBLED_BONUS if steps.count(DOUBLE) % 2 else BONUS
    return Play(kind, round_, entry[1], sum(BONUS_STEPS[step] for step in steps))


def adjustment(entry: bytes, round_: int) -> Play:
    return Play(ADJUSTMENT, round_, entry[1], sum(ADJUSTMENT_STEPS[step] for step in entry[2:]))


def is_valid(entry: bytes) -> bool:
    if not entry:
        return True
    kind, keys = entry[0], list(entry[1:])
    if kind == RETOUCHE_POINTS:
        return 1 <= len(keys) <= 2 and keys[0] < LINES and max([0] + keys[1:]) < 4
    if kind == BONUS:
        return bool(keys) and keys[0] < 4 and max(keys) < len(BONUS_STEPS)
    if kind == SABOTAGE:
        return 1 <= len(keys) <= 2 and max(keys) < 4
    return kind == ADJUSTMENT and max([0] + keys) < 4


def move(entry: bytes, round_: int) -> Play:
    return (bonus if entry[0] == BONUS else adjustment)(entry, round_)


def seats(entry: bytes) -> int:
    named = {RETOUCHE_POINTS: entry[2:], SABOTAGE: entry[1:]}.get(entry[0], entry[1:2])
    return sum({1 << seat for seat in named})
