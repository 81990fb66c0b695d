"""What every screen has in common. A screen turns a key into a command, and draws."""

from micropython import const

from companion import tunes
from companion.game import outcomes
from companion.game.engine import Engine
from companion.ui.canvas import WIDTH, Canvas
from companion.ui.font import BOLD, SMALL
from companion.ui.status import Status
from companion.ui.widgets import FOOTER_Y
from companion.words import say, say_once, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from companion.game.engine import Command

    # A screen to open, a door to another place, or one of the numbers below.
    Next: TypeAlias = "Screen | Door | int | None"
    Door: TypeAlias = Callable[[], Next]  # called once the code of the place left has been let go

CLOSE = const(-1)  # and -2 closes two
CLOSE_ALL = const(-99)
MENU = const(1)
HOME = const(2)
SET_UP = const(3)
SLEEP = const(4)
SELFTEST = const(5)
_REFUSAL_MS = const(4000)


class Screen:
    """A key that a screen does not take is refused, with a low note and a reason."""

    name = ""
    first = 0  # the seat above key 1
    page = 0
    is_menu = False  # MENU closes it, with those under it
    four_from_ahead = 0  # that seat, when RETOUR leads here
    frame_ms = 0  # how long each picture of its animation lasts
    must_be_seen = False  # a key during its animation only ends it
    needs_usb = False
    patience_ms = 600_000  # left alone for so long, the device sleeps
    changes_at_ms = 0  # left alone for so long, the picture changes

    def __init__(self, engine: Engine, status: Status) -> None:
        self.engine, self.status = engine, status
        self.begin()

    def begin(self) -> None:
        """For a screen that needs nothing else to be opened."""

    def press(self, key: str) -> "Next":
        if key == "ok":
            return self.on_ok()
        if key == "all":
            return self.on_all()
        if key == "back":
            return self.on_back()
        return MENU if key == "menu" else self.on_number(self.first + int(key) - 1)

    def on_frame(self, frames_left: int) -> None:
        """Its animation has moved on."""

    def stage(self) -> object:
        """It changes when the keys take another meaning, on the same screen."""
        return self.first

    def expects_repeat(self, key: str) -> bool:
        """The key that opened this stage may well come again at once, and then confirms nothing."""
        return False

    def on_number(self, number: int) -> "Next":
        """`number` counts from 0, or from `first`."""
        return self.refuse()

    def on_ok(self) -> "Next":
        return self.refuse()

    def on_all(self) -> "Next":
        return self.refuse()

    def on_back(self) -> "Next":
        return self.refuse()

    def do(self, command: "Command", *arguments: object) -> "Next":
        return self.do_then(None, command, *arguments)

    def do_then(self, then: "Next", command: "Command", *arguments: object) -> "Next":
        outcome = self.engine.do(command, *arguments)
        return self.refuse(outcome) if outcome >= outcomes.REFUSED else then

    def refuse(self, reason: int = outcomes.NOT_NOW) -> "Next":
        return self.explain(word.WHY_NOT_NOW + reason - outcomes.REFUSED)

    def explain(self, key: int) -> "Next":
        self.status.tune = tunes.REFUSED
        self.status.tell(say_once(key), _REFUSAL_MS)
        return None

    def paint(self, canvas: Canvas) -> None:
        canvas.clear()
        self.draw(canvas)
        self.paint_footer(canvas)

    def paint_footer(self, canvas: Canvas) -> None:
        """A message takes the hints' place. One of two lines covers the row above it too."""
        above, _, message = self.status.footer().rpartition("\n")
        if above:
            canvas.cover(FOOTER_Y - 12)
            _shout(canvas, above, FOOTER_Y - 10)
        if not message:
            left, right = self.hints()
            canvas.text(left, 0, FOOTER_Y)
            canvas.right(right, FOOTER_Y)
        elif above:
            canvas.centred(SMALL.fit(message, WIDTH), FOOTER_Y)
        else:
            _shout(canvas, message, FOOTER_Y)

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

    is_menu = True

    def on_back(self) -> "Next":
        return CLOSE


class Page(Overlay):
    """It only shows something."""

    def on_ok(self) -> "Next":
        return CLOSE


def _shout(canvas: Canvas, text: str, y: int) -> None:
    width = BOLD.width(text)
    if width <= WIDTH:
        canvas.text(text, WIDTH // 2 - width // 2, y, BOLD)
    else:
        canvas.centred(SMALL.fit(text, WIDTH), y)
