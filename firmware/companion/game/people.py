"""The list of people. Games point at a person's `ident`, so a name can change in one place."""

import binascii

from micropython import const

from companion.game.cards import LINES
from companion.game.seats import GUEST, Player
from companion.game.table import Table

MOST_PEOPLE = const(100)  # those taken off the list included
LONGEST_NAME = const(16)
NAMES_PIECE = const(256)  # bytes. A full heap has no run free for all the names


class Person:
    """A copy of one entry. `People.put` writes it back."""

    def __init__(self, ident: int, name: str, lines: int = LINES, is_listed: bool = True) -> None:
        self.ident, self.name, self.lines = ident, name, lines
        self.is_listed = is_listed  # or else removed: no longer offered, but never forgotten


class People:
    """In a dictionary's order, and in columns, which load far quicker than an object each."""

    def __init__(self) -> None:
        self.idents_column: list[int] = []
        self.sizes_column: list[int] = []  # of their names, which are joined end to end
        self.names: list[bytes] = []  # and then cut into pieces
        self.lines_column: list[int] = []
        self.listed_column: list[int] = []
        self.merged: dict[int, int] = {}  # an ident that was given up, and whose it is now
        self.names_mark = 0  # as in `Table`: the flash may take one file and refuse the other

    def everyone(self) -> list[Person]:
        return [self._at(row) for row in range(len(self.idents_column))]

    def listed(self, skipped: int = 0, most: int = MOST_PEOPLE) -> list[Person]:
        rows = [row for row, is_listed in enumerate(self.listed_column) if is_listed]
        return [self._at(row) for row in rows[skipped : skipped + most]]

    def count_listed(self) -> int:
        return sum(self.listed_column)

    def is_full(self) -> bool:
        return len(self.idents_column) >= MOST_PEOPLE

    def get(self, ident: int) -> Person | None:
        ident = self.merged.get(ident, ident)
        return self._at(self.idents_column.index(ident)) if ident in self.idents_column else None

    def idents(self, ident: int) -> list[int]:
        """All under which that person has played, their own first."""
        ident = self.merged.get(ident, ident)
        return [ident] + sorted([old for old, new in self.merged.items() if new == ident])

    def named(self, name: str) -> Person | None:
        """Whatever the letter case. An earlier release may have stored both "élise" and "Élise"."""
        from companion.game.spelling import small

        twins = [person for person in self._alike(name)[1] if small(person.name) == small(name)]
        twins = [person for person in twins if person.name == name] or twins
        return twins[0] if twins else None

    def lookalike(self, name: str) -> Person | None:
        """Someone on the list whose name differs only by its accents."""
        found = [person for person in self._alike(name)[1] if person.is_listed]
        return found[0] if found else None

    def put(self, person: Person) -> None:
        """Someone new, or a change to someone."""
        old = self.get(person.ident)
        if old and old.name == person.name:
            row = self.idents_column.index(person.ident)
            self.lines_column[row], self.listed_column[row] = person.lines, int(person.is_listed)
            return
        if old:
            self._remove(person.ident)
        row, alike = self._alike(person.name)
        row += len([other for other in alike if other.name < person.name])
        name = person.name.encode()
        self._splice(row, 0, name)
        self.idents_column.insert(row, person.ident)
        self.sizes_column.insert(row, len(name))
        self.lines_column.insert(row, person.lines)
        self.listed_column.insert(row, int(person.is_listed))

    def welcome(self, name: str, ident: int) -> Person:
        """Puts whoever has that name on the list. Someone new gets `ident`, if it is free."""
        person = self.named(name)
        while person is None and self.get(ident):
            ident += 1
        person = person or Person(ident, name)
        person.is_listed = True
        self.put(person)
        return person

    def merge(self, person: Person, into: Person) -> None:
        for ident in self.idents(person.ident):
            self.merged[ident] = into.ident
        self._remove(person.ident)
        into.is_listed = into.is_listed or person.is_listed
        into.lines = into.lines if into.lines < LINES else person.lines
        self.put(into)

    def recall(self, players: list[Player], as_removed: bool) -> bool:
        """Adds the players whom a game knows and the list does not. True if there were any."""
        count = len(self.idents_column)
        for player in players:
            if player.person and player.name and not (self.get(player.person) or self.is_full()):
                self.put(Person(player.person, player.name, player.lines, not as_removed))
        return len(self.idents_column) > count

    def relabel(self, players: list[Player]) -> None:
        """Gives them the names of today."""
        for player in players:
            person = self.get(player.person) if player.person else None
            if person:
                player.person, player.name = person.ident, person.name

    def label(self, table: Table) -> None:
        """After any change to the list. A game keeps its lines; the next table follows the list."""
        self.relabel(table.game.sheet.players if table.game else [])
        seated = [GUEST]
        for chair in table.chairs:
            person = self.get(chair.person) if chair.person else None
            if person and person.ident not in seated:
                chair.person, chair.name, chair.lines = person.ident, person.name, person.lines
                seated.append(person.ident)
            elif chair.person:
                table.chairs[chair.seat] = Player(chair.seat)

    def _name(self, row: int) -> str:
        piece, start = divmod(sum(self.sizes_column[:row]), NAMES_PIECE)
        end = start + self.sizes_column[row]
        name = self.names[piece][start:end]
        if end > NAMES_PIECE:
            name += self.names[piece + 1][: end - NAMES_PIECE]
        try:
            return name.decode()
        except UnicodeError:  # checking them all on loading would need room for a second copy
            return "?"

    def _at(self, row: int) -> Person:
        is_listed = bool(self.listed_column[row])
        return Person(self.idents_column[row], self._name(row), self.lines_column[row], is_listed)

    def _splice(self, row: int, size: int, name: bytes) -> None:
        """In place of so many bytes, from where that row's name starts."""
        whole, start = bytearray().join(self.names), sum(self.sizes_column[:row])
        whole[start : start + size] = name
        starts = range(0, len(whole), NAMES_PIECE)
        self.names = [bytes(whole[at : at + NAMES_PIECE]) for at in starts]

    def _remove(self, ident: int) -> None:
        row = self.idents_column.index(ident)
        self._splice(row, self.sizes_column[row], b"")
        for column in (
            self.idents_column,
            self.sizes_column,
            self.lines_column,
            self.listed_column,
        ):
            del column[row]

    def _alike(self, name: str) -> tuple[int, list[Person]]:
        """Those who have that name but for case and accents, and the row where they start."""
        from companion.game.spelling import bare

        key, count = bare(name), len(self.idents_column)
        low, high = 0, count
        while low < high:  # a key is slow to make, so few are
            middle = (low + high) // 2
            low, high = (middle + 1, high) if bare(self._name(middle)) < key else (low, middle)
        while high < count and bare(self._name(high)) == key:
            high += 1
        return low, [self._at(row) for row in range(low, high)]


def ident_of(name: str, chance: int = 0) -> int:
    """With no `chance` it is the same on every device, as names in files and old releases need."""
    return (int(binascii.crc32(name.encode())) + chance) % 0x3FFF0000 + 1
