"""Each person's page."""

from companion.game.engine import Engine
from companion.game.people import Person
from companion.modules import Mark
from companion.ui import names, widgets
from companion.ui.art import pictures
from companion.ui.canvas import Canvas
from companion.ui.font import SMALL
from companion.ui.screens.base import Page
from companion.ui.screens.directory import Directory
from companion.ui.status import Status
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next


class Careers(Directory):
    name = "careers"
    title = word.HISTORY_PAGES + 2

    def aside(self, person: Person) -> str:
        return ""

    def choose(self, person: Person) -> "Next":
        return Career(self.engine, self.status, person.name, self.people.idents(person.ident))


class Career(Page):
    name = "career"

    def __init__(self, engine: Engine, status: Status, name: str, idents: list[int]) -> None:
        super().__init__(engine, status)
        self._name = names.drawable(name)
        with Mark():
            self._career = engine.history().career(idents)

    def draw(self, canvas: Canvas) -> None:
        career = self._career
        widgets.title(canvas, self._name, say(word.BEST_SCORE, career.best()))
        games = say(word.GAME_COUNT + (career.games > 1), career.games)
        canvas.text(f"{games}, {say(word.WIN_COUNT + (career.wins > 1), career.wins)}", 0, 11)
        canvas.text(say(word.SUCCESS), 0, 22)
        for line, tried in enumerate(career.tried):
            middle = 10 + 18 * line
            canvas.picture(pictures.ICONS[line], middle - 5, 34, say(word.FEATURES + line))
            share = str((200 * career.right[line] + tried) // (2 * tried)) if tried else "-"
            canvas.centred(share, 44, SMALL, middle)
