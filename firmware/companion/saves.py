"""Joins the saved formats to the flash: loads what it can, and writes what changed."""

from micropython import const

from companion.device.files import Files
from companion.game.engine import Engine
from companion.store import table_writer
from companion.store.record import DamagedError, NewerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_HISTORY = const("history.sav")
_QUICKLY_CHECKED = const(2048)


def _layout(kind: str) -> "Any":
    """Most formats are seldom needed, so none is held on to."""
    return __import__(f"companion.store.{kind}_file", None, None, ("NAME",))


class Saves:
    def __init__(self, files: Files) -> None:
        self._files = files
        self.set_aside: list[tuple[str, bool]] = []  # kinds, and whether each file was newer
        self._written = b""
        self._history_is_checked = self._history_is_lost = self._history_failed = False

    def begin(self, engine: Engine) -> None:
        """Damage is told at the start. A long history waits for its first use, to wake quickly."""
        self._written = table_writer.encode(engine.table)
        self.read("deck")
        self.read("people")
        try:
            size = self._files.size(_HISTORY)
        except OSError:
            size = 0
        if size is not None and size <= _QUICKLY_CHECKED:
            self.read("history")

    def read(self, kind: str) -> "Any":
        """A file that cannot be read is set aside, and counts as none."""
        if kind == "history":
            return self._checked_history()
        name = table_writer.NAME if kind == "table" else kind + ".sav"
        try:
            data = self._read(name, 0, 16384)
            return None if data is None else _layout(kind).decode(data)
        except (DamagedError, NewerError, OSError) as error:
            self._give_up(kind, name, error)
            return None

    def save(self, engine: Engine) -> None:
        game = table_writer.encode(engine.table)
        wrote, self._written = game != self._written, game
        if wrote:
            self._files.write(table_writer.NAME, game)
        while engine.unsaved:
            kind, value = engine.unsaved.popitem()
            layout = _layout(kind)
            self._files.write(layout.NAME, layout.encode(value))
        if self._files.unsaved and not (wrote and table_writer.NAME in self._files.unsaved):
            self._files.retry()
        self._history_failed &= not engine.table.in_progress()

    def is_failing(self) -> bool:
        return bool(self._files.unsaved) or self._history_failed

    def _give_up(self, kind: str, name: str, error: Exception) -> None:
        self._files.set_aside(name)
        self.set_aside.append((kind, isinstance(error, NewerError)))

    def _checked_history(self) -> "Any":
        try:
            if not self._history_is_checked and self._read(_HISTORY, 0, 1) is not None:
                self._history().check()
        except (DamagedError, NewerError, OSError) as error:
            self._give_up("history", _HISTORY, error)
            self._history_is_lost = True
        self._history_is_checked = True
        return self._history()

    def _history(self) -> "Any":
        return _layout("history").History(
            self._history_piece, self._write_history, self._files.between
        )

    def _history_piece(self, offset: int, size: int) -> bytes:
        if self._history_is_lost:  # the flash may not even have let it be set aside
            return b""
        return self._read(_HISTORY, offset, size) or b""

    def _write_history(self, pieces: "Iterable[bytes]") -> bool:
        self._history_failed = not self._files.rewrite(_HISTORY, pieces)
        self._history_is_lost &= self._history_failed
        return not self._history_failed

    def _read(self, name: str, offset: int, size: int) -> bytes | None:
        try:
            return self._files.read(name, offset, size)
        except OSError:  # one bad read must not cost a game
            return self._files.read(name, offset, size)
