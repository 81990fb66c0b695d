"""The game program: joins the screens to the saves and to the board."""

from companion.device import battery, chance
from companion.device.board import Board
from companion.device.buzzer import LOUD_DUTY, SOFT_DUTY
from companion.device.files import SELFTEST_FILE
from companion.game.settings import LOUD, MUTE
from companion.saves import Saves
from companion.ui import interface, timing
from companion.ui.canvas import Canvas

CONTRASTS = (63, 127, 255)
DIM_CONTRAST = 31
DIM_AFTER_MS = 20_000
SAVE_CLOCK_EVERY_MS = 4000


class App:
    def __init__(self, board: Board, recovering: bool = False, usb: bool = False) -> None:
        self.finished = False
        self._board = board
        self._saves = saves = Saves(board.files)
        self.canvas = Canvas(board.panel.frame)
        self.ui = interface.Interface(
            saves.table, saves.settings, saves.history, saves.box, saves.deck, chance.below
        )
        self.ui.status.can_sleep = board.pins.SLEEP
        self.ui.begin(saves.set_aside, recovering, usb)
        self._shown: object = None
        self._battery_due_ms = 0
        self._unsaved_clock_ms = 0

    def step(self, keys: list[str], elapsed_ms: int) -> int:
        ui, board = self.ui, self._board
        if ui.clock_runs():
            self._unsaved_clock_ms += elapsed_ms
        timing.advance(ui, elapsed_ms)
        for key in keys:
            ui.press(key)
        self._battery_due_ms -= elapsed_ms
        if self._battery_due_ms <= 0 and not keys:
            self._read_battery()
        self._sound()
        self._show()
        # Saving comes last, because an erase would delay the picture.
        if ui.changed or self._unsaved_clock_ms >= SAVE_CLOCK_EVERY_MS:
            ui.changed, self._unsaved_clock_ms = False, 0
            self._saves.save()
            ui.set_saving(not self._saves.is_failing())
            self._show()
        board.stay_awake = ui.screen.needs_usb
        if ui.request == interface.SLEEP:
            board.switch_off()
        elif ui.request == interface.SELFTEST:
            board.files.write(SELFTEST_FILE, b"")
            self.finished = True
        to_dim = DIM_AFTER_MS - ui.idle_ms
        return min(timing.wait_ms(ui), self._battery_due_ms, to_dim if to_dim > 0 else DIM_AFTER_MS)

    def snapshot(self) -> dict[str, object]:
        from companion.ui.snapshot import snapshot  # only the tools ask

        return snapshot(self.ui, self.canvas)

    def _read_battery(self) -> None:
        cell = self._board.battery
        self._battery_due_ms = battery.READ_EVERY_MS
        cell.update()
        self.ui.set_charge(cell.bars(), cell.is_below(battery.SHORT_OF_A_GAME_MV), cell.is_empty())

    def _sound(self) -> None:
        tune, self.ui.tune = self.ui.tune, None
        if tune is None:
            return
        sound = self.ui.settings.sound
        self._board.buzzer.play(
            () if sound == MUTE else tune, SOFT_DUTY if sound != LOUD else LOUD_DUTY
        )

    def _show(self) -> None:
        ui, board = self.ui, self._board
        if ui.stale:
            board.poll()  # a new screen may have had to be imported
        if ui.stale or ui.moved:
            ui.draw(self.canvas)
            board.poll()
            board.show(afresh=ui.screen is not self._shown)
            self._shown = ui.screen
        dim = ui.idle_ms >= DIM_AFTER_MS
        contrast = DIM_CONTRAST if dim else CONTRASTS[ui.settings.brightness]
        board.panel.set_look(contrast, ui.status.is_flashing())
