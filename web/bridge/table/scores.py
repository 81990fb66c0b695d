"""A score sheet as plain data, be it the game's or one from the history."""

from bridge.table import reasons
from companion.game import cards, effects, plays, race
from companion.game.box import Box
from companion.game.seats import leaders, members
from companion.game.sheet import Sheet, weighted
from companion.game.standings import Standing, standings
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]

COLOURS = (None, "orange", "yellow")
PLAYS = (
    "retouchePoints",
    "retoucheCard",
    "corbeille",
    "sabotage",
    "bonus",
    "doubledBonus",
    "adjustment",
)


def person(pion: int, seat: int, name: str) -> "Data":
    """A guest goes by the colour of their seat."""
    return {"id": pion, "seat": seat, "name": name or say(word.SEATS + seat)}


def holder(sheet: Sheet, index: int, seat: int) -> "Data":
    pion = sheet.rounds[index].holders[seat]
    return person(pion, seat, sheet.holder(index, seat).name)


def standing(one: Standing) -> "Data":
    place = {"square": one.square, "rank": one.rank, "gone": one.is_gone}
    return person(one.pion, one.seat, one.player.name) | place


def child_lines(lines: int) -> int:
    return lines if lines < cards.LINES else 0


def play(sheet: Sheet, index: int) -> "Data":
    made = sheet.plays[index]
    who = [holder(sheet, made.round, seat) for seat in made.seats]
    if made.kind == plays.ADJUSTMENT:
        who = [person(made.pion, sheet.last_seat(made.pion), sheet.players[made.pion].name)]
    return {
        "index": index,
        "kind": PLAYS[made.kind],
        "round": made.round,
        "who": who,
        "line": made.line if made.kind in plays.ON_A_LINE else None,
        "squares": made.squares(),
        "useless": reasons.key(effects.futility(sheet, made)),
    }


def round_(sheet: Sheet, index: int) -> "Data":
    this, lines, own_lines = sheet.rounds[index], range(sheet.lines), sheet.own_lines(index)
    earned, values, setbacks = sheet.earned(index)
    drawing, jetons = sheet.drawing(index), sheet.jetons(index)
    best, surprise = leaders(drawing, this.seats), sheet.surprise(index)
    predictors = sheet.predictors(index, best)
    played = [play(sheet, at) for at, one in enumerate(sheet.plays) if one.round == index]
    players = []
    for seat in members(this.seats):
        own, weighting = own_lines[seat], None
        if own < sheet.lines:
            weighting = {"earned": earned[seat], "own": sum(values[:own]), "full": sum(values)}
            weighting["points"] = weighted(earned[seat], weighting["own"], weighting["full"])
        players.append(
            holder(sheet, index, seat)
            | {
                "lines": own,
                "ticks": [bool(this.ticks[line] >> seat & 1) and line < own for line in lines],
                "weighting": weighting,
                "setback": setbacks[seat],
                "drawing": drawing[seat],
                "best": bool(best >> seat & 1),
                "surprise": bool(surprise >> seat & 1),
                "predicted": bool(predictors >> seat & 1),
                "jeton": jetons[seat],
            }
        )
    return {
        "index": index,
        "lines": [
            {
                "value": this.card[line],
                "star": this.card[cards.STAR] == line,
                "binned": bool(played and sheet.has(plays.CORBEILLE, index, line)),
            }
            for line in lines
        ],
        "players": players,
        "plays": played,
        "askedAgain": bool(this.answers) and sheet.answer(index, best) is None,
    }


def pion(one: Standing, box: Box) -> "Data":
    return standing(one) | {"colour": COLOURS[box.colour(one.square)]}


def moves(sheet: Sheet, index: int, box: Box) -> "list[Data]":
    """The pions after that round, with how it brought each one there."""
    gains, found = _gains(sheet, index), []
    adjustments = [
        one for one in sheet.plays if one.kind == plays.ADJUSTMENT and one.round >= index
    ]
    for one in standings(sheet, index + 1, index):
        gain = gains.get(one.pion, {"jeton": 0, "bonus": 0})
        adjusted = sum([made.number for made in adjustments if made.pion == one.pion])
        before = max(0, one.square - gain["jeton"] - gain["bonus"] - adjusted)
        move = {"from": before, "adjusted": adjusted, "played": one.pion in gains}
        found.append(pion(one, box) | gain | move)
    return found


def whole(sheet: Sheet, counted: int, found: list[Standing]) -> "Data":
    paths, adjusted = race.paths(sheet, counted), sheet.adjustments()
    rounds = [_gains(sheet, index) if index < counted else {} for index in range(sheet.length)]
    return {
        "pions": [standing(one) | {"path": paths[one.pion]} for one in found],
        "rows": [[gains.get(one.pion) for one in found] for gains in rounds],
        "adjusted": [adjusted[one.pion] for one in found],
        "plays": [play(sheet, index) for index in range(len(sheet.plays))],
    }


def _gains(sheet: Sheet, index: int) -> "dict[int, Data]":
    """By pion, for those who played that round."""
    this, best = sheet.rounds[index], sheet.best(index)
    jetons, bonuses = sheet.jetons(index), sheet.bonuses(index)
    return {
        this.holders[seat]: {
            "jeton": jetons[seat],
            "bonus": bonuses[seat],
            "best": bool(best >> seat & 1),
        }
        for seat in members(this.seats)
    }
