"""The Sentier étoilé and the podium."""

from micropython import const

from companion.game import flow
from companion.game.seats import leaders, members
from companion.game.sheet import BONUS
from companion.ui import art, tunes, widgets
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.font import BOLD
from companion.ui.screens.base import TRAVEL_MS, GameScreen

_TRACK_LEFT = const(11)
_PION_WIDTH = const(7)


class Sentier(GameScreen):
    name = "sentier"
    animated = True

    def on_number(self, number: int) -> None:
        if self.is_seated(number):
            self.game.entry = bytes((BONUS, number))

    def on_ok(self) -> None:
        super().on_ok()
        if self.game.step == flow.PODIUM:
            self.ui.tune = tunes.VICTORY
        elif self.ui.status.bars == 0:
            self.ui.warn_of_charge()

    def draw(self, canvas: Canvas) -> None:
        game, ui = self.game, self.ui
        pions, gains, seats = game.pions(), game.sheet.gains(game.round), members(game.entrants())
        widgets.title(canvas, ui.words.SENTIER, self.round_label())
        end = 128
        for seat in seats:
            y, square = 10 + 11 * seat, pions[seat]
            canvas.text(SEAT_MARKS[seat], 0, y)
            end = min(end, self._draw_sum(canvas, square, min(square, gains[seat]), y))
        # The track shows the stretch that is in use, so that a move of a few squares is seen.
        length, last = end - 3 - _PION_WIDTH - _TRACK_LEFT, max(pions) // 10 * 10 + 10
        mover, moved = ui.moving

        def draw_track(canvas: Canvas) -> None:
            for seat in seats:
                way = gains[seat] if mover < 0 else moved * (seat == mover)
                to_go = min(way, pions[seat]) * length * ui.motion_ms // TRAVEL_MS
                hop = 1 if to_go and ui.motion_ms // 160 % 2 else 0
                self._draw_lane(canvas, 10 + 11 * seat, length, last)
                x = _TRACK_LEFT + (pions[seat] * length - to_go) // last
                canvas.picture(art.PION, x, 11 + 11 * seat - hop)

        canvas.part((_TRACK_LEFT, 10, length + _PION_WIDTH, 44), draw_track)

    def _draw_sum(self, canvas: Canvas, square: int, gain: int, y: int) -> int:
        """Old square, gain, new square, and its colour if known. Returns its left edge."""
        ui, edge = self.ui, 128
        if ui.box.squares:
            canvas.right(ui.words.SQUARE_COLOURS[ui.box.colour(square)], y)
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
            canvas.stamp(art.SPARK, left + square * length // last - 2, y + 3)

    def hints(self) -> tuple[str, str]:
        game, words = self.game, self.ui.words
        following = (
            words.TO_PODIUM if game.is_last_round() else words.TO_ROUND.format(game.round + 2)
        )
        return words.BONUS_KEYS, following


class Podium(GameScreen):
    name = "podium"

    def on_ok(self) -> None:
        self.ui.set_up_game()

    def marked(self) -> int:
        return leaders(self.game.pions(), self.game.entrants())

    def draw(self, canvas: Canvas) -> None:
        game, words = self.game, self.ui.words
        pions, seats = game.pions(), game.entrants()
        winners = members(leaders(pions, seats))
        cheer = words.TIE if len(winners) > 1 else words.WINNER.format(self.ui.name(winners[0]))
        canvas.centred(cheer, 0, BOLD)
        widgets.podium(canvas, pions, seats, words.PLACES)

    def hints(self) -> tuple[str, str]:
        return self.ui.words.BACK, self.ui.words.PLAY_AGAIN
