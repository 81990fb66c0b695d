"""The end of a game."""

from companion.game.seats import FIRST_FOUR, SEATS, leaders, members, rank
from companion.game.table import CHOOSING_PLAYERS
from companion.ui import labels, widgets
from companion.ui.canvas import SEAT_MARKS, WIDTH, Canvas
from companion.ui.font import BOLD, SMALL
from companion.ui.screens.base import SET_UP, GameScreen
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next


def draw_ranking(canvas: Canvas, pions: list[int], seats: int, names: list[str]) -> None:
    if seats > FIRST_FOUR:
        order = sorted([(-pions[seat], seat) for seat in members(seats)])
        for at, (_, seat) in enumerate(order):
            x, y = at // 4 * 67, 10 + at % 4 * 11
            place = rank(pions, seats, seat)
            canvas.text("♛" if place == 1 else f"{place}.", x, y)
            room = canvas.right(str(pions[seat]), y, BOLD, x + 61) - x - 13
            canvas.text(SMALL.fit(names[seat], room), x + 10, y)
        canvas.pixels.vline(63, 11, 41, 1)
        return
    for seat in members(seats):
        place, left = rank(pions, seats, seat), seat * widgets.COLUMN
        top = (35, 38, 40, 42)[place - 1]
        canvas.pixels.hline(left, top, widgets.COLUMN - 1, 1)
        for side in (left, left + widgets.COLUMN - 2):
            canvas.pixels.vline(side, top, widgets.FOOTER_Y - 1 - top, 1)
        canvas.text(SEAT_MARKS[seat], left + 2, top + 2)
        canvas.right(say(word.PLACES + place - 1), top + 2, SMALL, left + widgets.COLUMN - 3)
        widgets.number(canvas, pions[seat], left + 16, top - 15)
        if place == 1:
            canvas.text("♛", left + 11, top - 25)
        else:
            canvas.centred(SMALL.fit(names[seat], 29), top - 25, SMALL, left + 16)


class Podium(GameScreen):
    name = "podium"

    def on_ok(self) -> "Next":
        from companion.game.commands import setup

        return self.do_then(SET_UP, setup.set_up, CHOOSING_PLAYERS)

    def marked(self) -> int:
        return leaders(self.game.pions(), self.game.sheet.entrants())

    def draw(self, canvas: Canvas) -> None:
        pions, seats = self.game.pions(), self.game.sheet.entrants()
        cheer = say(word.WINNER, labels.who(self.engine, leaders(pions, seats), 85))
        canvas.centred(cheer, 0, BOLD if BOLD.width(cheer) <= WIDTH else SMALL)
        draw_ranking(canvas, pions, seats, [labels.name(self.engine, seat) for seat in SEATS])

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.PLAY_AGAIN)
