"""The one list widget: four numbered rows a page."""

from micropython import const

from companion.ui import widgets
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.screens.base import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from companion.ui.interface import Interface

    Item = tuple[str, str, Callable[[], None]]  # label, value, action
    Content = tuple[str, list[Item]]  # title, items

_ROWS = const(4)


class ListScreen(Overlay):
    """`content` is asked again after every key, so labels follow what their actions change."""

    def __init__(self, ui: "Interface", name: str, content: "Callable[[], Content]") -> None:
        super().__init__(ui)
        self.name = name
        self._content = content
        self._page = self._pages = 0

    def on_number(self, number: int) -> None:
        items, index = self._content()[1], self._page * _ROWS + number
        if index < len(items):
            items[index][2]()
        else:
            self.ui.refuse()

    def on_all(self) -> None:
        self._page += 1
        if self._page * _ROWS >= len(self._content()[1]):
            self._page = 0

    def draw(self, canvas: Canvas) -> None:
        title, items = self._content()
        self._pages = (len(items) + _ROWS - 1) // _ROWS
        widgets.title(canvas, title, f"{self._page + 1}/{self._pages}" if self._pages > 1 else "")
        for row, (label, value, _) in enumerate(items[self._page * _ROWS :][:_ROWS]):
            canvas.text(f"{SEAT_MARKS[row]} {label}", 0, 10 + 11 * row)
            canvas.right(value, 10 + 11 * row)

    def hints(self) -> tuple[str, str]:
        return self.ui.words.BACK, self.ui.words.NEXT_PAGE if self._pages > 1 else ""


def bound(action: "Callable[..., None]", *arguments: object) -> "Callable[[], None]":
    return lambda: action(*arguments)


def open_list(ui: "Interface", name: str, content: "Callable[..., Content]", *more: object) -> None:
    ui.open(ListScreen(ui, name, lambda: content(ui, *more)))
