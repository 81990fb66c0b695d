"""box.sav: seats' names and squares' colours. Written by a computer, only read by the device."""

from companion.game.box import YELLOW, Box
from companion.game.seats import SEATS
from companion.store.record import DamagedError, Reader, require, seal

NAME = "box.sav"
_KIND = b"SB"


def encode(box: Box) -> bytes:
    parts = [name.encode() for name in box.names] + [box.squares]
    return seal(_KIND, b"".join(bytes((len(part),)) + part for part in parts))


def decode(data: bytes) -> Box:
    reader = Reader(_KIND, data)
    try:
        names = tuple(reader.counted().decode() for _ in SEATS)
    except UnicodeError:
        names = ()
    if not names:
        raise DamagedError
    squares = reader.counted()
    require(all(colour <= YELLOW for colour in squares))
    return Box(names, squares)
