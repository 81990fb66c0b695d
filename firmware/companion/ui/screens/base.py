"""What every screen has in common. A screen turns a key into a command, and draws."""

from micropython import const

from companion.game import flow, outcomes
from companion.game.commands import playing
from companion.game.engine import Engine
from companion.ui import tunes
from companion.ui.canvas import WIDTH, Canvas
from companion.ui.font import BOLD, SMALL
from companion.ui.status import Status
from companion.ui.widgets import FOOTER_Y
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from companion.game.engine import Command

    Next: TypeAlias = "Screen | int | None"  # a screen to open, or one of these:

PACKAGE = "companion.ui.screens."
CLOSE = const(1)
CLOSE_ALL = const(2)
MENU = const(3)
HOME = const(4)
SET_UP = const(5)
SLEEP = const(6)
SELFTEST = const(7)


class Screen:
    """A key that a screen does not take is refused with a low note."""

    name = ""
    animated = False
    must_be_seen = False  # a key during its animation only ends it
    needs_usb = False
    patience_ms = 600_000  # left alone for so long, the device sleeps
    changes_at_ms = 0  # left alone for so long, the picture changes

    def __init__(self, engine: Engine, status: Status) -> None:
        self.engine, self.status = engine, status

    def press(self, key: str) -> "Next":
        if key == "ok":
            return self.on_ok()
        if key == "all":
            return self.on_all()
        if key == "back":
            return self.on_back()
        return MENU if key == "menu" else self.on_number(int(key) - 1)

    def on_number(self, number: int) -> "Next":
        """`number` is 0 to 3."""
        return self.refuse()

    def on_ok(self) -> "Next":
        return self.refuse()

    def on_all(self) -> "Next":
        return self.refuse()

    def on_back(self) -> "Next":
        return self.refuse()

    def do(self, command: "Command", *arguments: object) -> "Next":
        outcome = self.engine.do(command, *arguments)
        return self.refuse(outcome) if outcome >= outcomes.REFUSED else None

    def refuse(self, reason: int = 0) -> "Next":
        self.status.tune = tunes.REFUSED
        if reason == outcomes.TOO_FEW_PLAYERS:
            self.status.tell(say(word.TWO_OR_MORE))
        elif reason == outcomes.NO_STAR:
            self.status.tell(say(word.STAR_NEEDED))
        return None

    def seat_name(self, seat: int) -> str:
        return self.engine.box.names[seat] or say(word.SEATS + seat)

    def paint(self, canvas: Canvas) -> None:
        canvas.clear()
        self.draw(canvas)
        message = self.status.footer()
        if message:
            canvas.centred(message, FOOTER_Y, BOLD if BOLD.width(message) <= WIDTH else SMALL)
        else:
            left, right = self.hints()
            canvas.text(left, 0, FOOTER_Y)
            canvas.right(right, FOOTER_Y)

    def draw(self, canvas: Canvas) -> None:
        """Everything above the footer."""
        raise NotImplementedError

    def hints(self) -> tuple[str, str]:
        """The footer's left and right."""
        return say(word.BACK), ""

    def marked(self) -> int:
        """The seats that the screen singles out: those ticked, or the winners."""
        return 0


class Overlay(Screen):
    """A screen opened from the menu: RETOUR goes up, and MENU closes them all."""

    def on_back(self) -> "Next":
        return CLOSE


class Page(Overlay):
    """It only shows something."""

    def on_ok(self) -> "Next":
        return CLOSE


class GameScreen(Screen):
    """A step of a round: OK goes forward, and RETOUR goes back."""

    @property
    def game(self) -> flow.Game:
        return self.engine.playing()

    def on_ok(self) -> "Next":
        return self.do(playing.forward)

    def on_back(self) -> "Next":
        return self.do(playing.back)

    def round_label(self) -> str:
        return say(word.ROUND, self.game.round + 1, self.game.sheet.length)


def find(module: str, name: str) -> "Any":
    """Imports a screen only now."""
    return getattr(__import__(PACKAGE + module, None, None, (name,)), name)


def toggled(ticks: int, group: int) -> int:
    """Ticks the group, or clears it if it is all ticked."""
    return ticks & ~group if ticks & group == group else ticks | group
