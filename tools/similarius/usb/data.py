"""A board's games, settings and owner's data, as a whole."""

from companion.device.files import UNSAVED
from similarius.usb import archive, saves, say
from similarius.usb.link import BoardError, Link
from similarius.usb.storage import Storage


def collect(link: Link, storage: Storage) -> dict[str, bytes]:
    """What the device would load at its next start, and what it has set aside."""
    found = {name: storage.read(path) for name, path in saves.paths(storage).items()}
    found |= {name: data for name, data in _waiting(link).items() if archive.is_data(name)}
    for name in [name for name, data in found.items() if archive.is_damaged(name, data)]:
        aside = saves.aside_name(name, list(found))
        found[aside] = found.pop(name)
        say(f"The board's {name} is damaged. The backup keeps it as {aside}.")
    return found


def replace(link: Link, storage: Storage, files: dict[str, bytes]) -> None:
    """Nothing changes until every file has arrived whole."""
    folder = ""  # where the first release looks, and where the next deploy will
    if saves.FOLDER in storage.listing()[1]:
        saves.gather(storage)
        folder = saves.FOLDER + "/"
    for name, data in files.items():
        storage.prepare(folder + name, data)
    link.run("import machine\nmachine.RTC().memory(b'')")  # or what waits there would win
    for name in files:
        storage.commit(folder + name)
    for name, path in saves.paths(storage).items():
        if name.endswith(".sav") and name not in files:
            storage.remove(path)


def _waiting(link: Link) -> dict[str, bytes]:
    """Saves that the flash refused wait in RTC memory."""
    try:
        link.run("from companion.device import retained")
    except BoardError:  # no firmware, so nothing waits
        return {}
    kept = link.value("retained.load()").items()
    return {name.removeprefix(UNSAVED): data for name, data in kept if name.startswith(UNSAVED)}
