"""Where a board keeps its data: in a folder, or in the root, as the first release did."""

from similarius.usb import archive
from similarius.usb.storage import SCRATCH, Storage

FOLDER = "saves"


def paths(storage: Storage) -> dict[str, str]:
    """By the name that each data file has, or will have once it is in the folder.

    A deploy empties the root, so a file there is newer than its namesake, which becomes an aside.
    """
    top_files, top_folders = storage.listing()
    inside = storage.listing(FOLDER)[0] if FOLDER in top_folders else []
    found = {name: path for path in inside if archive.is_data(name := path.rpartition("/")[2])}
    for name in filter(archive.is_data, top_files):
        if name in found and name != "faults.log":
            found[aside_name(name, [*found, *top_files])] = found[name]
        found[name] = name
    return found


def gather(storage: Storage) -> None:
    """Moves the data into the folder. Each move is atomic, so a cut loses nothing."""
    storage.make_folder(FOLDER)
    moves = {path: f"{FOLDER}/{name}" for name, path in paths(storage).items()}
    for path in sorted(moves, key=lambda path: "/" not in path):  # namesakes make way first
        if path != moves[path]:
            storage.rename(path, moves[path])
    for path in storage.listing()[0]:
        if path.endswith(SCRATCH) and archive.is_data(path.removesuffix(SCRATCH)):
            storage.remove(path)


def is_gathered(storage: Storage) -> bool:
    files, folders = storage.listing()
    return FOLDER in folders and not any(map(archive.is_data, files))


def aside_name(name: str, taken: list[str]) -> str:
    numbered = (f"{name.partition('.aside')[0]}.aside{n}" for n in range(1, len(taken) + 2))
    return next(other for other in numbered if other not in taken)
