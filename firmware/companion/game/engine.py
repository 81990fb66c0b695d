"""The one way to change a game, its clock or the history: `engine.do(command, *arguments)`."""

from micropython import const

from companion.game import outcomes, steps
from companion.game.box import Box
from companion.game.flow import DELETED, NOBODY, Game
from companion.game.outcomes import RefusedError, need
from companion.game.settings import Settings
from companion.game.sheet import Play
from companion.game.table import PLAYING, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    Steps = Generator[Any, None, None]  # nothing once the guard is passed, then perhaps an event
    Command = Callable[..., Steps]

_WARNING_MS = const(10_000)
_SAVE_CLOCK_EVERY_MS = const(4000)


class Engine:
    """`read` gives what is stored under a kind, such as "deck", or None. `below` is the die."""

    def __init__(self, read: "Callable[[str], Any]", below: "Callable[[int], int]") -> None:
        self._read, self.below = read, below
        self.settings: Settings = read("settings") or Settings()
        self.table: Table = read("table") or Table()
        self.box: Box = read("box") or Box()
        self.practice: Any = None
        self.today = 0  # the device has no calendar: see `Sheet.day`
        self.revision = 0  # goes up whenever there is something to save
        self._unsaved_ms = 0
        self.owes_result = False  # a podium is not in the history yet
        self.unsaved: dict[str, Any] = {}  # by kind, what has changed besides the table
        self.events: list[int] = []  # for whoever shows them, who also empties the list
        self.last_play: Play | None = None  # the one just played or taken back
        if self.table.in_progress() or self.table.setup == PLAYING:
            self.table.resume()  # a new game that was never dealt leaves the old one standing
        self._changed(outcomes.DONE)

    def do(self, command: "Command", *arguments: object) -> int:
        """Returns one of `outcomes`."""
        refusal = self.refusal(command, *arguments) if self.owes_result else 0
        event = None
        try:
            if not refusal:
                self.file_result()
            for event in command(self, *arguments):  # noqa: B007
                pass
        except RefusedError as error:
            return int(error.args[0])
        return self._changed(event or outcomes.DONE)

    def refusal(self, command: "Command", *arguments: object) -> int:
        """Why `do` would refuse, or 0."""
        try:
            next(command(self, *arguments))
        except RefusedError as error:
            return int(error.args[0])
        return 0

    def load(self, kind: str) -> "Any":
        """What is too large to keep in memory: "deck", "people", "history"..."""
        return self.unsaved[kind] if kind in self.unsaved else self._read(kind)

    def game(self) -> Game | None:
        """The scored game being played, unless the next one is being set up."""
        return self.table.game if self.table.setup == PLAYING else None

    def playing(self) -> Game:
        game = self.game()
        need(game, outcomes.NO_GAME)
        assert game
        return game

    def name(self, seat: int) -> str:
        """Empty for a seat that goes by its colour."""
        return self.table.party.names[seat] or self.box.names[seat]

    def clock_runs(self) -> bool:
        game = self.table.game
        return bool((game and game.clock_runs()) or (self.practice and self.practice.clock_runs()))

    def advance(self, elapsed_ms: int) -> None:
        if self.practice:
            self.practice.advance(self, elapsed_ms)
        game = self.table.game
        if not (game and game.clock_runs()):
            return
        before, mixing = game.timer[1], game.step == steps.DRAW
        left = game.timer[1] = max(0, before - elapsed_ms)
        self._unsaved_ms += elapsed_ms
        if mixing and not left:
            game.flip(NOBODY, self.settings)
            self._changed(outcomes.CLOCK_STARTED)
        elif not left:
            game.forward(self.settings)
            self._changed(outcomes.TIME_UP)
        elif before > _WARNING_MS >= left and not mixing:
            self.events.append(outcomes.TEN_SECONDS_LEFT)
        if self._unsaved_ms >= _SAVE_CLOCK_EVERY_MS:
            self.revision, self._unsaved_ms = self.revision + 1, 0

    def file_result(self) -> None:
        """Writes a podium to the history. That is slow, so it waits for a lull or a command."""
        if self.owes_result:
            from companion.game import filing

            self.owes_result = False
            filing.file(self.playing(), self.box, self.today, self.load)
            self.revision += 1

    def _changed(self, event: int) -> int:
        game = self.game()
        if game and event == outcomes.GAME_OVER and game.filed == DELETED:
            game.filed = 0
        self.owes_result = bool(game and game.step == steps.PODIUM and game.filed != DELETED)
        self.revision, self._unsaved_ms = self.revision + 1, 0
        self.events.append(event)
        return event
