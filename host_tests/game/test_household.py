"""Two devices' lives at random, against a model in which a game is only who ended where."""

import random

import pytest

from companion.game import outcomes
from companion.game.commands import past, people, seats, surprises
from evening import Evening, PowerCutError
from similarius.exchange.household import Household
from support import in_the_soak

NAMES = ["Anne", "Bob", "Léo", "Leo", "Zoé", "Eve", "Саша", "Tom"]


class Device:
    """`games` has, by mark, each person's square. A person is any object."""

    def __init__(self, dice):
        self.dice, self.family = dice, Evening(seed=dice.random())
        self.names, self.games, self.same = {}, {}, {}

    def person(self, name):
        return self.names.setdefault(name, object())

    def own(self, person):
        while person in self.same:
            person = self.same[person]
        return person

    def have_met(self, one, other):
        return any({one, other} <= set(map(self.own, game)) for game in self.games.values())

    def survives(self, act, has_happened):
        """Perhaps cuts the power in it. Then it has either happened whole, or not at all."""
        self.family.folder.fuse = self.dice.choice([None, None, 0, 1, 2, 3, 4])
        try:
            act()
        except PowerCutError:
            self.family.restart()
        self.family.folder.fuse = None
        return has_happened()

    def play(self):
        family, (first, second, third) = self.family, self.dice.sample(NAMES, 3)
        gains = [self.dice.randint(0, 6) for _ in range(4)]
        family.deal(first, second, rounds=2).play_round(*gains[:2])
        family.do(seats.name_seat, 1, third, outcomes.NEWCOMER, outcomes.SOMEONE_ELSE)
        family.play_round(*gains[2:])
        if not self.survives(family.finish, lambda: family.game.mark):
            family.finish()
        squares = {first: 6 + gains[0] + gains[2], second: 3 + gains[1], third: 3 + gains[3]}
        self.games[family.game.mark] = {self.person(name): at for name, at in squares.items()}

    def rename(self):
        old, new = self.dice.choice(sorted(self.names)), self.dice.choice(NAMES)
        order = (people.rename, self.family.ident(old), new, outcomes.MERGE)
        if old == new:
            return
        if new in self.names and self.have_met(self.names[old], self.names[new]):
            assert self.family.ask(*order) == outcomes.PLAYED_TOGETHER
        elif not self.family.engine.refusal(*order) and self.survives(
            lambda: self.family.do(*order), lambda: not self.family.engine.people().named(old)
        ):
            person = self.names.pop(old)
            if self.names.setdefault(new, person) is not person:
                self.same[person] = self.names[new]

    def remove(self):
        self.family.do(people.remove, self.family.ident(self.dice.choice(sorted(self.names))))

    def any_game(self):
        return self.dice.choice(list(self.family.engine.history().results()))

    def delete(self):
        game, family = self.any_game(), self.family
        if self.survives(
            lambda: family.do(past.delete, game.number),
            lambda: all(one.mark != game.mark for one in family.engine.history().results()),
        ):
            del self.games[game.mark]

    def correct(self):
        game, family = self.any_game(), self.family
        family.do(past.reopen, game.number)
        one = self.dice.choice(family.game.standings())
        squares = self.dice.choice([-1, 1, 9]) if one.square else 1
        if self.survives(
            lambda: family.do(surprises.adjust, one.pion, squares),
            lambda: family.standings()[one.player.name] != one.square,
        ):
            played = self.games[game.mark]
            (person,) = [p for p in played if self.own(p) is self.names[one.player.name]]
            played[person] += squares

    def add(self, other):
        """Only a device whose names have never changed: who is who is then plain."""
        household = Household(self.family.folder.files)
        household.add(Household(other.family.folder.files))
        self.family.folder.files = household.files()
        self.family.restart()
        for name, person in other.names.items():
            is_known = person in self.same or person in self.names.values()
            if not is_known and self.names.setdefault(name, person) is not person:
                self.same[person] = self.names[name]
        self.games = {mark: dict(game) for mark, game in other.games.items()} | self.games

    def check(self):
        for name, person in self.names.items():
            theirs = [
                (square, square == max(game.values()))
                for game in self.games.values()
                for one, square in game.items()
                if self.own(one) is person
            ]
            expected = (len(theirs), sum(won for _, won in theirs), max([(0, 0), *theirs])[0])
            assert self.family.career(name) == expected, name
        tops = [max(game.values()) for game in self.games.values()]
        assert self.family.records() == [(0, 2, max(tops))] if tops else not self.family.records()
        assert sorted(self.family.tops()) == sorted(tops)


@pytest.mark.parametrize("seed", [*range(4), *in_the_soak(*range(4, 60))])
def test_wins_and_bests_stay_those_of_the_model(seed):
    dice = random.Random(seed)
    here, there = Device(dice), Device(dice)
    for _ in range(6):
        there.play()
    acts = [here.play] * 3 + [here.rename] * 3 + [here.remove, here.delete, here.correct]
    acts += [here.delete, here.correct, here.family.restart, lambda: here.add(there)]
    for _ in range(90):
        dice.choice(acts if here.games else [here.play])()
        here.check()
