"""people.sav: each name, with the lines that it is judged on."""

from micropython import const

from companion.game.cards import LINES
from companion.game.seats import CHILD_LINES
from companion.store.record import counted, seal
from companion.store.record_reader import require, unseal

NAME = "people.sav"
_KIND = const(b"SP")


def encode(people: list[tuple[str, int]]) -> bytes:
    payload = b"".join([bytes((lines,)) + counted(name.encode()) for name, lines in people])
    return seal(_KIND, 1, payload)


def decode(data: bytes) -> list[tuple[str, int]]:
    reader, people = unseal(_KIND, 1, data)[1], []
    while reader.left():
        lines, size = reader.take(2)
        name = reader.text(size)
        require(name and "\n" not in name and (lines == LINES or lines in CHILD_LINES))
        people.append((name, lines))
    return people
