"""Levels and Pointage cards.

A card is eight bytes: the values of its seven lines, then the number of its starred line.
A deck is its cards joined end to end.
"""

from micropython import const

ROUNDS = const(5)
FEATURES = ("head", "eyes", "nose", "mouth", "hair", "extra", "name")
LINES = const(7)
DRAWN_FEATURES = const(6)
EXTRA = const(5)
NAME = const(6)

STAR = const(7)
CARD_SIZE = const(8)
HIGHEST_VALUE = const(9)
NO_STAR = const(15)
BLANK_CARD = bytes((1, 1, 1, 1, 1, 1, 1, NO_STAR))

# Name, Personnage cards, lines in play. Saved games hold a level's position: only append.
LEVELS = (
    ("beginner", 2, 7),
    ("intermediate", 3, 7),
    ("advanced", 4, 7),
    ("expert", 5, 7),
    ("novice4", 1, 4),
    ("novice5", 1, 5),
    ("novice6", 1, 6),
    ("champion", 2, 6),
)
EXPERT = const(3)
FACE_GAME = const(8)  # ages 4-5: offered beside the levels, but it has no cards and no score


def personnages(level: int) -> int:
    return LEVELS[level][1]


def lines_in_play(level: int) -> int:
    return LEVELS[level][2]
