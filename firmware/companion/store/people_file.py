"""people.sav: everyone who was ever named, and who was merged into whom."""

import struct

from micropython import const

from companion.game.people import NAMES_PIECE, People, Person, ident_of
from companion.store.record import sealed
from companion.store.record_reader import Reader, checked_lines, require, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.store.record import Stored

NAME = "people.sav"
_KIND = const(b"SP")
_VERSION = const(2)
_HEADING = const("<IHB")


def encode(people: People) -> bytes:
    count, merged = len(people.idents_column), people.merged
    pieces = [struct.pack(_HEADING, people.names_mark, len(merged), count)]
    pieces += [struct.pack("<II", old, merged[old]) for old in sorted(merged)]
    pieces += [struct.pack(f"<{count}I", *people.idents_column)]
    pieces += [bytes(people.lines_column + people.listed_column + people.sizes_column)]
    return b"".join(sealed(_KIND, _VERSION, pieces + people.names))


def decode(data: "Stored") -> People:
    version, reader = unseal(_KIND, _VERSION, data)
    if version == 1:
        return _by_name(reader)
    people = People()
    people.names_mark, merged, count = reader.numbers(_HEADING)
    for _ in range(merged):
        old, new = reader.numbers("<II")
        people.merged[old] = new
    people.idents_column = list(reader.numbers(f"<{count}I"))
    people.lines_column, people.listed_column = list(reader.take(count)), list(reader.take(count))
    people.sizes_column = list(reader.take(count))
    lefts = range(sum(people.sizes_column), 0, -NAMES_PIECE)
    people.names = [reader.take(min(NAMES_PIECE, left)) for left in lefts]
    require(all(people.idents_column) and all(people.sizes_column))
    require(set(people.listed_column) <= {0, 1})
    for lines in set(people.lines_column):
        checked_lines(lines)
    return people


def _by_name(reader: Reader) -> People:
    people = People()
    while reader.left():
        lines, size = reader.take(2)
        name = reader.text(size)
        require(name and "\n" not in name)
        people.put(Person(ident_of(name), name, checked_lines(lines)))
    return people
