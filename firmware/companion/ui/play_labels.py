"""What is said of a Surprise card or an adjustment."""

from companion.core import Core
from companion.game import outcomes, plays
from companion.game.engine import Engine
from companion.ui import names
from companion.ui.labels import who
from companion.ui.status import TRAVEL_MS, Status
from companion.words import say, word


def describe(engine: Engine, play: plays.Play) -> str:
    kind, sheet = play.kind, engine.playing().sheet
    if kind == plays.CORBEILLE:
        return f"{say(word.CORBEILLE)} {say(word.FEATURES + play.line)}"
    if kind == plays.SABOTAGE:
        victims = 1 << play.seats[0] | 1 << play.seats[1]
        return f"{say(word.SABOTAGE)} {who(engine, victims, 48, play.round)}"
    pion = (
        play.pion if kind == plays.ADJUSTMENT else sheet.rounds[play.round].holders[play.seats[0]]
    )
    everyone = [names.of(one, sheet.last_seat(at)) for at, one in enumerate(sheet.players)]
    player = names.short(everyone, 30)[pion]
    if kind in plays.ON_A_LINE:
        what = "★" if kind == plays.RETOUCHE_CARD else say(word.FEATURES + play.line)
        return f"{say(word.RETOUCHE)} {player} {what}"
    move = say(word.PION if kind == plays.ADJUSTMENT else word.BONUS)
    return f"{move} {player} {play.squares():+d}"


def tell(core: Core, status: Status, play: plays.Play, is_played: bool) -> None:
    name, reason = describe(core.engine, play), core.why_futile()
    if reason:
        why = say(word.WHY_NOT_NOW + reason - outcomes.REFUSED)
        status.tell(say(word.NO_EFFECT if is_played else word.UNDONE_TO_NO_EFFECT, why), 4000)
    elif not is_played:
        status.tell(say(word.UNDONE, name) if len(name) < 18 else say(word.UNDONE, "\n" + name))
    else:
        status.tell("✓ " + name)
        if play.kind in plays.BONUSES:
            status.motion_ms, status.moving = TRAVEL_MS, (play.seats[0], play.squares())
