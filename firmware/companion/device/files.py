"""Files on flash, replaced all or nothing. A failing flash never raises on a write."""

import errno
import os

from micropython import const

from companion.device import retained

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

SELFTEST_FILE = "selftest.run"  # while it exists, the device starts in the self-test
# Apart from the code: littlefs reads a folder's whole log of changes to find anything in it.
FOLDER = const("saves/")
# And the history's many pages apart from the game. Every dozen saves, littlefs copies the game's
# neighbours to a fresh block, which among them would take most of a second.
PAGES_FOLDER = const("saves/games/")
PAGE_PREFIX = const("games_")
_LARGEST = const(16384)  # anything longer is not ours, and might not fit in memory
_PIECE = const(256)
_BLOCKS_TO_SPARE = const(4)
UNSAVED = const("unsaved:")


class Files:
    def __init__(self, between: "Callable[[], None]") -> None:
        self.between = between
        # Even when it exists: littlefs finishes an interrupted move only when asked to write.
        _make(FOLDER)
        # The last file written stays open, since finding it again takes longer than writing.
        self._last, self._length = "", 0
        self._file: Any = None
        self._in_the_way: set[str] = set()
        # What the flash refused waits in RTC memory, through faults and deep sleep.
        self.unsaved = {
            name[len(UNSAVED) :]: data
            for name, data in retained.load().items()
            if name.startswith(UNSAVED)
        }

    def names(self) -> list[str]:
        """Of the history's pages."""
        return list(_unless_missing(os.listdir, PAGES_FOLDER[:-1]) or ())

    def is_full(self) -> bool:
        try:
            return int(os.statvfs("/")[3]) < _BLOCKS_TO_SPARE
        except OSError:
            return False

    def read(self, name: str, offset: int = 0, size: int = _LARGEST) -> bytes | None:
        """At most `size` bytes. None if there is no such file; OSError if it cannot be read."""
        if name in self.unsaved:
            return self.unsaved[name][offset : offset + size]
        file = _unless_missing(open, _path(name), "rb")
        if file is None:
            return None
        with file:
            size = max(0, min(size, file.seek(0, 2) - offset))  # or `read` would allocate it all
            file.seek(offset)
            data: bytes = file.read(size)
        return data

    def pieces(self, name: str) -> list[bytes] | None:
        """As `read`, for a heap that may have no long run free."""
        if name in self.unsaved:
            return [self.unsaved[name]]
        file = _unless_missing(open, _path(name), "rb")
        if file is None:
            return None
        with file:
            size = min(_LARGEST, file.seek(0, 2))
            file.seek(0)
            return [file.read(min(_PIECE, size - at)) for at in range(0, size, _PIECE)]

    def size(self, name: str) -> int | None:
        """None if there is no such file; OSError if it cannot be found out."""
        if name in self.unsaved:
            return len(self.unsaved[name])
        found: Any = _unless_missing(os.stat, _path(name))
        return found[6] if found else None

    def exists(self, name: str) -> bool:
        try:
            return self.size(name) is not None
        except OSError:
            return False

    def remove(self, name: str) -> None:
        """Raises OSError if the file stays."""
        self._forget(name)
        _unless_missing(os.remove, _path(name))

    def write(self, name: str, data: bytes) -> None:
        """What the flash refuses stays in `unsaved`, and is read from there."""
        if not (self._write_over(name, data) or self.rewrite(name, (data,))):
            self.unsaved[name] = data
            retained.keep(UNSAVED + name, data)

    def rewrite(self, name: str, pieces: "Iterable[bytes]") -> bool:
        """If the flash fails, the old file stays whole, nothing waits, and this returns False."""
        path, length = _path(name), 0
        self._close()
        try:
            if name.startswith(PAGE_PREFIX):
                _make(PAGES_FOLDER)
            if name in self._in_the_way:
                self._move_aside(name)
            with open(path + ".new", "wb") as file:
                for piece in pieces:
                    _put(file, piece)
                    self.between()
                    length += len(piece)
            os.rename(path + ".new", path)
        except OSError:
            return False
        self._forget(name)
        self._last, self._length = name, length
        return True

    def retry(self) -> None:
        for name in sorted(self.unsaved):
            self.write(name, self.unsaved[name])

    def set_aside(self, name: str) -> None:
        """Keeps a file under another name. Until that works, nothing is written over it."""
        self._forget(name)
        try:
            self._move_aside(name)
        except OSError:
            self._in_the_way.add(name)

    def _write_over(self, name: str, data: bytes) -> bool:
        """littlefs commits at a flush, so one write over the whole file is atomic.

        Only a file of our own making: one that `restore` wrote may own a block, and need erases.
        """
        if name != self._last or len(data) < self._length:
            return False
        try:
            file = self._file = self._file or open(_path(name), "r+b")
            file.seek(0)
            _put(file, data)
            file.flush()
        except OSError:
            self._close()
            return False
        self._length = len(data)
        return True

    def _close(self) -> None:
        file, self._file, self._last = self._file, None, ""
        try:
            if file:
                file.close()
        except OSError:  # it holds a write that the flash has refused already
            pass

    def _forget(self, name: str) -> None:
        if name == self._last:
            self._close()
        if self.unsaved.pop(name, None) is not None:
            retained.keep(UNSAVED + name, None)

    def _move_aside(self, name: str) -> None:
        number = 1
        while self.size(f"{name}.aside{number}") is not None:
            number += 1
        _unless_missing(os.rename, _path(name), _path(f"{name}.aside{number}"))
        self._in_the_way.discard(name)


def _path(name: str) -> str:
    return (PAGES_FOLDER if name.startswith(PAGE_PREFIX) else FOLDER) + name


def _make(folder: str) -> None:
    try:
        os.mkdir(folder[:-1])
    except OSError:  # it is there already, or else the next write fails too
        pass


def _unless_missing(call: "Any", *arguments: str) -> "Any":
    try:
        return call(*arguments)
    except OSError as error:
        if error.errno != errno.ENOENT:
            raise
    return None


def _put(file: "Any", data: bytes) -> None:
    if file.write(data) != len(data):
        raise OSError(errno.EIO)
