"""The firmware as a board runs it: started by its main.py, and imported from real littlefs.

MicroPython's unix port only. The flash becomes the interpreter's own root, so all else must have
been imported before.
"""

import sys

import vfs

from similarius.virtual import loader
from similarius.virtual.littleflash import LittleFlash, Partition, cells
from similarius.virtual.rig import Rig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_host = vfs.VfsPosix()


class DeployedFlash(LittleFlash):
    def __init__(self, image_path: str | None = None) -> None:
        for _, place in vfs.mount():
            vfs.umount(place)
        sys.path[:] = ["", ".frozen", "/lib"]
        if image_path is None:
            super().__init__()
        else:
            with _host.open(image_path, "rb") as image:
                super().__init__(image)

    def mount(self, filesystem: "Any", place: str) -> None:
        super().mount(filesystem, place)
        vfs.mount(filesystem, place)

    def umount(self, place: str) -> None:
        super().umount(place)
        vfs.umount(place)

    def apply(self, changes: "list[list[str]]") -> None:
        """What a deploy does to the flash: `usb.rehearsal` lists it."""
        for action, *operands in changes:
            if action == "write":
                with self.open(operands[0], "wb") as file:
                    file.write(bytes.fromhex(operands[1]))
            elif action == "remount":
                filesystem = self.littlefs(Partition.current, progsize=int(operands[0]))
                self.umount("/")
                self.mount(filesystem, "/")
            else:
                getattr(self.mounted["/"], action)(*operands)

    def save_image(self, path: str) -> None:
        with _host.open(path, "wb") as image:
            image.write(cells)


class DeployedRig(Rig):
    def boot(self) -> "Any":
        loader.forget_firmware()
        scope: dict[str, Any] = {"__name__": "rig"}  # so main.py leaves the loop to us
        for script in ("boot.py", "main.py"):
            self.board.flash.stat(script)
            with self.board.flash.open(script) as file:
                source = file.read()
            exec(source, scope)
        return scope["runner"]

    def observe(self) -> "dict[str, Any]":
        flash: Any = self.board.flash
        with flash.by_the_tools():  # a snapshot may import its module
            return super().observe()
