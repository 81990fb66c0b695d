import random
from collections import Counter
from itertools import permutations, product

from hypothesis import given
from hypothesis import strategies as st

from companion.game import cards
from companion.game.deal import deal, default_deck
from support import on_micropython, started

DECK = default_deck()
CARDS = [DECK[at : at + 8] for at in range(0, len(DECK), 8)]


def test_the_default_deck_is_every_pair_of_twos_with_every_drawn_star():
    assert len(set(CARDS)) == len(CARDS) == 126
    assert {tuple(sorted(card[:7])) for card in CARDS} == {(1, 1, 1, 1, 1, 2, 2)}
    assert Counter(card[7] for card in CARDS) == dict.fromkeys(range(6), 21)


def test_every_run_of_the_dice_deals_another_hand_so_all_hands_are_equally_likely():
    hands = []
    for throws in product(*(range(limit) for limit in (6, 5, 4, 3, 2))):
        asked = []

        def below(limit, throws=throws, asked=asked):
            asked.append(limit)
            return throws[len(asked) - 1]

        hands.append(tuple(deal(DECK[:48], 5, 7, 7, [], below)))
        assert asked == [6, 5, 4, 3, 2]
    assert sorted(hands) == sorted(permutations(CARDS[:6], 5))


def test_the_real_random_module_deals_evenly():
    deals = 12_600
    by_position = on_micropython("fairness.py", {"deals": deals})
    for counts in by_position:
        expected = deals / 126
        chi_square = sum((count - expected) ** 2 / expected for count in counts)
        assert len(counts) == 126
        assert chi_square < 215  # with 125 degrees of freedom, a one-in-a-million value


@given(st.lists(st.sampled_from(CARDS), min_size=5, unique=True), st.integers(0, 7), st.integers())
def test_cards_whose_star_is_in_play_come_first_and_other_stars_move(deck, level, seed):
    lines = cards.lines_in_play(level)
    hand = deal(b"".join(deck), 5, lines, lines, [], random.Random(seed).randrange)
    fitting = min(5, sum(card[7] < lines for card in deck))
    assert len(set(hand[:fitting])) == fitting and set(hand[:fitting]) <= set(deck)
    assert [card[7] for card in hand[fitting:]] == [lines - 1] * (5 - fitting)


def test_going_back_or_restarting_the_device_never_deals_again():
    device = started("ok ok ok")
    card = device.view["text"]
    assert device.do("ok back back ok cut ok")["text"] == card
    assert started("ok ok ok", seed=1).view["text"] != card
