"""Plays being entered. The keys so far are part of the saved game, so nothing loses them."""

from companion.game import entry, sheet
from companion.game.cards import STAR
from companion.game.commands import playing
from companion.game.seats import members
from companion.game.sheet import Play
from companion.ui import tunes, widgets
from companion.ui.art import pictures
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.font import BOLD, LARGE
from companion.ui.screens.base import GameScreen
from companion.words import say, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.screens.base import Next


class _Entry(GameScreen):
    opening_keys = 2  # how many bytes the entry has when its screen opens

    def on_number(self, number: int) -> "Next":
        self.status.tune = tunes.TICK
        return self.do(playing.set_entry, self.game.entry + bytes((number,)))

    def on_back(self) -> "Next":
        keys = self.game.entry
        return self.do(playing.set_entry, keys[:-1] if len(keys) > self.opening_keys else b"")


class Retouche(_Entry):
    name = "retouche"

    def on_ok(self) -> "Next":
        return self.refuse()

    def on_number(self, number: int) -> "Next":
        game = self.game
        line, chosen = game.entry[1], game.entry[2:]
        if chosen and number > sheet.RETOUCHE_CARD:
            return self.refuse()
        if chosen:  # the two keys are the two kinds
            return self.do(playing.play, number, chosen[0], line)
        if line == game.this_round().card[STAR]:
            return super().on_number(number)
        return self.do(playing.play, sheet.RETOUCHE_POINTS, number, line)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        line, chosen = game.entry[1], game.entry[2:]
        canvas.picture(pictures.LARGE_ICONS[line], 0, 0)
        canvas.text(say(word.RETOUCHE), 26, 0, BOLD)
        canvas.right(say(word.FEATURES + line), 0)
        canvas.text(self.seat_name(chosen[0]) if chosen else say(word.FOR_WHOM), 26, 10)
        if chosen:
            canvas.lines(f"① {say(word.THE_POINTS)}\n② {say(word.THE_CARD)}", 0, 25, 13)
            return
        jetons = game.sheet.drawing(game.round)
        for seat in members(game.this_round().seats):
            widgets.seat_column(canvas, seat, jetons[seat], None)


class Sabotage(_Entry):
    name = "total"

    def on_ok(self) -> "Next":
        if not self._is_complete():
            return self.refuse()
        return self.do(playing.play, sheet.SABOTAGE, *self.game.entry[1:])

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        widgets.title(canvas, say(word.SABOTAGE))
        canvas.text(
            say(word.TWO_VICTIMS) if self._is_complete() else say(word.SECOND_VICTIM), 0, 10
        )
        jetons, victims = game.jetons(), list(game.entry[1:])
        for seat in members(game.this_round().seats):
            lost = victims.count(seat)
            note = f" -{lost}" if lost else ""
            widgets.seat_column(canvas, seat, max(0, jetons[seat] - lost), None, note)

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.CONFIRM) if self._is_complete() else ""

    def _is_complete(self) -> bool:
        return len(self.game.entry) == 3


class _Move(_Entry):
    """A pion's move, built up from the seat keys."""

    keys: tuple[str, ...] = ()

    def play(self) -> Play:
        return entry.move(self.game.entry, self.game.round)

    def heading(self) -> str:
        raise NotImplementedError

    def on_ok(self) -> "Next":
        play = self.play()
        return self.do(playing.play, play.kind, play.seat, play.value)

    def draw(self, canvas: Canvas) -> None:
        play = self.play()
        widgets.title(
            canvas, self.heading(), f"{SEAT_MARKS[play.seat]} {self.seat_name(play.seat)}"
        )
        canvas.centred(f"{play.squares():+d}", 18, LARGE, 20)
        start = self.game.pions()[play.seat]
        for y, prefix, square in (
            (14, say(word.SQUARE), start),
            (26, "→ {}", start + play.squares()),
        ):
            colour = say(word.SQUARE_COLOURS + self.engine.box.colour(square))
            canvas.text(f"{prefix.format(square)} {colour}".strip(), 44, y)
        widgets.key_row(canvas, self.keys, 42)

    def hints(self) -> tuple[str, str]:
        return say(word.BACK), say(word.CONFIRM)


class Bonus(_Move):
    name = "sentier"
    keys = ("+1", "+2", "+5", "×2")

    def heading(self) -> str:
        return say(word.DOUBLED) if self.play().kind == sheet.DOUBLED_BONUS else say(word.BONUS)

    def on_all(self) -> "Next":
        return self.on_number(len(self.keys))

    def hints(self) -> tuple[str, str]:
        return "∷ +3   ←", say(word.CONFIRM)


class Adjustment(_Move):
    name = "adjust"
    keys = ("-5", "-1", "+1", "+5")
    opening_keys = 1

    def heading(self) -> str:
        return say(word.PION)

    def on_ok(self) -> "Next":
        return super().on_ok() if self._has_seat() else self.refuse()

    def draw(self, canvas: Canvas) -> None:
        if self._has_seat():
            super().draw(canvas)
            return
        widgets.title(canvas, say(word.WHICH_PION))
        pions = self.game.pions()
        for seat in members(self.game.entrants()):
            middle = seat * widgets.COLUMN + 16
            canvas.centred(SEAT_MARKS[seat], 18, BOLD, middle)
            widgets.number(canvas, pions[seat], middle, 31)

    def hints(self) -> tuple[str, str]:
        return super().hints() if self._has_seat() else (say(word.BACK), "")

    def _has_seat(self) -> bool:
        return len(self.game.entry) > 1
