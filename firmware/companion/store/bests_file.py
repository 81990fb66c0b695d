"""bests.sav: each person's best score at practice. A guest's name is empty."""

from micropython import const

from companion.store.record import counted, seal
from companion.store.record_reader import unseal

NAME = "bests.sav"
_KIND = const(b"SM")


def encode(bests: dict[str, int]) -> bytes:
    entries = [bytes((bests[name],)) + counted(name.encode()) for name in sorted(bests)]
    return seal(_KIND, 1, b"".join(entries))


def decode(data: bytes) -> dict[str, int]:
    reader, bests = unseal(_KIND, 1, data)[1], {}
    while reader.left():
        best, size = reader.take(2)
        bests[reader.text(size)] = best
    return bests
