"""Names and children's seats."""

from companion.game import cards
from companion.game.commands import people
from companion.game.seats import FIRST_FOUR
from companion.ui import labels
from companion.ui.canvas import SEAT_MARKS
from companion.ui.screens.base import CLOSE, CLOSE_ALL
from companion.ui.screens.lists import ListScreen
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next
    from companion.ui.screens.lists import Content, Item


def _lines_label(lines: int, otherwise: str) -> str:
    return say(word.CHILD_LINES, lines) if lines < cards.LINES else otherwise


class Seats(ListScreen):
    """Each seat is on its own key."""

    name = "names"

    def content(self) -> "Content":
        engine, game = self.engine, self.engine.game()
        seats = game.sheet.entrants() if game else engine.table.seats or FIRST_FOUR
        return say(word.NAMES_TITLE), [
            (labels.name(engine, seat), _lines_label(engine.table.party.lines[seat], ""))
            + (Seat, engine, self.status, seat)
            if seats >> seat & 1
            else ()
            for seat in range(8 if seats > FIRST_FOUR else 4)
        ]

    def on_ok(self) -> "Next":
        return CLOSE_ALL

    def hints(self) -> tuple[str, str]:
        return super().hints()[1] or say(word.BACK), say(word.FINISHED)


class Seat(ListScreen):
    name = "seat"

    def content(self) -> "Content":
        seat = self.about[0]
        lines = self.engine.table.party.lines[seat]
        following = 4 if lines == cards.LINES else lines + 1
        return f"{SEAT_MARKS[seat]} {labels.name(self.engine, seat)}", [
            (say(word.NEW_NAME), "", self.open, "spelling", "Spelling", "", seat),
            (say(word.PICK_NAME), "", Pick, self.engine, self.status, seat),
            (say(word.CHILD_SEAT), _lines_label(lines, say(word.NO_YES)), self._child, following),
            (say(word.EDIT_NAMES), "", Everyone, self.engine, self.status),
        ]

    def _child(self, lines: int) -> "Next":
        if lines < cards.LINES:
            self.status.tell(say(word.CHILD_EXPLAINED, lines))
        return self.do(people.set_child, self.about[0], lines)

    def on_ok(self) -> "Next":
        return CLOSE

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.FINISHED)


class Pick(ListScreen):
    name = "pick"

    def begin(self) -> None:
        self._people = sorted(people.people(self.engine))

    def content(self) -> "Content":
        order = (self.do_then, 2 * CLOSE, people.seat_person, self.about[0])
        items: list[Item] = [
            (name, _lines_label(lines, "")) + order + (name,) for name, lines in self._people
        ]
        return say(word.WHO_SITS_HERE), items + [(say(word.NO_NAME), "") + order + ("",)]


class Everyone(ListScreen):
    name = "people"

    def content(self) -> "Content":
        listed = sorted(people.people(self.engine))
        return say(word.EDIT_WHICH if listed else word.NO_NAMES), [
            (name, _lines_label(lines, ""), Person, self.engine, self.status, name)
            for name, lines in listed
        ]


class Person(ListScreen):
    name = "person"

    def content(self) -> "Content":
        name = self.about[0]
        removal = (word.REMOVE_NAME, 2 * CLOSE, people.remove_person, name)
        return name, [
            (say(word.RENAME), "", self.open, "spelling", "Spelling", name),
            (say(word.REMOVE_NAME), "", self.open, "notices", "Confirm") + removal,
        ]
