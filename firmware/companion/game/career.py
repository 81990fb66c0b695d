"""How one person has done."""

from companion.game.cards import LINES
from companion.game.history import listed, winners
from companion.game.seats import SEATS, members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.history import History
    from companion.game.sheet import Sheet


class Career:
    """One person over the listed games. A shared win counts."""

    def __init__(self, history: "History", name: str) -> None:
        self.games = self.wins = self.best = 0
        self.right, self.tried = [0] * LINES, [0] * LINES  # by feature
        for result in listed(history):
            names = result.names()
            for seat in [seat for seat in SEATS if names[seat] == name][:1]:
                self.games += 1
                self.wins += winners(result) >> seat & 1
                self.best = max(self.best, result.pions()[seat])
                self._count(result.sheet(), seat)

    def _count(self, sheet: "Sheet | None", seat: int) -> None:
        for this in sheet.rounds[: sheet.length] if sheet else ():
            if sheet and seat in members(this.seats):
                for line in range(min(sheet.lines, sheet.party.lines[seat])):
                    self.tried[line] += 1
                    self.right[line] += this.ticks[line] >> seat & 1
