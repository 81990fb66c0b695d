"""Levels and Pointage cards.

A card is eight bytes: the values of its seven lines, then the number of its starred line.
A deck is its cards joined end to end.
"""

from micropython import const

ROUNDS = const(5)
FEATURES = const(("head", "eyes", "nose", "mouth", "hair", "extra", "name"))
LINES = const(7)
DRAWN_FEATURES = const(6)
EXTRA = const(5)
NAME = const(6)

STAR = const(7)
CARD_SIZE = const(8)
HIGHEST_VALUE = const(9)
NO_STAR = const(15)


# Saved games hold a level's position: only append.
LEVELS = const(
    ("beginner", "intermediate", "advanced", "expert", "novice4", "novice5", "novice6", "champion")
)
_PERSONNAGES = (2, 3, 4, 5, 1, 1, 1, 2)
_LINES_IN_PLAY = (7, 7, 7, 7, 4, 5, 6, 6)
EXPERT = const(3)
# Ages 4-5: offered beside the levels, but with no cards and no score.
FACE_GAME = const(8)
COPY_GAME = const(9)


def blank() -> bytes:
    return bytes((1, 1, 1, 1, 1, 1, 1, NO_STAR))


def personnages(level: int) -> int:
    return _PERSONNAGES[level]


def lines_in_play(level: int) -> int:
    return _LINES_IN_PLAY[level]
