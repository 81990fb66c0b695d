"""The ways in to the cousins: playing with them, and practising."""

from companion.game.commands import preferences
from companion.ui.screens.lists import ListScreen
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next
    from companion.ui.screens.lists import Content


class Cousins(ListScreen):
    name = "cousins"

    def content(self) -> "Content":
        chosen = self.engine.settings.cousins
        return say(word.PERSONNAGES), [
            (say(word.CARDS_OF), "✓" * (not chosen), self._choose, False),
            (say(word.CARDS_OF + 1), "✓" * chosen, self._choose, True),
            (say(word.PRACTISE), "", self.open, "cousin_menu", "Practisers"),
        ]

    def _choose(self, cousins: bool) -> "Next":
        self.status.tell(say(word.CARDS_CHOSEN + cousins), 4000)
        return self.do(preferences.set_setting, "cousins", cousins)


class Practisers(ListScreen):
    name = "practisers"

    def content(self) -> "Content":
        load = self.engine.load
        bests = load("bests") or {}
        names = [""] + [name for name, _ in load("people") or ()]
        return say(word.WHO_PRACTISES), [
            (
                name or say(word.GUEST),
                f"♛ {bests[name]}" if name in bests else "",
                self._start,
                name,
            )
            for name in names
        ]

    def _start(self, name: str) -> "Next":
        from companion.cousins import practice

        return self.act(practice.start, name)
