"""`vfs`, on the board's flash."""

from similarius.virtual import board as _board


def VfsLfs2(  # noqa: N802
    block_dev: object,
    *,
    readsize: int = 32,
    progsize: int = 32,
    lookahead: int = 32,
    mtime: bool = True,
) -> object:
    return _board.enter().flash.littlefs(
        block_dev, readsize=readsize, progsize=progsize, lookahead=lookahead, mtime=mtime
    )


def mount(fsobj: object, mount_point: str) -> None:
    _board.enter().flash.mount(fsobj, mount_point)


def umount(mount_point: str) -> None:
    _board.enter().flash.umount(mount_point)
