"""Flash as a dictionary, for runtimes without littlefs. Like littlefs, it commits at close."""

import errno

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Clock(Protocol):
        """What a flash needs of its board."""

        def check_running(self) -> None: ...
        def spend(self, us: int) -> None: ...


ENOSPC = 28
_FILE = 0x8000


class OpenFile:
    def __init__(self, flash: "Flash", name: str, data: bytes) -> None:
        self._flash, self._name, self._data = flash, name, data
        self._at = 0
        self._written = False

    def __enter__(self) -> "OpenFile":
        return self

    def __exit__(self, *_: object) -> None:
        if self._written:
            self._flash.commit(self._name, self._data)

    def read(self, count: int = -1) -> bytes:
        data = self._data[self._at :] if count < 0 else self._data[self._at : self._at + count]
        self._at += len(data)
        return data

    def write(self, data: bytes) -> int:
        self._data = self._data[: self._at] + bytes(data) + self._data[self._at + len(data) :]
        self._at += len(data)
        self._written = True
        return len(data)


class Flash:
    """The calls that the firmware makes, on a flat directory, and the tools' way in and out."""

    opened = OpenFile

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.board: Clock | None = None  # None while the tools are at work: no time passes
        self.failure = 0  # an errno that every change raises
        self.version = 0  # goes up with every change
        self.erases = 0

    def open(self, name: str, mode: str = "r") -> "Any":
        if mode not in ("rb", "wb", "r+b"):
            raise NotImplementedError(mode)
        if mode == "wb":
            self.commit(name, self.files.get(name, b""))
        return self.opened(self, name, b"" if mode == "wb" else self._existing(name))

    def stat(self, name: str) -> tuple[int, ...]:
        return (_FILE, 0, 0, 0, 0, 0, len(self._existing(name)), 0, 0, 0)

    def statvfs(self, path: str) -> tuple[int, ...]:
        free = 0 if self.failure == ENOSPC else 510 - len(self.files)
        return (4096, 4096, 512, free, free, 0, 0, 0, 0, 255)

    def listdir(self) -> list[str]:
        return sorted(self.files)

    def rename(self, old: str, new: str) -> None:
        self.commit(new, self._existing(old))
        del self.files[old]

    def remove(self, name: str) -> None:
        self.commit(name, self._existing(name))
        del self.files[name]

    def commit(self, name: str, data: bytes) -> None:
        if self.board:
            self.board.check_running()
        if self.failure:
            raise OSError(self.failure, "flash")
        self.files[name] = data
        self.version += 1

    def mount(self) -> None:
        """Called at every start."""

    def put(self, files: dict[str, bytes]) -> None:
        """Places files from outside, in no time."""
        self.files.update(files)

    def dump(self) -> dict[str, bytes]:
        return dict(self.files)

    def _existing(self, name: str) -> bytes:
        if name not in self.files:
            raise OSError(errno.ENOENT, name)
        return self.files[name]
