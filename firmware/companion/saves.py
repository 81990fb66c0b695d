"""Joins the saved formats to the flash: loads what it can, and writes what changed."""

from companion.device.files import Files
from companion.game.box import Box
from companion.game.history import History
from companion.game.settings import Settings
from companion.game.table import Table
from companion.store import table_writer
from companion.store.record import DamagedError, NewerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _layout(kind: str) -> "Any":
    """Most formats are needed only at the start, so none is held on to."""
    return __import__(f"companion.store.{kind}_file", None, None, ("NAME",))


class Saves:
    def __init__(self, files: Files) -> None:
        self._files = files
        self.set_aside: list[tuple[str, bool]] = []  # file names, and whether each was newer
        self.settings: Settings = self._load("settings") or Settings()
        self.table: Table = self._load("table") or Table()
        self.history: History = self._load("history") or History()
        self.box: Box = self._load("box") or Box()
        self._load("deck")  # only checked now: it is large
        self._written = table_writer.encode(self.table)

    def deck(self) -> bytes:
        return self._load("deck") or b""

    def save(self, others: set[str]) -> None:
        # The game goes first: after a cut, a podium puts its own result back into the history.
        game = table_writer.encode(self.table)
        wrote, self._written = game != self._written, game
        if wrote:
            self._files.write("game.sav", game)
        while others:
            kind = others.pop()
            layout = _layout(kind)
            self._files.write(layout.NAME, layout.encode(getattr(self, kind)))
        if self._files.unsaved and not (wrote and "game.sav" in self._files.unsaved):
            self._files.retry()

    def is_failing(self) -> bool:
        return bool(self._files.unsaved)

    def _load(self, kind: str) -> "Any":
        layout = _layout(kind)
        name = layout.NAME
        try:
            data = self._read(name)
            return None if data is None else layout.decode(data)
        except (DamagedError, NewerError, OSError) as error:
            self._files.set_aside(name)
            self.set_aside.append((name, isinstance(error, NewerError)))
            return None

    def _read(self, name: str) -> bytes | None:
        try:
            return self._files.read(name)
        except OSError:  # one bad read must not cost a game
            return self._files.read(name)
