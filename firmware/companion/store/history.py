"""The history, as `game.history.History` describes it. A change rewrites a page and the totals."""

from micropython import const

from companion.game.history import Career, Record
from companion.game.sheet import Sheet
from companion.game.standings import standings
from companion.store import totals
from companion.store.pages import SLOTS, TOTALS, Pages, next_number
from companion.store.record import DamagedError, NewerError
from companion.store.shelf import Shelf
from companion.store.totals import Totals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from companion.store.result import Result

MOST_PAGES = const(200)  # of the 512 blocks of a 4 MB board
_PAGES_DROPPED = const(10)


class History:
    """It holds the totals once it has read them, so it is not kept from one command to the next."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self.pages = shelf, Pages(shelf)
        self._known: Totals | None = None

    def count(self) -> int:
        return sum(self._totals().counts)

    def results(self, skipped: int = 0) -> "Iterator[Result]":
        known = self._outline()
        for at in range(len(known.counts) - 1, -1, -1):
            if skipped < known.counts[at]:
                games = [one for one in self._read(known, known.first + at) if one.rounds]
                del games[max(0, len(games) - skipped) :]
                while games:  # so that no two pages are in memory at once
                    yield games.pop()
            skipped = max(0, skipped - known.counts[at])

    def find(self, number: int) -> "Result | None":
        known, page = self._outline(), number // SLOTS
        found = self._read(known, page) if page >= known.first else []
        found = [one for one in found if one.number == number]
        return found[0] if found else None

    def career(self, idents: list[int]) -> Career:
        whole = Career()
        for career in map(self._totals().career, idents):
            whole.count(career)
            whole.bests = sorted(whole.bests + career.bests, reverse=True)
        return whole

    def records(self) -> list[Record]:
        return self._totals().records()

    def have_met(self, one: list[int], other: list[int]) -> bool:
        from companion.store import chores

        have_played = self.career(one).games and self.career(other).games
        return bool(have_played) and chores.have_met(self.pages, one, other)

    def pack(self, sheet: Sheet, mark: int) -> bytes:
        from companion.store import result

        heading = (mark, sheet.level, sheet.length, len(sheet.rounds), sheet.day)
        found = standings(sheet, sheet.length, sheet.length - 1)
        return result.pack(heading, sheet.players, found, sheet)

    def end(self) -> int:
        return self._totals().last() * SLOTS

    def put(self, mark: int, number: int, packed: bytes) -> int:
        from companion.store.result import Result

        known = self._totals()
        if 0 < number < known.first * SLOTS:
            return number  # it was dropped, and its first result is in the totals for good
        page, games = known.last(), []
        for page in range(max(known.first, min(number // SLOTS, known.last())), known.last() + 1):
            games = self._read(self._totals(), page)
            for old in games:
                if old.mark == mark:
                    new = Result(old.number, packed)
                    return old.number if old.packed == packed or self._swap(games, old, new) else 0
        new = Result(next_number(page, games, packed), packed)
        if new.number // SLOTS != page:
            games = self._read(self._totals(), page + 1)
            if games:  # the totals did not know of it
                return self.put(mark, number, packed)
        return new.number if self._swap(games, None, new) else 0

    def delete(self, number: int) -> bool:
        games = self._read(self._totals(), number // SLOTS)
        return all(self._swap(games, old, None) for old in games if old.number == number)

    def is_short(self, was_refused: bool = False) -> bool:
        is_full = was_refused and self.oldest() > 0 and self._shelf.folder.is_full()
        return is_full or len(self._totals().counts) >= MOST_PAGES

    def oldest(self) -> int:
        return sum(self._totals().counts[:-1][:_PAGES_DROPPED])

    def drop_oldest(self) -> bool:
        from companion.store import chores

        known = self._totals()
        self._known = None
        return chores.drop(self.pages, min(known.first + _PAGES_DROPPED, known.last()))

    def _totals(self) -> Totals:
        if self._known is None:
            try:
                self._known = totals.decode(self._shelf.pieces(TOTALS) or [])
            except (DamagedError, NewerError, OSError):  # nothing is lost: the pages have it all
                self._known = self._recount() if self.pages.present() else Totals()
        return self._known

    def _recount(self) -> Totals:
        from companion.store import chores

        known = chores.recount(self.pages)
        self._keep(known)
        return known

    def _outline(self) -> Totals:
        """Only the games on each page. With a page, the rest would crowd the heap."""
        known, self._known = self._totals(), None
        known.forget_rows()
        return known

    def _read(self, known: Totals, page: int) -> "list[Result]":
        """A page that is not as the totals say, as when it was damaged, has them counted again."""
        games = self.pages.read(page)
        counted = sum(known.counts[page - known.first : page - known.first + 1])
        if counted != len([one for one in games if one.rounds]):
            self.pages.forget_totals()
            self._known = None
        return games

    def _swap(self, games: "list[Result]", old: "Result | None", new: "Result | None") -> bool:
        """One game for another on a page. Either may be none."""
        known, changed = self._totals(), new or old
        assert changed
        page = changed.number // SLOTS
        games = [one for one in games if one is not old] + ([new] if new else [])
        if not self.pages.write(page, sorted(games, key=lambda one: one.number)):
            self._keep(known)
            return False
        for game, times in ((old, -1), (new, 1)):
            if game:
                known.count(game, times)
        known.set_count(page, games)
        if known.needs_recount:
            self._known = None
        else:
            self._keep(known)
        return True

    def _keep(self, known: Totals) -> None:
        """If the flash refuses, they are counted again the next time."""
        self._shelf.folder.rewrite(TOTALS, totals.pieces(known))
