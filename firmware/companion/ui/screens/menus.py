"""The menu, as data: what fits the present screen comes first."""

from companion.game import flow
from companion.game.commands import corrections, playing
from companion.game.engine import Engine
from companion.game.sheet import ADJUSTMENT, CORBEILLE, RETOUCHE_POINTS
from companion.ui.labels import describe
from companion.ui.screens.base import CLOSE_ALL, SELFTEST, Screen, find
from companion.ui.screens.lists import ListScreen
from companion.ui.status import Status
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Command
    from companion.ui.screens.base import Next
    from companion.ui.screens.lists import Content, Item


class _Menu(ListScreen):
    def act(self, command: "Command", *arguments: object) -> "Next":
        self.do(command, *arguments)
        return CLOSE_ALL

    def visit(self, module: str, name: str, *arguments: object) -> "Next":
        screen: Screen = find(module, name)(self.engine, self.status, *arguments)
        return screen

    def line_plays(self, line: int) -> "list[Item]":
        game = self.engine.playing()
        binned = game.sheet.corbeille(game.round, line)
        keys = bytes((RETOUCHE_POINTS, line))
        return [
            (say(word.RETOUCHE), "", self.act, playing.set_entry, keys),
            (say(word.LIFT_CORBEILLE), "", self.act, corrections.take_back, binned)
            if binned
            else (say(word.CORBEILLE), "", self.act, playing.play, CORBEILLE, 0, line),
        ]


class MainMenu(_Menu):
    name = "menu"

    def __init__(self, engine: Engine, status: Status, over_the_game: bool) -> None:
        super().__init__(engine, status)
        self._game = engine.game() if over_the_game else None

    def content(self) -> "Content":
        game, visit = self._game, self.visit
        items: list[Item] = []
        if game:
            # An unconfirmed entry must be finished or taken back before the game moves on.
            items = [] if game.entry else self._plays(game)
            items.append((say(word.SCORES), "", visit, "scores", "Scores"))
        items.append((say(word.HELP), "", visit, "reference", "Surprises"))
        if game and not game.entry:
            items += self._table_life(game)
        items += [
            (say(word.SETTINGS), "", visit, "settings", "Settings"),
            (say(word.HISTORY), "", visit, "reference", "History"),
            (say(word.NEW_GAME), "", visit, "notices", "new_game"),
        ]
        if self.status.can_sleep:
            items.append((say(word.SWITCH_OFF), "", visit, "notices", "Farewell", False))
        items.append((say(word.SELFTEST), "", lambda: SELFTEST))
        return say(word.MENU_TITLE), items + [(say(word.USB), "", visit, "notices", "Usb")]

    def _plays(self, game: flow.Game) -> "list[Item]":
        items = self.line_plays(game.line) if game.step == flow.JUDGE else []
        if game.step >= flow.JUDGE:
            label = say(word.OTHER_LINE if game.step == flow.JUDGE else word.FIX_LINE)
            items.append((label, "", Lines, self.engine, self.status))
        if not self.engine.refusal(corrections.play_on):
            items.append((say(word.UNDO, say(word.THE_ENDING)), "", self.act, corrections.play_on))
        last = game.last_play()
        if last:
            label = say(word.UNDO, describe(last))
            items.append((label, "", self.act, corrections.take_back, last))
        return items

    def _table_life(self, game: flow.Game) -> "list[Item]":
        refusal, keys = self.engine.refusal, bytes((ADJUSTMENT,))
        items: list[Item] = []
        if not refusal(corrections.reseat, game.this_round().seats):
            items.append((say(word.JOIN_OR_LEAVE), "", self.visit, "setup", "JoinOrLeave"))
        if not refusal(playing.set_entry, keys):
            items.append((say(word.ADJUST), "", self.act, playing.set_entry, keys))
        for title, warning, command in (
            (word.RESTART, word.RESTART_WARNING, corrections.restart_round),
            (word.FINISH, word.FINISH_WARNING, corrections.finish_early),
        ):
            if not refusal(command):
                question = (say(title), say(warning, game.rounds_counted()), CLOSE_ALL, command)
                items.append((say(title), "", self.visit, "notices", "Confirm") + question)
        return items


class Lines(_Menu):
    name = "lines"

    def content(self) -> "Content":
        game = self.engine.playing()
        return say(word.WHICH_LINE), [
            (
                say(word.FEATURES + line),
                "✗" if game.sheet.corbeille(game.round, line) else "",
                Line,
                self.engine,
                self.status,
                line,
            )
            for line in range(game.sheet.lines)
        ]


class Line(_Menu):
    name = "line"

    def __init__(self, engine: Engine, status: Status, line: int) -> None:
        super().__init__(engine, status)
        self._line = line

    def content(self) -> "Content":
        visit = (say(word.GO_TO_LINE), "", self.act, playing.go_to_line, self._line)
        return say(word.FEATURES + self._line), self.line_plays(self._line) + [visit]
