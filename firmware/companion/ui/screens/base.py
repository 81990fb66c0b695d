"""What every screen has in common."""

from companion.game import flow
from companion.ui import tunes
from companion.ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.interface import Interface

SEAT_KEYS = ("1", "2", "3", "4")
REMINDER_MS = 40_000  # how long the drawing screen explains how to hide the cards
TRAVEL_MS = 800  # the pions' way along the Sentier


class Screen:
    """A key that a screen does not take is refused with a low note."""

    name = ""
    animated = False
    must_be_seen = False  # a key during its animation only ends it
    needs_usb = False

    def __init__(self, ui: "Interface") -> None:
        self.ui = ui

    def press(self, key: str) -> None:
        if key in SEAT_KEYS:
            self.on_number(SEAT_KEYS.index(key))
        elif key == "ok":
            self.on_ok()
        elif key == "all":
            self.on_all()
        elif key == "back":
            self.on_back()
        else:
            self.on_menu()

    def on_number(self, number: int) -> None:
        """`number` is 0 to 3."""
        self.ui.refuse()

    def on_ok(self) -> None:
        self.ui.refuse()

    def on_all(self) -> None:
        self.ui.refuse()

    def on_back(self) -> None:
        self.ui.refuse()

    def on_menu(self) -> None:
        from companion.ui.screens.menus import main_menu

        self.ui.open(main_menu(self.ui))

    def draw(self, canvas: Canvas) -> None:
        """Everything above the footer."""
        raise NotImplementedError

    def hints(self) -> tuple[str, str]:
        """The footer's left and right."""
        return self.ui.words.BACK, ""

    def marked(self) -> int:
        """The seats that the screen singles out: those ticked, or the winners."""
        return 0


class Overlay(Screen):
    """A screen opened from the menu: RETOUR goes up, and MENU closes them all."""

    def on_back(self) -> None:
        self.ui.close()

    def on_menu(self) -> None:
        overlays = self.ui.overlays
        while overlays and isinstance(overlays[-1], Overlay):
            overlays.pop()


class GameScreen(Screen):
    """A step of a round: OK goes forward, and RETOUR goes back."""

    @property
    def game(self) -> flow.Game:
        game = self.ui.table.game
        assert game is not None
        return game

    def on_ok(self) -> None:
        self.game.forward(self.ui.settings)

    def on_back(self) -> None:
        if not self.game.back():
            self.ui.refuse()

    def is_seated(self, seat: int) -> bool:
        """Refuses the key of an empty seat."""
        seated = bool(self.game.this_round().seats >> seat & 1)
        if not seated:
            self.ui.refuse()
        return seated

    def round_label(self) -> str:
        return self.ui.words.ROUND.format(self.game.round + 1, self.game.sheet.length)


def toggled(ui: "Interface", ticks: int, group: int) -> int:
    """Ticks the group, or clears it if it is all ticked."""
    clearing = ticks & group == group
    ui.tune = tunes.UNTICK if clearing else tunes.TICK
    return ticks & ~group if clearing else ticks | group
