"""What the passing of time does to the interface: clocks, alarms, animations and idleness."""

from micropython import const

from companion.game import flow
from companion.game.settings import MUTE
from companion.ui import tunes
from companion.ui.interface import SLEEP, Interface
from companion.ui.screens.base import REMINDER_MS

_SLEEP_AFTER_MS = const(600_000)
_SLEEP_WHILE_DRAWING_MS = const(1_800_000)
_WARNING_MS = const(10_000)
_FRAME_MS = const(80)
_ALARM_MS = const(2500)
_SILENT_ALARM_MS = const(8000)


def advance(ui: Interface, elapsed_ms: int) -> None:
    ui.stale |= ui.status.advance(elapsed_ms)
    if ui.motion_ms:
        ui.motion_ms = max(0, ui.motion_ms - elapsed_ms)
        ui.moved |= ui.screen.animated
        if not ui.motion_ms and ui.screen.name == "goodbye":
            ui.request = SLEEP
    game = ui.table.game
    if game and game.clock_runs():
        ui.idle_ms = 0
        _run_clock(ui, game, elapsed_ms)
        return
    drawing = ui.screen.name == "draw"
    patience = _SLEEP_WHILE_DRAWING_MS if drawing else _SLEEP_AFTER_MS
    ui.stale |= drawing and ui.idle_ms < REMINDER_MS <= ui.idle_ms + elapsed_ms
    ui.idle_ms = min(patience, ui.idle_ms + elapsed_ms)
    if ui.idle_ms == patience and ui.status.can_sleep:
        ui.request = SLEEP


def wait_ms(ui: Interface) -> int:
    """Until the picture next changes by itself."""
    wait = ui.status.wait_ms()
    if ui.motion_ms:
        wait = min(wait, ui.motion_ms, _FRAME_MS if ui.screen.animated else wait)
    game = ui.table.game
    if game and game.clock_runs():
        wait = min(wait, (game.ms_left - 1) % 1000 + 1)
    return wait


def _run_clock(ui: Interface, game: flow.Game, elapsed_ms: int) -> None:
    before, shown = game.ms_left, game.seconds()
    game.ms_left = max(0, before - elapsed_ms)
    ui.moved |= game.seconds() != shown
    mixing = game.step == flow.DRAW
    if not game.ms_left:
        game.time_up(ui.settings)
        ui.tune = tunes.FLIP if mixing else tunes.ALARM
        if not mixing:
            silent = ui.settings.sound == MUTE
            ui.status.alarm(ui.words.TIME_UP, _SILENT_ALARM_MS if silent else _ALARM_MS)
        ui.settle()
    elif before > _WARNING_MS >= game.ms_left and not mixing:
        ui.tune, ui.stale = tunes.WARNING, True
        ui.status.say(ui.words.TEN_SECONDS, 2000)
