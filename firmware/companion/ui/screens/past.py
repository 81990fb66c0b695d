"""The history: past games and records. It is read as it is shown."""

from micropython import const

from companion.game import cards, outcomes
from companion.game.commands import past
from companion.game.engine import Engine
from companion.modules import Mark
from companion.ui import names, widgets
from companion.ui.canvas import WIDTH, Canvas, Keys
from companion.ui.font import SMALL
from companion.ui.screens.base import CLOSE, CLOSE_ALL, Overlay
from companion.ui.screens.lists import ROWS, ListScreen, row
from companion.ui.status import Status
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Command
    from companion.game.history import Result
    from companion.game.people import People
    from companion.game.standings import Standing
    from companion.ui.screens.base import Next
    from companion.ui.screens.lists import Content, Item

_LEAP = const(25)  # pages


def _standings(result: "Result", people: "People") -> "list[Standing]":
    found = result.standings()
    people.relabel([one.player for one in found])
    return found


def _rounds(rounds: int) -> str:
    return say(word.ROUND_COUNT + (rounds > 1), rounds)


def _length(result: "Result") -> str:
    if result.rounds < result.planned:
        return say(word.STOPPED, result.rounds, result.planned)
    return _rounds(result.rounds)


def _date(day: int) -> str:
    """`day` counts from 1 January 2000. Good until 2100, which is no leap year."""
    cycle, day = divmod(day, 1461)
    year, day = (0, day) if day < 366 else divmod(day - 1, 365)
    for month, days in enumerate((31, 28 + (not year), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)):
        if day < days:
            return f"{day + 1:02d}/{month + 1:02d}/{4 * cycle + year:02d}"
        day -= days
    return ""


class History(ListScreen):
    name = "history"

    def begin(self) -> None:
        self.engine.file_result()

    def content(self) -> "Content":
        return say(word.HISTORY), [
            row(say(word.HISTORY_PAGES), "", Games, self.engine, self.status),
            row(say(word.HISTORY_PAGES + 1), "", Records, self.engine, self.status),
            row(say(word.HISTORY_PAGES + 2), "", self._careers),
        ]

    def _careers(self) -> "Next":
        from companion.ui.screens.careers import Careers

        return Careers(self.engine, self.status)


class _Cached(ListScreen):
    """Reading is slow, so it is done once for each page and each change."""

    _seen = (-1, -1)

    def content(self) -> "Content":
        if self._seen != (self.page, self.engine.revision):
            with Mark():  # or the readers of games and of people would pile up
                self._content = self.read()
            self._seen = self.page, self.engine.revision
        return self._content

    def read(self) -> "Content":
        raise NotImplementedError

    def open_game(self, number: int) -> "Next":
        with Mark():
            result = self.engine.history().find(number)
        if result is None:
            return self.explain(word.DROPPED)
        game = PastGame(self.engine, self.status, result)
        return lambda: game  # as a door, so that the history's code goes before it is drawn


class Games(_Cached):
    name = "games"
    is_paged = True

    def read(self) -> "Content":
        results, people = self._results(), self.engine.people()  # in turn, for the heap's sake
        items = [self._row(result, people) for result in results]
        return say(word.HISTORY_PAGES if items else word.NO_GAMES), items

    def _results(self) -> "list[Result]":
        history = self.engine.history()
        self.count = history.count()
        return [one for _, one in zip(range(ROWS), history.results(self.page_within() * ROWS))]

    def _row(self, result: "Result", people: "People") -> "Item":
        best, *tied = [one for one in _standings(result, people) if one.rank == 1]
        who = say(word.TIE) if tied else SMALL.fit(names.of(best.player, best.seat), 48)
        detail = _length(result)
        if result.rounds == cards.ROUNDS:
            detail = _date(result.day) if result.day else say(word.SHORT_LEVELS + result.level)
        return row(f"{who} {best.square}", detail, self.open_game, result.number)

    def on_ok(self) -> "Next":
        if self.pages <= _LEAP:
            return super().on_ok()
        self.page = self.page + _LEAP if self.page + _LEAP < self.pages else 0
        return None

    def hints(self) -> tuple[str, str]:
        back, more = super().hints()
        return (back, more) if self.pages <= _LEAP else (f"← {more}", f"⏎ +{_LEAP * ROWS}")


class Records(_Cached):
    name = "records"
    is_paged = True

    def read(self) -> "Content":
        records, items = self.engine.history().records(), []
        self.count = len(records)
        Keys.poll()
        for one in records[self.page_within() * ROWS :][:ROWS]:
            kind = f"{say(word.SHORT_LEVELS + one.level)}, {_rounds(one.rounds)}"
            kind = kind if one.rounds else say(word.OLD_RECORD)
            items.append(row(kind, str(one.square), self.open_game, one.number))
        return say(word.HISTORY_PAGES + 1 if items else word.NO_GAMES), items


class PastGame(Overlay):
    name = "past_game"

    def __init__(self, engine: Engine, status: Status, result: "Result") -> None:
        super().__init__(engine, status)
        self._number, self._day, self._is_a_game = result.number, result.day, result.rounds > 0
        self._title = say(word.SHORT_LEVELS + result.level), _length(result)
        self._found = _standings(result, engine.people())

    def on_ok(self) -> "Next":
        return Options(self.engine, self.status, self._number)

    def draw(self, canvas: Canvas) -> None:
        from companion.ui import ranking

        found = self._found
        if not self._is_a_game:
            widgets.title(canvas, say(word.OLD_RECORD))
            widgets.number(canvas, max([one.square for one in found]), WIDTH // 2, 24)
            return
        widgets.title(canvas, *self._title)
        (ranking.draw_list if len(found) > 4 else ranking.draw_columns)(canvas, found)

    def hints(self) -> tuple[str, str]:
        return "← " + _date(self._day) if self._day else say(word.BACK), say(word.OPTIONS)


class Options(ListScreen):
    name = "past_options"

    def __init__(self, engine: Engine, status: Status, number: int) -> None:
        super().__init__(engine, status)
        self._number = number

    def content(self) -> "Content":
        return say(word.THIS_GAME), [
            row(say(word.SCORES), "", self._scores),
            row(say(word.REOPEN), "", self._reopen),
            row(say(word.DELETE), "", self._ask, word.DELETE, 3 * CLOSE, past.delete),
        ]

    def _reopen(self) -> "Next":
        if self.engine.table.has_begun():
            return self._ask(word.REOPEN, CLOSE_ALL, past.reopen)
        return self.act(past.reopen, self._number)

    def _ask(self, key: int, then: int, command: "Command") -> "Next":
        from companion.ui.screens.notices import ConfirmSlow

        return ConfirmSlow(self.engine, self.status, key, then, command, self._number)

    def _scores(self) -> "Next":
        with Mark():
            result = self.engine.history().find(self._number)
        sheet = result.sheet() if result else None
        if not sheet:
            return self.refuse(outcomes.NO_SHEET)
        self.engine.people().relabel(sheet.players)

        def door() -> "Next":
            from companion.ui.screens.scores import Scores

            return Scores(self.engine, self.status, sheet)

        return door
