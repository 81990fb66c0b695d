"""The menu. An item keeps its page and its key; where it does not apply, choosing it says why."""

from companion.game import outcomes, sheet, steps
from companion.game.commands import playing
from companion.game.seats import FIRST_FOUR
from companion.game.table import PLAYING
from companion.ui.screens.base import CLOSE_ALL, SELFTEST
from companion.ui.screens.lists import ListScreen
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Command
    from companion.ui.screens.lists import Content, Item


class MainMenu(ListScreen):
    name = "menu"

    def content(self) -> "Content":
        page = (self._here, self._look_up, self._table_life, self._device)[self.page]
        return say(word.MENU_TITLE), self.in_place(page(), 16)

    def _here(self) -> "list[Item]":
        game, table = self.engine.game(), self.engine.table
        names = (say(word.NAMES), "", self.open, "people", "Seats")
        if table.setup != PLAYING:
            return [
                (say(word.LENGTH), str(table.length), self.open, "setup", "Length"),
                names,
                (say(word.MORE_SEATS), "", self.open, "setup", "MoreSeats"),
            ]
        if game is None:
            return [(), names]
        if game.step >= steps.JUDGE:
            items = self.line_plays(game.line if game.step == steps.JUDGE else -1)
        else:
            from companion.game.commands.corrections import key_in_card, restart_clock

            items = [self.offer(say(word.KEY_IN_CARD), (key_in_card,)), names]
            if game.step > steps.POINTAGE:
                items[0] = self._asking(word.RESTART_CLOCK, restart_clock)
        mend: Item = (say(word.MEND), "", self.open, "mending", "rounds")
        if not game.sheet.rounds[0].is_judged():
            mend = (mend[0], None, self.refuse, outcomes.NOT_JUDGED_YET)
        return items + [mend, (say(word.UNDO_LIST), "", self.open, "mending", "Plays")]

    def line_plays(self, line: int) -> "list[Item]":
        """Without a line, each asks for one."""
        game = self.engine.playing()
        retouche, corbeille = say(word.RETOUCHE), say(word.CORBEILLE)
        if game.entry:
            return [
                (label, None, self.refuse, outcomes.ENTRY_OPEN) for label in (retouche, corbeille)
            ]
        if line < 0:
            return [
                (label + "…", "", self.open, "mending", "LineToPlay", self.line_plays, at)
                for at, label in enumerate((retouche, corbeille))
            ]
        order: Item = (playing.play, sheet.CORBEILLE, 0, line)
        for index, play in enumerate(game.sheet.plays):
            if (play.kind, play.round, play.value) == (sheet.CORBEILLE, game.round, line):
                from companion.game.commands.corrections import take_back

                corbeille, order = say(word.LIFT_CORBEILLE), (take_back, index)
        keys = bytes((sheet.RETOUCHE_POINTS, line))
        return [self.offer(retouche, (playing.set_entry, keys)), self.offer(corbeille, order)]

    def _look_up(self) -> "list[Item]":
        scores: Item = (say(word.SCORES), "", self.open, "scores", "Scores")
        return [
            scores if self.engine.game() else (scores[0], None, self.refuse, outcomes.NO_GAME),
            (say(word.SETTINGS), "", self.open, "settings", "Settings"),
            (say(word.HELP), "", self.open, "help", "Surprises"),
            (say(word.HISTORY), "", self.open, "past", "History"),
        ]

    def _table_life(self) -> "list[Item]":
        from companion.game.commands import corrections

        reseat = (corrections.reseat, FIRST_FOUR, False)
        return [
            self.offer(say(word.JOIN_OR_LEAVE), reseat, self.open, "seating", "JoinOrLeave"),
            self.offer(say(word.ADJUST), (corrections.begin_adjusting,)),
            self._asking(word.RESTART, corrections.restart_round),
            self._asking(word.FINISH, corrections.finish_early),
        ]

    def _device(self) -> "list[Item]":
        off = (say(word.SWITCH_OFF), "", self.open, "notices", "Farewell", False)
        return [
            (say(word.NEW_GAME), "", self.open, "notices", "new_game"),
            off if self.status.can_sleep else (),
            (say(word.SELFTEST), "", lambda: SELFTEST),
            (say(word.USB), "", self.open, "notices", "Usb"),
        ]

    def _asking(self, key: int, command: "Command") -> "Item":
        return self.offer(
            say(key), (command,), self.open, "notices", "Confirm", key, CLOSE_ALL, command
        )
