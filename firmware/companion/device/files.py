"""Whole files on flash, replaced all or nothing. A failing flash never raises on a write."""

import errno
import os

from micropython import const

from companion.device import retained

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SELFTEST_FILE = "selftest.run"  # while it exists, the device starts in the self-test
_LARGEST = const(16384)  # anything longer is not ours, and might not fit in memory
_UNSAVED = "unsaved:"


class Files:
    def __init__(self, between: "Callable[[], None]") -> None:
        self._between = between  # an erase freezes the chip, so buttons are polled around each call
        self._on_flash: dict[str, int] = {}  # sizes
        self._in_the_way: set[str] = set()
        # What the flash refused waits in RTC memory, through faults and deep sleep.
        self.unsaved = {
            name[len(_UNSAVED) :]: data
            for name, data in retained.load().items()
            if name.startswith(_UNSAVED)
        }

    def read(self, name: str) -> bytes | None:
        """None if there is no such file. Raises OSError if there is one that cannot be read."""
        if name in self.unsaved:
            return self.unsaved[name]
        size = _size(name)
        if size is None:
            return None
        with open(name, "rb") as file:
            data: bytes = file.read(min(size, _LARGEST))
        self._on_flash[name] = size
        self._between()
        return data

    def exists(self, name: str) -> bool:
        try:
            return name in self.unsaved or _size(name) is not None
        except OSError:
            return False

    def remove(self, name: str) -> None:
        """Raises OSError if the file stays."""
        self._forget_unsaved(name)
        self._on_flash.pop(name, None)
        if _size(name) is not None:
            os.remove(name)

    def write(self, name: str, data: bytes) -> None:
        try:
            if name in self._in_the_way:
                self._move_aside(name)
            self._replace(name, data)
        except OSError:
            self._on_flash.pop(name, None)
            self.unsaved[name] = data
            retained.keep(_UNSAVED + name, data)
        else:
            self._on_flash[name] = len(data)
            self._forget_unsaved(name)
        self._between()

    def retry(self) -> None:
        for name in sorted(self.unsaved):
            self.write(name, self.unsaved[name])

    def set_aside(self, name: str) -> None:
        """Keeps a file under another name. Until that works, nothing is written over it."""
        self._forget_unsaved(name)
        self._on_flash.pop(name, None)
        try:
            self._move_aside(name)
        except OSError:
            self._in_the_way.add(name)

    def _forget_unsaved(self, name: str) -> None:
        if self.unsaved.pop(name, None) is not None:
            retained.keep(_UNSAVED + name, None)

    def _move_aside(self, name: str) -> None:
        if _size(name) is not None:
            number = 1
            while _size(f"{name}.aside{number}") is not None:
                number += 1
            os.rename(name, f"{name}.aside{number}")
        self._in_the_way.discard(name)

    def _replace(self, name: str, data: bytes) -> None:
        # littlefs commits at close, so one write of the same size is atomic, and the cheapest.
        in_place = self._on_flash.get(name) == len(data)
        self._between()
        with open(name if in_place else name + ".new", "r+b" if in_place else "wb") as file:
            self._between()
            if file.write(data) != len(data):
                raise OSError(errno.EIO)
            self._between()
        if not in_place:
            self._between()
            os.rename(name + ".new", name)


def _size(name: str) -> int | None:
    try:
        return os.stat(name)[6]
    except OSError as error:
        if error.errno == errno.ENOENT:
            return None
        raise
