"""Whether a play changes anything."""

from companion.game import outcomes
from companion.game.sheet import CORBEILLE, RETOUCHE_POINTS, SABOTAGE, Play, Sheet


def futility(sheet: Sheet, play: Play) -> int:
    """Why the scores are the same with and without it, or 0. It need not be on the sheet."""
    if play.kind > SABOTAGE:
        return 0
    plays, round_, this = sheet.plays, play.round, sheet.rounds[play.round]
    sheet.plays = [other for other in plays if other is not play]
    try:
        if play.kind == SABOTAGE:
            jetons = sheet.drawing(round_)
            return 0 if jetons[play.seat] or jetons[play.value] else outcomes.AT_ZERO
        if sheet.played(play.kind, round_, play.value) >> play.seat & 1:
            return outcomes.ALREADY_PLAYED
        if play.kind == CORBEILLE:
            return 0
        if sheet.played(CORBEILLE, round_, play.value):
            return outcomes.BINNED
        if this.ticks[play.value] >> play.seat & 1:
            return outcomes.ALREADY_WON
        is_worthless = play.kind == RETOUCHE_POINTS and not this.card[play.value]
        return outcomes.WORTH_NOTHING if is_worthless else 0
    finally:
        sheet.plays = plays
