"""The default deck, and the deal."""

from companion.game.cards import (
    BLANK_CARD,
    CARD_SIZE,
    DRAWN_FEATURES,
    LINES,
    ROUNDS,
    STAR,
    lines_in_play,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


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
