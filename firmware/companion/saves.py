"""Joins the saved formats to the flash: loads what it can, and writes what changed."""

from companion.device.files import Files
from companion.game.box import Box
from companion.game.cards import default_deck
from companion.game.history import History
from companion.game.settings import Settings
from companion.game.table import Table
from companion.store import box_file, deck_file, history_file, settings_file, table_file
from companion.store.record import DamagedError, NewerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")


class Saves:
    def __init__(self, files: Files) -> None:
        self._files = files
        self.set_aside: list[tuple[str, bool]] = []  # file names, and whether each was newer
        self.settings = self._load(settings_file.NAME, settings_file.decode) or Settings()
        self.table = self._load(table_file.NAME, table_file.decode) or Table()
        self.history = self._load(history_file.NAME, history_file.decode) or History()
        self.box = self._load(box_file.NAME, box_file.decode) or Box()
        self._load(deck_file.NAME, deck_file.decode)  # only checked now: it is large
        self._written = {
            settings_file.NAME: settings_file.encode(self.settings),
            table_file.NAME: table_file.encode(self.table),
            history_file.NAME: history_file.encode(self.history),
        }

    def deck(self) -> bytes:
        return self._load(deck_file.NAME, deck_file.decode) or default_deck()

    def save(self) -> None:
        # The game goes first: after a cut, a podium puts its own result back into the history.
        wrote = self._write(table_file.NAME, table_file.encode(self.table))
        wrote |= self._write(settings_file.NAME, settings_file.encode(self.settings))
        if self.history.changed:
            self.history.changed = False
            wrote |= self._write(history_file.NAME, history_file.encode(self.history))
        if self._files.unsaved and not (wrote and table_file.NAME in self._files.unsaved):
            self._files.retry()

    def is_failing(self) -> bool:
        return bool(self._files.unsaved)

    def _write(self, name: str, data: bytes) -> bool:
        if data == self._written[name]:
            return False
        self._files.write(name, data)
        self._written[name] = data
        return True

    def _load(self, name: str, decode: "Callable[[bytes], T]") -> "T | None":
        try:
            data = self._read(name)
            return None if data is None else decode(data)
        except (DamagedError, NewerError, OSError) as error:
            self._files.set_aside(name)
            self.set_aside.append((name, isinstance(error, NewerError)))
            return None

    def _read(self, name: str) -> bytes | None:
        try:
            return self._files.read(name)
        except OSError:  # one bad read must not cost a game
            return self._files.read(name)
