"""Screens that only say something, or ask one question."""

from companion.ui import art, widgets
from companion.ui.canvas import Canvas
from companion.ui.font import BOLD
from companion.ui.screens.base import Overlay, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.ui.interface import Interface

_FILES = ("game.sav", "settings.sav", "history.sav", "deck.sav", "box.sav")


class Confirm(Overlay):
    """Yes is TOUS: neither the key that asked nor OK, so hammering a key erases nothing."""

    name = "confirm"

    def __init__(
        self, ui: "Interface", title: str, text: str, action: "Callable[[], None]"
    ) -> None:
        super().__init__(ui)
        self._title, self._text, self._action = title, text, action

    def on_all(self) -> None:
        self._action()
        self.ui.close_all()

    def on_ok(self) -> None:
        self.ui.close()

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, self._title)
        canvas.lines(self._text, 0, 20, 12)

    def hints(self) -> tuple[str, str]:
        return self.ui.words.AGREE, self.ui.words.DECLINE


class SetAside(Screen):
    name = "notice"

    def __init__(self, ui: "Interface", file: str, newer: bool) -> None:
        super().__init__(ui)
        self._file, self._newer = file, newer

    def on_ok(self) -> None:
        self.ui.close()

    on_back = on_menu = on_ok

    def draw(self, canvas: Canvas) -> None:
        words = self.ui.words
        widgets.title(canvas, words.NEWER if self._newer else words.DAMAGED)
        canvas.lines(words.SET_ASIDE.format(words.FILES[_FILES.index(self._file)]), 0, 20, 12)

    def hints(self) -> tuple[str, str]:
        return "", self.ui.words.NEXT


class Usb(Overlay):
    name = "usb"
    needs_usb = True

    def on_ok(self) -> None:
        self.ui.close()

    def draw(self, canvas: Canvas) -> None:
        widgets.title(canvas, self.ui.words.USB)
        canvas.lines(self.ui.words.USB_HELP, 0, 20, 12)


class Farewell(Screen):
    """Shown just before deep sleep. A key calls it off, unless the battery is empty."""

    name = "goodbye"
    SHOWN_MS = 1000
    EMPTY_SHOWN_MS = 4000

    def __init__(self, ui: "Interface", empty: bool) -> None:
        super().__init__(ui)
        self._empty = empty
        ui.status.acknowledge()
        ui.motion_ms = self.EMPTY_SHOWN_MS if empty else self.SHOWN_MS

    def press(self, key: str) -> None:
        if self._empty:
            self.ui.motion_ms = 1
        else:
            self.ui.close()

    def draw(self, canvas: Canvas) -> None:
        words = self.ui.words
        if self._empty:
            widgets.title(canvas, words.EMPTY)
            widgets.gauge(canvas, 0, 112, 1, "")
            canvas.lines(words.EMPTY_HELP, 0, 20, 12)
        else:
            canvas.picture(art.MASCOT, 51, 2)
            canvas.centred(words.GOODBYE, 29, BOLD)
            canvas.centred(words.GOODBYE_HELP, 42)

    def hints(self) -> tuple[str, str]:
        return "", ""
