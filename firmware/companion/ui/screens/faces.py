"""Ages 4-5: the face-building game and its die."""

from companion.game.cards import DRAWN_FEATURES
from companion.game.commands import dice, setup
from companion.game.faces import SIDES, FaceGame, Progress
from companion.game.seats import members
from companion.game.table import CHOOSING_PLAYERS
from companion.ui import widgets
from companion.ui.art import pictures
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.font import BOLD, LARGE, SMALL
from companion.ui.screens.base import SET_UP, Screen
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next

# The pips of each side, as positions in a three-by-three grid.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def _draw_die(canvas: Canvas, roll: int, x: int, y: int) -> None:
    """25 pixels square; a roll of 0 is a blank side."""
    pixels = canvas.pixels
    pixels.rect(x, y, 25, 25, 1)
    for corner in range(4):
        pixels.pixel(x + 24 * (corner % 2), y + 24 * (corner // 2), 0)
    for pip in _PIPS[roll - 1] if roll else ():
        left, top = x + 3 + 7 * (pip % 3), y + 3 + 7 * (pip // 3)
        pixels.fill_rect(left + 1, top, 3, 5, 1)
        pixels.fill_rect(left, top + 1, 5, 3, 1)


class Faces(Screen):
    name = "faces"
    animated = must_be_seen = True

    @property
    def faces(self) -> FaceGame:
        faces = self.engine.table.faces
        assert faces is not None
        return faces

    def on_ok(self) -> "Next":
        if self.faces.is_over():
            self.do(setup.set_up, CHOOSING_PLAYERS)
            return SET_UP
        return self.do(dice.roll)

    def on_number(self, number: int) -> "Next":
        """A child may roll with their own key."""
        progress = self.faces.progress()
        if number == progress.turn and not progress.is_finished():
            return self.on_ok()
        return self.refuse()

    def on_back(self) -> "Next":
        return self.do(dice.look_back)

    def draw(self, canvas: Canvas) -> None:
        progress = self.faces.progress()
        if self.status.motion_ms:
            frame = self.status.motion_ms // 80
            canvas.centred(self._who(progress.roller), 0, BOLD)
            _draw_die(canvas, frame * 5 % SIDES + 1, 52 - 6 * frame, 20 - 5 * (frame % 2))
        elif self.faces.is_over():
            self._draw_face(canvas, progress)
        elif progress.variants:
            self._draw_feature(canvas, progress)
        else:
            self._draw_opening(canvas, progress)

    def hints(self) -> tuple[str, str]:
        progress = self.faces.progress()
        if self.status.motion_ms:
            return "", ""
        if progress.is_finished():
            return say(word.BACK), say(word.PLAY_AGAIN) if self.faces.is_over() else say(word.NEXT)
        return "←", say(word.ROLL_NEXT, SEAT_MARKS[progress.turn])

    def _who(self, seat: int) -> str:
        return f"{SEAT_MARKS[seat]} {self.seat_name(seat)}"

    def _draw_opening(self, canvas: Canvas, progress: Progress) -> None:
        if progress.has_starter():
            widgets.title(canvas, say(word.STARTS, self.seat_name(progress.turn)))
        else:
            widgets.title(canvas, say(word.ROLL_AGAIN) if progress.tied else say(word.WHO_STARTS))
        for seat in members(self.faces.seats):
            roll, left = progress.opening[seat], seat * widgets.COLUMN
            if roll or progress.contenders >> seat & 1:
                _draw_die(canvas, roll, left + 3, 13)
            canvas.centred(f"{SEAT_MARKS[seat]} {roll or ''}".strip(), 41, BOLD, left + 16)

    def _draw_feature(self, canvas: Canvas, progress: Progress) -> None:
        feature, roll = len(progress.variants) - 1, progress.variants[-1]
        widgets.title(canvas, self._who(progress.roller), f"{feature + 1}/{DRAWN_FEATURES}")
        _draw_die(canvas, roll, 0, 12)
        canvas.picture(pictures.LARGE_ICONS[feature], 31, 15)
        canvas.text(say(word.FEATURES + feature), 58, 14, BOLD)
        canvas.text(say(word.VARIANT, roll), 58, 25)
        for variant in range(1, SIDES + 1):  # the row of the Aide-mémoire
            left = 21 * variant - 20
            if variant == roll:
                canvas.centred("★", 41, SMALL, left + 9)
            canvas.pixels.rect(left, 40, 19, 11, 1)

    def _draw_face(self, canvas: Canvas, progress: Progress) -> None:
        widgets.title(canvas, say(word.NAME_IT))
        for feature, variant in enumerate(progress.variants):
            middle = 11 + 21 * feature
            canvas.picture(pictures.ICONS[feature], middle - 5, 18, say(word.FEATURES + feature))
            canvas.centred(str(variant), 31, LARGE, middle)
