"""Everything on the table: the game being played, and the next one being set up."""

from micropython import const

from companion.game import steps
from companion.game.cards import ROUNDS
from companion.game.flow import Game
from companion.game.seats import FIRST_FOUR, Party

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.faces import FaceGame

# Where the set-up stands. Saved games hold these numbers.
PLAYING = const(0)
CHOOSING_PLAYERS = const(1)
CHOOSING_LEVEL = const(2)


class Table:
    def __init__(self) -> None:
        self.setup = CHOOSING_PLAYERS
        self.seats = FIRST_FOUR
        self.level = 0
        self.length = ROUNDS
        self.party = Party()  # while a scored game is played, the very one of its sheet
        self.serial = 0
        self.game: Game | None = None
        self.faces: FaceGame | None = None

    def in_progress(self) -> bool:
        if self.faces:
            return not self.faces.is_over()
        return self.game is not None and self.game.step != steps.PODIUM

    def resume(self) -> None:
        """Back to the game, forgetting whatever was chosen for another."""
        self.setup = PLAYING
        if self.game:
            sheet = self.game.sheet
            self.seats, self.level = sheet.rounds[-1].seats, sheet.level
            self.length, self.party = len(sheet.rounds), sheet.party
        elif self.faces:
            self.seats, self.level = self.faces.seats, self.faces.level
