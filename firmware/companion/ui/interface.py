"""The user interface as a whole: which screen is up, and what a key does to it."""

from companion.game import flow
from companion.game.box import Box
from companion.game.history import History
from companion.game.settings import Settings
from companion.game.sheet import Play
from companion.game.table import CHOOSING_PLAYERS, PLAYING, Table
from companion.ui import labels, routes, tunes, words
from companion.ui.canvas import WIDTH, Canvas
from companion.ui.font import BOLD, SMALL
from companion.ui.screens.base import TRAVEL_MS, Screen
from companion.ui.status import Status
from companion.ui.widgets import FOOTER_Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# What a screen may ask of the app.
SLEEP = 1
SELFTEST = 2


class Interface:
    def __init__(
        self,
        table: Table,
        settings: Settings,
        history: History,
        box: Box,
        deck: "Callable[[], bytes]",
        below: "Callable[[int], int]",
    ) -> None:
        self.table, self.settings, self.history, self.box = table, settings, history, box
        self.deck, self.below = deck, below
        self.words = words.load(settings.language)
        self.status = Status()
        self.overlays: list[Screen] = []  # home, menus and notices: never saved
        self._set_up_from_home = True
        self._ticked = False
        self.idle_ms = 0
        self.motion_ms = 0  # what is left of an animation
        self.moving = (-1, 0)  # on the Sentier: a seat and its Bonus, or -1 for every pion
        # For the app, which clears them.
        self.tune: tuple[int, ...] | None = None
        self.request = 0
        self.stale = True
        self.moved = False  # only the screen's moving part is stale
        self.changed = True
        if table.in_progress():
            table.setup = PLAYING  # a new game that was never dealt leaves the old one standing
        self._below_overlays = self.screen = Screen(self)

    def begin(self, set_aside: list[tuple[str, bool]], recovering: bool, usb: bool) -> None:
        if recovering:
            self.status.say(self.words.RECOVERED)
        else:
            self._open_home()
        if set_aside or usb:
            from companion.ui.screens.notices import SetAside, Usb

            for name, newer in set_aside:
                self.open(SetAside(self, name, newer))
            if usb:
                self.open(Usb(self))
        self.settle()

    def game(self) -> flow.Game | None:
        """The scored game being played, unless the next one is being set up."""
        return self.table.game if self.table.setup == PLAYING else None

    def open(self, screen: Screen) -> None:
        if self.table.game:
            self.table.game.pause()
        self.overlays.append(screen)

    def close(self) -> None:
        self.overlays.pop()

    def close_all(self) -> None:
        self.overlays = []

    def set_up_game(self) -> None:
        self._set_up_from_home = bool(self.overlays) and self.overlays[0].name == "home"
        self.close_all()
        self.table.setup = CHOOSING_PLAYERS

    def leave_set_up(self) -> None:
        """Back to where it was opened from, with the old game untouched."""
        if self.table.game or self.table.faces:
            self.table.setup = PLAYING
        if self._set_up_from_home or self.table.setup != PLAYING:
            self._open_home()

    def _open_home(self) -> None:
        from companion.ui.screens.home import Home

        self.open(Home(self))

    def next_language(self) -> None:
        self.settings.language = words.after(self.settings.language)
        self.words = words.load(self.settings.language)

    def name(self, seat: int) -> str:
        return self.box.names[seat] or self.words.SEATS[seat]

    def refuse(self, reason: str = "") -> None:
        self.tune = tunes.REFUSED
        if reason:
            self.status.say(reason)

    def record(self, game: flow.Game, play: Play) -> None:
        game.record(play)
        self.tune = tunes.SURPRISE
        self.status.say("✓ " + labels.describe(self.words, play))

    def confirm(self, title: str, text: str, action: "Callable[[], None]") -> None:
        from companion.ui.screens.notices import Confirm

        self.open(Confirm(self, title, text, action))

    def ask_for_new_game(self) -> None:
        if self.table.in_progress():
            self.confirm(self.words.NEW_GAME, self.words.NEW_GAME_WARNING, self.set_up_game)
        else:
            self.set_up_game()

    def move_pions(self, seat: int = -1, squares: int = 0) -> None:
        """Animates every pion by its gain, or one pion by a Bonus."""
        self.motion_ms, self.moving = TRAVEL_MS, (seat, squares)

    def switch_off(self, empty: bool = False) -> None:
        from companion.ui.screens.notices import Farewell

        self.open(Farewell(self, empty))

    def start_selftest(self) -> None:
        self.request = SELFTEST

    def press(self, key: str) -> None:
        if self.status.deaf_ms:
            return
        self.stale |= self.status.acknowledge()
        skipping = self.motion_ms and self.screen.must_be_seen
        self.idle_ms = self.motion_ms = self.request = 0
        self.tune = tunes.BACK if key == "back" else tunes.STEP
        self._ticked = False
        if not skipping:
            self.screen.press(key)
        if not self._ticked:
            self.settle()

    def note_tick(self) -> None:
        """The key changed a tick and nothing else."""
        self._ticked = self.moved = self.changed = True

    def clock_runs(self) -> bool:
        return self.table.game is not None and self.table.game.clock_runs()

    def set_saving(self, saving: bool) -> None:
        self.stale |= saving != self.status.saving
        self.status.saving = saving

    def set_charge(self, bars: int | None, is_short: bool, is_empty: bool) -> None:
        status = self.status
        if bars == 0 and status.bars != 0:
            self.warn_of_charge()
        self.stale |= (bars, is_short) != (status.bars, status.charge_is_short)
        status.bars, status.charge_is_short = bars, is_short
        if is_empty and status.can_sleep and self.screen.name != "goodbye":
            self.switch_off(empty=True)
            self.settle()

    def warn_of_charge(self) -> None:
        self.status.say(self.words.LOW_BATTERY, 6000)
        if not self.clock_runs() and not self.tune:
            self.tune = tunes.LOW_BATTERY

    def draw(self, canvas: Canvas) -> None:
        whole, self.stale, self.moved = self.stale, False, False
        if not whole and canvas.redraw_part():
            return
        canvas.clear()
        self.screen.draw(canvas)
        status = self.status
        message = self.words.NOT_SAVING if status.warns_of_saving() else status.message
        if message:
            canvas.centred(message, FOOTER_Y, BOLD if BOLD.width(message) <= WIDTH else SMALL)
        else:
            left, right = self.screen.hints()
            canvas.text(left, 0, FOOTER_Y)
            canvas.right(right, FOOTER_Y)

    def settle(self) -> None:
        """After anything that may have changed the place."""
        self.stale = self.changed = True
        game = self.table.game
        if game and (game.step == flow.PODIUM or self.history.lists(game.sheet)):
            self.history.note(game.sheet)
        kind, before = routes.screen_for(self.table), self.screen
        if type(self._below_overlays) is not kind:
            self._below_overlays = kind(self)
        self.screen = self.overlays[-1] if self.overlays else self._below_overlays
        if type(self.screen).__module__ != type(before).__module__:
            routes.forget_unused(self.overlays + [self._below_overlays])
