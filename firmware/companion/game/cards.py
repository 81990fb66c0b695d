"""Levels, Pointage cards and the deal.

A card is eight bytes: the values of its seven lines, then the number of its starred line.
A deck is its cards joined end to end.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ROUNDS = 5
FEATURES = ("head", "eyes", "nose", "mouth", "hair", "extra", "name")
LINES = 7
DRAWN_FEATURES = 6
EXTRA = 5
NAME = 6

STAR = 7
CARD_SIZE = 8
HIGHEST_VALUE = 9
NO_STAR = 15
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
EXPERT = 3
FACE_GAME = 8  # ages 4-5: offered beside the levels, but it has no cards and no score


def personnages(level: int) -> int:
    return LEVELS[level][1]


def lines_in_play(level: int) -> int:
    return LEVELS[level][2]


def default_deck() -> bytes:
    """Our reconstruction: two lines worth 2, five worth 1, a star on a drawn feature."""
    deck = bytearray()
    for first in range(LINES):
        for second in range(first):
            card = bytearray(BLANK_CARD)
            card[first] = card[second] = 2
            for star in range(DRAWN_FEATURES):
                card[STAR] = star
                deck.extend(card)
    return bytes(deck)


def deal(deck: bytes, level: int, below: "Callable[[int], int]") -> list[bytes]:
    """Five cards, each equally likely, those whose star is in play first."""
    lines = lines_in_play(level)
    starts = range(0, len(deck), CARD_SIZE)
    fitting = [start for start in starts if deck[start + STAR] < lines]
    others = [start for start in starts if deck[start + STAR] >= lines]
    hand = []
    for _ in range(ROUNDS):
        pile = fitting or others
        start = pile.pop(below(len(pile)))
        star = min(deck[start + STAR], lines - 1)
        hand.append(deck[start : start + STAR] + bytes((star,)))
    return hand
