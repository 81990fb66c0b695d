"""Makes a board's code equal to ours, and touches nothing else."""

from dataclasses import dataclass

from rich.console import Console
from rich.progress import Progress

from similarius import bytecode
from similarius.paths import FIRMWARE
from similarius.usb import say
from similarius.usb.storage import Storage

PACKAGE = "companion"
_ENTRY = "main.py"


@dataclass
class Changes:
    copied: int
    removed: int
    unchanged: int


def firmware_files() -> dict[str, bytes]:
    return bytecode.compile_tree(FIRMWARE, PACKAGE) | {_ENTRY: (FIRMWARE / _ENTRY).read_bytes()}


def synchronise(storage: Storage, wanted: dict[str, bytes]) -> Changes:
    """`wanted` is the firmware, and any other files to put beside it."""
    top_files, top_folders = storage.listing()
    code, folders = storage.tree(PACKAGE) if PACKAGE in top_folders else ([], [])
    present = {*top_files, *code}
    changed = [
        path for path in wanted if path not in present or not storage.holds(path, wanted[path])
    ]
    stale = [path for path in code if path not in wanted]
    # With no main.py, an interrupted deploy never runs a mix of two releases on the saves.
    if changed or stale:
        if _ENTRY in present and PACKAGE not in top_folders:
            _keep_foreign_entry(storage, top_files)
        elif _ENTRY in present:
            storage.remove(_ENTRY)
        for path in stale:
            storage.remove(path)
        order = sorted({*changed, _ENTRY}, key=lambda path: (path == _ENTRY, "/" in path, path))
        _copy(storage, {path: wanted[path] for path in order})
    for folder in folders:
        if not any(path.startswith(folder + "/") for path in wanted):
            storage.remove_folder(folder)
    return Changes(len(changed), len(stale), len(wanted) - len(changed))


def _keep_foreign_entry(storage: Storage, taken: list[str]) -> None:
    names = (f"{_ENTRY}.aside{number}" for number in range(1, len(taken) + 1))
    name = next(name for name in names if name not in taken)
    storage.rename(_ENTRY, name)
    say(f"The board had another project's {_ENTRY}. It is kept there as {name}.")


def _copy(storage: Storage, files: dict[str, bytes]) -> None:
    with Progress(console=Console(stderr=True), redirect_stdout=False) as progress:
        bar = progress.add_task("Copying", total=sum(map(len, files.values())))
        before = 0

        def sent(count: int) -> None:
            progress.update(bar, completed=before + count)

        for path, data in files.items():
            storage.write(path, data, sent)
            before += len(data)
