"""practice.sav: the latest practice, as the arguments of `cousins.practice.Practice`."""

import struct

from micropython import const

from companion.store.record import counted, seal
from companion.store.record_reader import require, unseal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Saved = tuple[str, int, int, int, int, bytes, bytes]

NAME = "practice.sav"
_KIND = const(b"SE")
_HEADER = const("<IBBI")


def encode(saved: "Saved") -> bytes:
    texts = counted(saved[0].encode()) + counted(saved[5]) + counted(saved[6])
    return seal(_KIND, 1, struct.pack(_HEADER, *saved[1:5]) + texts, True)


def decode(data: bytes) -> "Saved":
    reader = unseal(_KIND, 1, data)[1]
    seed, best, step, ms_left = reader.numbers(_HEADER)
    name, rights, entry = reader.text(reader.take(1)[0]), reader.counted(), reader.counted()
    checked = 7 <= step <= 8  # at a verdict, or over
    require(seed <= 0x3FFFFFFF and step <= 10 and ms_left <= 180_000)
    require(0 <= len(rights) - checked < 5 and max(rights + b"\0") <= 7)
    require((7 if checked else step * (step < 7)) <= len(entry) <= 7 and max(entry + b"\0") < 6)
    return name, seed, best, step, ms_left, rights, entry
