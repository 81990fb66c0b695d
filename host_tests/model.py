"""The rules as the cardboard plays them, and random games. No code is shared with the firmware."""

import math
import random
from fractions import Fraction

FEATURES = ["head", "eyes", "nose", "mouth", "hair", "extra", "name"]
LINES = {"novice4": 4, "novice5": 5, "novice6": 6, "champion": 6}
LINES |= dict.fromkeys(["beginner", "intermediate", "advanced", "expert"], 7)


def result(game):
    seats = sorted(game["players"])
    pions = dict.fromkeys(seats, 0)
    rounds = []
    for this in game["rounds"]:
        plays = this.get("surprises", [])
        binned = {play["feature"] for play in plays if play["play"] == "corbeille"}

        def winners_of(feature, take, this=this, plays=plays, binned=binned):
            retouched = {
                play["player"]
                for play in plays
                if play["play"] == "retouche" and (play["feature"], play["take"]) == (feature, take)
            }
            return set() if feature in binned else set(this["matches"].get(feature, [])) | retouched

        jetons = dict.fromkeys(seats, 0)
        for feature, value in zip(FEATURES, this["card"]["points"], strict=True):
            for seat in winners_of(feature, "points"):
                jetons[seat] += value
        in_play = FEATURES[: LINES[game["level"]]]
        worth = [
            value * (name not in binned)
            for name, value in zip(in_play, this["card"]["points"], strict=False)
        ]
        for seat, lines in game.get("lines", {}).items():
            own = sum(worth[:lines])
            weighted = Fraction(jetons[int(seat)] * sum(worth), own) if own else 0
            jetons[int(seat)] = math.floor(weighted + Fraction(1, 2))
        for play in plays:
            for target in play.get("targets", []):
                jetons[target] = max(0, jetons[target] - 1)
        drawing = dict(jetons)
        best = _highest(drawing)
        for seat in seats:
            jetons[seat] += 3 * (this["predictions"][str(seat)] in best)
            pions[seat] += jetons[seat]
        for play in plays:
            if play["play"] == "bonus":
                pions[play["player"]] += play["value"] * (2 if play.get("doubled") else 1)
        scores = {"drawing": drawing, "jetons": jetons, "pions": pions}
        rounds.append(
            {name: {str(seat): n for seat, n in found.items()} for name, found in scores.items()}
            | {"best": best, "surprise": sorted(winners_of(this["card"]["star"], "card"))}
        )
    return {"rounds": rounds, "winners": _highest(pions)}


def _highest(scores):
    return [seat for seat, score in scores.items() if score == max(scores.values())]


def random_game(seed, most_plays=9):
    dice = random.Random(seed)
    seats = dice.sample([1, 2, 3, 4], dice.randint(2, 4))
    level = dice.choice(sorted(LINES))
    rounds = [_random_round(dice, seats, FEATURES[: LINES[level]], most_plays) for _ in range(5)]
    return {"players": seats, "level": level, "rounds": rounds}


def random_family_game(seed):
    """Large tables, children's seats and short games."""
    dice = random.Random(seed)
    seats, level = dice.sample(range(1, 9), dice.randint(2, 8)), dice.choice(sorted(LINES))
    lines = {seat: dice.randint(4, 6) for seat in seats if dice.random() < 0.4}
    rounds = [
        _random_round(dice, seats, FEATURES[: LINES[level]], 5) for _ in range(dice.randint(1, 5))
    ]

    def is_theirs(seat, feature):
        return FEATURES.index(feature) < lines.get(seat, 7)

    for this in rounds:
        for feature, matched in this["matches"].items():
            matched[:] = [seat for seat in matched if is_theirs(seat, feature)]
        this["surprises"] = [
            play
            for play in this["surprises"]
            if play["play"] != "retouche" or is_theirs(play["player"], play["feature"])
        ]
    children = {str(seat): count for seat, count in lines.items()}
    return {"players": seats, "level": level, "lines": children, "rounds": rounds}


def _random_round(dice, seats, features, most_plays):
    star, skill, top = dice.choice(features), dice.choice([0, 0.3, 0.7, 1]), dice.choice([0, 2, 9])

    def play():
        player, feature = dice.choice(seats), dice.choice([star, *features])
        take = dice.choice(["points", "card"]) if feature == star else "points"
        value = dice.choice([1, 2, 3, 4, 99, dice.randint(1, 99)])
        return dice.choice(
            [
                {"play": "retouche", "player": player, "feature": feature, "take": take},
                {"play": "corbeille", "feature": feature},
                {"play": "sabotage", "targets": dice.choices(seats, k=2)},
                {"play": "bonus", "player": player, "value": value},
                {"play": "bonus", "player": player, "value": value, "doubled": True},
                {"play": dice.choice(["espion", "recyclage"]), "player": player},
            ]
        )

    return {
        "card": {"points": [dice.randint(0, top) for _ in range(7)], "star": star},
        "matches": {name: [seat for seat in seats if dice.random() < skill] for name in features},
        "surprises": [play() for _ in range(dice.randint(0, most_plays))],
        "predictions": {str(seat): dice.choice(seats) for seat in seats},
    }
