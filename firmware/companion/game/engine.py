"""The one way to change a game, its clock or the history: `engine.do(command, *arguments)`."""

from micropython import const

from companion.game import flow, outcomes
from companion.game.box import Box
from companion.game.history import History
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
        self.revision = 0  # goes up whenever there is something to save
        self.unsaved: set[str] = set()  # what has changed besides the table, such as "settings"
        self.events: list[int] = []  # for whoever shows them, who also empties the list
        self.last_play: Play | None = None  # the one just played or taken back
        self._unsaved_ms = 0
        if table.in_progress():
            table.setup = PLAYING  # a new game that was never dealt leaves the old one standing
        self._changed(outcomes.DONE)

    def do(self, command: "Command", *arguments: object) -> int:
        """Returns one of `outcomes`."""
        event = None
        try:
            for event in command(self, *arguments):  # noqa: B007
                pass
        except RefusedError as refusal:
            return int(refusal.args[0])
        return self._changed(event or outcomes.DONE)

    def refusal(self, command: "Command", *arguments: object) -> int:
        """Why `do` would refuse, or 0."""
        try:
            next(command(self, *arguments))
        except RefusedError as refusal:
            return int(refusal.args[0])
        return 0

    def game(self) -> flow.Game | None:
        """The scored game being played, unless the next one is being set up."""
        return self.table.game if self.table.setup == PLAYING else None

    def playing(self) -> flow.Game:
        game = self.game()
        need(game)
        assert game
        return game

    def clock_runs(self) -> bool:
        return self.table.game is not None and self.table.game.clock_runs()

    def advance(self, elapsed_ms: int) -> None:
        game = self.table.game
        if not (game and game.clock_runs()):
            return
        before, mixing = game.ms_left, game.step == flow.DRAW
        game.ms_left = max(0, before - elapsed_ms)
        self._unsaved_ms += elapsed_ms
        if not game.ms_left:
            game.time_up(self.settings)
            self._changed(outcomes.CLOCK_STARTED if mixing else outcomes.TIME_UP)
        elif before > _WARNING_MS >= game.ms_left and not mixing:
            self.events.append(outcomes.TEN_SECONDS_LEFT)
        if self._unsaved_ms >= _SAVE_CLOCK_EVERY_MS:
            self.revision, self._unsaved_ms = self.revision + 1, 0

    def _changed(self, event: int) -> int:
        game = self.table.game
        if game and (game.step == flow.PODIUM or self.history.lists(game.sheet)):
            before = self.history.packed
            self.history.note(game.sheet)
            if self.history.packed != before:
                self.unsaved.add("history")
        self.revision, self._unsaved_ms = self.revision + 1, 0
        self.events.append(event)
        return event
