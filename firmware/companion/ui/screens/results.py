"""The Sentier étoilé."""

from micropython import const

from companion.game.commands import playing
from companion.game.seats import members
from companion.game.sheet import BONUS
from companion.ui import widgets
from companion.ui.art import pictures
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.font import BOLD
from companion.ui.screens.base import GameScreen
from companion.ui.status import TRAVEL_MS
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next

_TRACK_LEFT = const(11)
_PION_WIDTH = const(7)


class Sentier(GameScreen):
    name = "sentier"
    animated = True

    def on_number(self, number: int) -> "Next":
        return self.do(playing.set_entry, bytes((BONUS, number)))

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        pions, gains, seats = game.pions(), game.sheet.gains(game.round), members(game.entrants())
        widgets.title(canvas, say(word.SENTIER), self.round_label())
        end = 128
        for seat in seats:
            y, square = 10 + 11 * seat, pions[seat]
            canvas.text(SEAT_MARKS[seat], 0, y)
            end = min(end, self._draw_sum(canvas, square, min(square, gains[seat]), y))
        # The track shows the stretch that is in use, so that a move of a few squares is seen.
        length, last = end - 3 - _PION_WIDTH - _TRACK_LEFT, max(pions) // 10 * 10 + 10
        mover, moved = self.status.moving

        def draw_track(canvas: Canvas) -> None:
            for seat in seats:
                way = gains[seat] if mover < 0 else moved * (seat == mover)
                to_go = min(way, pions[seat]) * length * self.status.motion_ms // TRAVEL_MS
                hop = 1 if to_go and self.status.motion_ms // 160 % 2 else 0
                self._draw_lane(canvas, 10 + 11 * seat, length, last)
                x = _TRACK_LEFT + (pions[seat] * length - to_go) // last
                canvas.picture(pictures.PION, x, 11 + 11 * seat - hop)

        canvas.part((_TRACK_LEFT, 10, length + _PION_WIDTH, 44), draw_track)

    def _draw_sum(self, canvas: Canvas, square: int, gain: int, y: int) -> int:
        """Old square, gain, new square, and its colour if known. Returns its left edge."""
        edge = 128
        if self.engine.box.squares:
            canvas.right(say(word.SQUARE_COLOURS + self.engine.box.colour(square)), y)
            edge = 95
        edge = canvas.right(str(square), y, BOLD, edge) - 2
        if square > 999:
            return edge
        return canvas.right(f"{square - gain}+{gain}=", y, edge=min(edge, 115))

    def _draw_lane(self, canvas: Canvas, y: int, length: int, last: int) -> None:
        left = _TRACK_LEFT + _PION_WIDTH // 2
        canvas.dotted(left, y + 8, length)
        step = max(last // 80 * 20, 10 if last > 20 else 5)
        for square in range(step, last, step):
            canvas.stamp(pictures.SPARK, left + square * length // last - 2, y + 3)

    def hints(self) -> tuple[str, str]:
        game = self.game
        following = (
            say(word.TO_PODIUM) if game.is_last_round() else say(word.TO_ROUND, game.round + 2)
        )
        return say(word.BONUS_KEYS), following
