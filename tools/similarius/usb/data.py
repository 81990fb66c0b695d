"""A board's games, settings and owner's data, as a whole."""

from similarius.usb import archive, say
from similarius.usb.link import BoardError, Link
from similarius.usb.storage import Storage


def collect(link: Link, storage: Storage) -> dict[str, bytes]:
    """What the device would load at its next start, and what it has set aside."""
    found = {name: storage.read(name) for name in storage.listing()[0] if archive.is_data(name)}
    found |= {name: data for name, data in _waiting(link).items() if archive.is_data(name)}
    for name in [name for name, data in found.items() if archive.is_damaged(name, data)]:
        numbered = (f"{name}.aside{number}" for number in range(1, len(found) + 1))
        aside = next(other for other in numbered if other not in found)
        found[aside] = found.pop(name)
        say(f"The board's {name} is damaged. The backup keeps it as {aside}.")
    return found


def replace(link: Link, storage: Storage, files: dict[str, bytes]) -> None:
    """Nothing changes until every file has arrived whole."""
    for name, data in files.items():
        storage.prepare(name, data)
    link.run("import machine\nmachine.RTC().memory(b'')")  # or what waits there would win
    for name in files:
        storage.commit(name)
    for name in storage.listing()[0]:
        if archive.is_data(name) and name.endswith(".sav") and name not in files:
            storage.remove(name)


def _waiting(link: Link) -> dict[str, bytes]:
    """Saves that the flash refused wait in RTC memory."""
    try:
        link.run("from companion.device.files import Files")
    except BoardError:  # no firmware, so nothing waits
        return {}
    return dict(link.value("Files(lambda: None).unsaved"))
