"""Screens that only say something, or ask one question."""

from companion.game.commands import setup
from companion.game.engine import Engine
from companion.game.table import CHOOSING_PLAYERS
from companion.ui import widgets
from companion.ui.art import rare
from companion.ui.canvas import Canvas
from companion.ui.font import BOLD
from companion.ui.screens.base import CLOSE, SET_UP, Overlay, Screen
from companion.ui.status import Status
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from companion.ui.screens.base import Next

_FILES = ("game.sav", "settings.sav", "history.sav", "deck.sav", "box.sav")


class Confirm(Overlay):
    """Yes is TOUS: neither the key that asked nor OK, so hammering a key erases nothing."""

    name = "confirm"

    def __init__(
        self, engine: Engine, status: Status, title: str, text: str, then: int, *order: "Any"
    ) -> None:
        super().__init__(engine, status)
        self._title, self._text, self._then, self._order = title, text, then, order

    def on_all(self) -> "Next":
        self.do(*self._order)
        return self._then

    def on_ok(self) -> "Next":
        return CLOSE

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, self._title)
        canvas.lines(self._text, 0, 20, 12)

    def hints(self) -> tuple[str, str]:
        return say(word.AGREE), say(word.DECLINE)


def new_game(engine: Engine, status: Status) -> "Next":
    words = say(word.NEW_GAME), say(word.NEW_GAME_WARNING)
    question = Confirm(engine, status, *words, SET_UP, setup.set_up, CHOOSING_PLAYERS)
    return question if engine.table.in_progress() else question.on_all()


class SetAside(Screen):
    name = "notice"

    def __init__(self, engine: Engine, status: Status, file: str, newer: bool) -> None:
        super().__init__(engine, status)
        self._file, self._newer = file, newer

    def press(self, key: str) -> "Next":
        return CLOSE if key in ("ok", "back", "menu") else self.refuse()

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, say(word.NEWER) if self._newer else say(word.DAMAGED))
        canvas.lines(say(word.SET_ASIDE, say(word.FILES + _FILES.index(self._file))), 0, 20, 12)

    def hints(self) -> tuple[str, str]:
        return "", say(word.NEXT)


class Usb(Overlay):
    name = "usb"
    needs_usb = True

    def on_ok(self) -> "Next":
        return CLOSE

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, say(word.USB))
        canvas.lines(say(word.USB_HELP), 0, 20, 12)


class Farewell(Screen):
    """Shown just before deep sleep. A key calls it off, unless the battery is empty."""

    name = "goodbye"
    SHOWN_MS = 1000
    EMPTY_SHOWN_MS = 4000

    def __init__(self, engine: Engine, status: Status, empty: bool) -> None:
        super().__init__(engine, status)
        self._empty = empty
        self.status.acknowledge()
        self.status.motion_ms = self.EMPTY_SHOWN_MS if empty else self.SHOWN_MS

    def press(self, key: str) -> "Next":
        if self._empty:
            self.status.motion_ms = 1
            return None
        return CLOSE

    def draw(self, canvas: Canvas) -> None:
        if self._empty:
            widgets.title(canvas, say(word.EMPTY))
            widgets.gauge(canvas, 0, 112, 1, "")
            canvas.lines(say(word.EMPTY_HELP), 0, 20, 12)
        else:
            canvas.picture(rare.MASCOT, 51, 2)
            canvas.centred(say(word.GOODBYE), 29, BOLD)
            canvas.centred(say(word.GOODBYE_HELP), 42)

    def hints(self) -> tuple[str, str]:
        return "", ""
