"""Deals with MicroPython's own generator, and counts each card at each position."""

import json
import random
import sys

from companion.game import cards
from companion.game.deal import deal, default_deck
from similarius.virtual.dice import Dice


class Presses:
    """Stands for `time`: ticks at uneven, but repeatable, moments."""

    dice, now = Dice(1), 0

    def ticks_us(self):
        self.now = (self.now + 200 + self.dice.below(8)) % (1 << 30)
        return self.now


sys.modules["time"] = Presses()
chance = __import__("companion.device.chance", None, None, ("below",))
random.seed(1)
deck = default_deck()
counts = [{} for _ in range(cards.ROUNDS)]
for _ in range(json.loads(sys.stdin.read())["deals"]):
    for seen, card in zip(counts, deal(deck, cards.ROUNDS, 7, 7, [], chance.below)):
        seen[card] = seen.get(card, 0) + 1
print(json.dumps([list(seen.values()) for seen in counts]))
