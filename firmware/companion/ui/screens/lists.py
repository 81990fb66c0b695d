"""The one list widget: four numbered rows a page."""

from micropython import const

from companion.ui import widgets
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.screens.base import Overlay
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from companion.ui.screens.base import Next

    Item = tuple[Any, ...]  # label, value, then an action and its arguments
    Content = tuple[str, list[Item]]  # title, items

_ROWS = const(4)


class ListScreen(Overlay):
    _page = _pages = 0

    def content(self) -> "Content":
        """Asked again after every key, so labels follow what their actions change."""
        raise NotImplementedError

    def on_number(self, number: int) -> "Next":
        items, index = self.content()[1], self._page * _ROWS + number
        if index >= len(items):
            return self.refuse()
        asked: Next = items[index][2](*items[index][3:])
        return asked

    def on_all(self) -> "Next":
        self._page += 1
        if self._page * _ROWS >= len(self.content()[1]):
            self._page = 0
        return None

    def draw(self, canvas: Canvas) -> None:
        title, items = self.content()
        self._pages = (len(items) + _ROWS - 1) // _ROWS
        widgets.title(canvas, title, f"{self._page + 1}/{self._pages}" if self._pages > 1 else "")
        for row, item in enumerate(items[self._page * _ROWS :][:_ROWS]):
            canvas.text(f"{SEAT_MARKS[row]} {item[0]}", 0, 10 + 11 * row)
            canvas.right(item[1], 10 + 11 * row)

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.NEXT_PAGE) if self._pages > 1 else ""
