"""Real littlefs with the ESP32's parameters, on a NOR flash that takes time.

MicroPython's unix port only.
"""

import errno

import vfs

from similarius.virtual import assumptions
from similarius.virtual.errors import Violation
from similarius.virtual.flash import Flash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BLOCKS = 512
BLOCK_SIZE = 4096
_ERASED = b"\xff" * BLOCK_SIZE
_BLOCK_COUNT, _BLOCK_SIZE, _BLOCK_ERASE = 4, 5, 6


class LittleFlash(Flash):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: dict[int, bytearray] = {}  # the others are blank
        self.erase_us = assumptions.ERASE_US
        self.read_us = assumptions.READ_US
        vfs.VfsLfs2.mkfs(self)  # type: ignore[call-overload,unused-ignore]
        self.mount()

    def mount(self) -> None:
        board, self.board = self.board, None
        self._fs: Any = vfs.VfsLfs2(self)  # type: ignore[call-overload,unused-ignore]
        self.board = board

    def open(self, name: str, mode: str = "r") -> "Any":
        return self._fs.open(name, mode)

    def stat(self, name: str) -> "Any":
        return self._fs.stat(name)

    def statvfs(self, path: str) -> "Any":
        return self._fs.statvfs(path)

    def listdir(self) -> list[str]:
        return [entry[0] for entry in self._fs.ilistdir("")]

    def rename(self, old: str, new: str) -> None:
        self._fs.rename(old, new)

    def remove(self, name: str) -> None:
        self._fs.remove(name)

    def put(self, files: dict[str, bytes]) -> None:
        board, self.board = self.board, None
        for name, data in files.items():
            with self.open(name, "wb") as file:
                file.write(data)
        self.board = board

    def dump(self) -> dict[str, bytes]:
        board, self.board = self.board, None
        files = {}
        for name in self.listdir():
            with self.open(name, "rb") as file:
                files[name] = file.read()
        self.board = board
        return files

    # The block device that littlefs calls.

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        buffer[:] = memoryview(self.blocks.get(block, _ERASED))[offset : offset + len(buffer)]
        if self.board:
            self.board.spend(self.read_us)

    def writeblocks(self, block: int, buffer: bytes, offset: int = 0) -> int:
        if self.board and self.failure:
            return -errno.EIO
        cells, end = self._cells(block), offset + len(buffer)
        if cells[offset:end] != _ERASED[offset:end]:
            raise Violation("flash programmed twice without an erase")
        self.operate(block, offset, bytes(buffer), assumptions.PROGRAM_US)
        return 0

    def ioctl(self, request: int, block: int) -> int:
        if request == _BLOCK_ERASE:
            if self.board and self.failure:
                return -errno.EIO
            self.erases += self.board is not None
            self.operate(block, 0, _ERASED, self.erase_us)
        return {_BLOCK_COUNT: BLOCKS, _BLOCK_SIZE: BLOCK_SIZE}.get(request, 0)

    def _cells(self, block: int) -> bytearray:
        if block not in self.blocks:
            self.blocks[block] = bytearray(_ERASED)
        return self.blocks[block]

    def operate(self, block: int, offset: int, data: bytes, time_us: int) -> None:
        """One program or erase: the moments at which a power cut matters."""
        if self.board:
            self.board.spend(time_us)
            self.version += 1
        self._cells(block)[offset : offset + len(data)] = data
