"""Everything on the table: the game being played, and the next one being set up."""

from micropython import const

from companion.game.cards import BLANK_CARD, FACE_GAME, ROUNDS
from companion.game.flow import PODIUM, Game
from companion.game.seats import EVERYONE
from companion.game.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.faces import FaceGame

# Where the set-up stands. Saved games hold these numbers.
PLAYING = const(0)
CHOOSING_PLAYERS = const(1)
CHOOSING_LEVEL = const(2)

SERIALS = const(0x10000)


class Table:
    def __init__(self) -> None:
        self.setup = CHOOSING_PLAYERS
        self.seats = EVERYONE
        self.level = 0
        self.game: Game | None = None
        self.faces: FaceGame | None = None

    def in_progress(self) -> bool:
        if self.faces:
            return not self.faces.is_over()
        return self.game is not None and self.game.step != PODIUM

    def start(self, last_serial: int, cards: list[bytes] | None) -> None:
        """Replaces the old game. Without cards, each round's is keyed in when it starts."""
        self.setup = PLAYING
        self.game = self.faces = None
        if self.level == FACE_GAME:
            from companion.game.faces import FaceGame

            self.faces = FaceGame(self.seats)
            return
        serial = (last_serial + 1) % SERIALS
        sheet = Sheet(serial, self.level, self.seats, cards or [BLANK_CARD] * ROUNDS)
        sheet.own_cards = cards is None
        self.game = Game(sheet)
