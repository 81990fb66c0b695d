"""Which tune, message or motion answers each event."""

from micropython import const

from companion.game import outcomes, sheet
from companion.game.engine import Engine
from companion.game.settings import MUTE
from companion.ui import labels, tunes
from companion.ui.status import ROLL_MS, TRAVEL_MS, Status
from companion.words import say, word

_ALARM_MS = const(2500)
_SILENT_ALARM_MS = const(8000)
_TUNES = {
    outcomes.TICKED: tunes.TICK,
    outcomes.UNTICKED: tunes.UNTICK,
    outcomes.CLOCK_STARTED: tunes.FLIP,
    outcomes.TEN_SECONDS_LEFT: tunes.WARNING,
    outcomes.TIME_UP: tunes.ALARM,
    outcomes.PLAYED: tunes.SURPRISE,
    outcomes.TAKEN_BACK: tunes.UNTICK,
    outcomes.GAME_OVER: tunes.VICTORY,
    outcomes.ROLLED: tunes.ROLL,
}


def react(engine: Engine, status: Status, event: int) -> bool:
    """True if it changed a tick and nothing else."""
    status.tune = _TUNES.get(event, status.tune)
    play = engine.last_play
    if event in (outcomes.TICKED, outcomes.UNTICKED):
        return True
    if event == outcomes.TEN_SECONDS_LEFT:
        status.tell(say(word.TEN_SECONDS), 2000)
    elif event == outcomes.TIME_UP:
        silent = engine.settings.sound == MUTE
        status.alarm(say(word.TIME_UP), _SILENT_ALARM_MS if silent else _ALARM_MS)
    elif play and event == outcomes.PLAYED:
        status.tell("✓ " + labels.describe(play))
        if play.kind in (sheet.BONUS, sheet.DOUBLED_BONUS):
            status.motion_ms, status.moving = TRAVEL_MS, (play.seat, play.squares())
    elif play and event == outcomes.TAKEN_BACK:
        status.tell(say(word.UNDONE, labels.describe(play)))
    elif event == outcomes.REOPENED:
        status.tell(say(word.UNDONE, say(word.THE_ENDING)))
    elif event == outcomes.PIONS_MOVED:
        status.motion_ms, status.moving = TRAVEL_MS, (-1, 0)
    elif event == outcomes.ROLLED:
        status.motion_ms = ROLL_MS
    elif event == outcomes.NEXT_ROUND and status.bars == 0:
        warn_of_charge(engine, status)
    return False


def warn_of_charge(engine: Engine, status: Status) -> None:
    status.tell(say(word.LOW_BATTERY), 6000)
    if not engine.clock_runs() and not status.tune:
        status.tune = tunes.LOW_BATTERY
