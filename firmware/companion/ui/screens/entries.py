"""Plays being entered. The keys so far are part of the saved game, so nothing loses them."""

from companion.game import entry, sheet
from companion.game.cards import STAR
from companion.game.seats import members
from companion.game.sheet import Play
from companion.ui import art, tunes, widgets
from companion.ui.canvas import SEAT_MARKS, Canvas
from companion.ui.font import BOLD, LARGE
from companion.ui.screens.base import GameScreen


class _Entry(GameScreen):
    opening_keys = 2  # how many bytes the entry has when its screen opens

    def add(self, key: int) -> None:
        if len(self.game.entry) < entry.LONGEST:
            self.game.entry += bytes((key,))
            self.ui.tune = tunes.TICK
        else:
            self.ui.refuse()

    def on_back(self) -> None:
        keys = self.game.entry
        self.game.entry = keys[:-1] if len(keys) > self.opening_keys else b""

    def confirm(self, play: Play) -> None:
        self.game.entry = b""
        self.ui.record(self.game, play)


class Retouche(_Entry):
    name = "retouche"

    def on_ok(self) -> None:
        self.ui.refuse()

    def on_number(self, number: int) -> None:
        game = self.game
        line, chosen = game.entry[1], game.entry[2:]
        if chosen and number <= sheet.RETOUCHE_CARD:  # the two keys are the two kinds
            self.confirm(Play(number, game.round, chosen[0], line))
        elif chosen:
            self.ui.refuse()
        elif not self.is_seated(number):
            return
        elif line == game.this_round().card[STAR]:
            self.add(number)
        else:
            self.confirm(Play(sheet.RETOUCHE_POINTS, game.round, number, line))

    def draw(self, canvas: Canvas) -> None:
        game, words = self.game, self.ui.words
        line, chosen = game.entry[1], game.entry[2:]
        canvas.picture(art.LARGE_ICONS[line], 0, 0)
        canvas.text(words.RETOUCHE, 26, 0, BOLD)
        canvas.right(words.FEATURES[line], 0)
        canvas.text(self.ui.name(chosen[0]) if chosen else words.FOR_WHOM, 26, 10)
        if chosen:
            canvas.lines(f"① {words.THE_POINTS}\n② {words.THE_CARD}", 0, 25, 13)
            return
        jetons = game.sheet.drawing(game.round)
        for seat in members(game.this_round().seats):
            widgets.seat_column(canvas, seat, jetons[seat], None)


class Sabotage(_Entry):
    name = "total"

    def on_number(self, number: int) -> None:
        if self._is_complete():
            self.ui.refuse()
        elif self.is_seated(number):
            self.add(number)

    def on_ok(self) -> None:
        if self._is_complete():
            self.confirm(Play(sheet.SABOTAGE, self.game.round, *self.game.entry[1:]))
        else:
            self.ui.refuse()

    def draw(self, canvas: Canvas) -> None:
        game, words = self.game, self.ui.words
        widgets.title(canvas, words.SABOTAGE)
        canvas.text(words.TWO_VICTIMS if self._is_complete() else words.SECOND_VICTIM, 0, 10)
        jetons, victims = game.jetons(), list(game.entry[1:])
        for seat in members(game.this_round().seats):
            lost = victims.count(seat)
            note = f" -{lost}" if lost else ""
            widgets.seat_column(canvas, seat, max(0, jetons[seat] - lost), None, note)

    def hints(self) -> tuple[str, str]:
        return self.ui.words.BACK, self.ui.words.CONFIRM if self._is_complete() else ""

    def _is_complete(self) -> bool:
        return len(self.game.entry) == 3


class _Move(_Entry):
    """A pion's move, built up from the seat keys."""

    keys: tuple[str, ...] = ()

    def play(self) -> Play:
        raise NotImplementedError

    def heading(self) -> str:
        raise NotImplementedError

    def on_number(self, number: int) -> None:
        before = self.game.entry
        self.add(number)
        play = self.play()
        if (
            abs(play.value) > sheet.LARGEST_MOVE
            or self.game.pions()[play.seat] + play.squares() < 0
        ):
            self.game.entry = before
            self.ui.refuse()

    def on_ok(self) -> None:
        if self.play().value:
            self.confirm(self.play())
        else:
            self.ui.refuse()

    def draw(self, canvas: Canvas) -> None:
        ui, play = self.ui, self.play()
        widgets.title(canvas, self.heading(), f"{SEAT_MARKS[play.seat]} {ui.name(play.seat)}")
        canvas.centred(f"{play.squares():+d}", 18, LARGE, 20)
        start = self.game.pions()[play.seat]
        for y, prefix, square in (
            (14, ui.words.SQUARE, start),
            (26, "→ {}", start + play.squares()),
        ):
            colour = ui.words.SQUARE_COLOURS[ui.box.colour(square)]
            canvas.text(f"{prefix.format(square)} {colour}".strip(), 44, y)
        widgets.key_row(canvas, self.keys, 42)

    def hints(self) -> tuple[str, str]:
        return self.ui.words.BACK, self.ui.words.CONFIRM


class Bonus(_Move):
    name = "sentier"
    keys = ("+1", "+2", "+5", "×2")

    def play(self) -> Play:
        return entry.bonus(self.game.entry, self.game.round)

    def heading(self) -> str:
        words = self.ui.words
        return words.DOUBLED if self.play().kind == sheet.DOUBLED_BONUS else words.BONUS

    def on_all(self) -> None:
        self.on_number(len(self.keys))

    def confirm(self, play: Play) -> None:
        super().confirm(play)
        self.ui.move_pions(play.seat, play.squares())

    def hints(self) -> tuple[str, str]:
        return "∷ +3   ←", self.ui.words.CONFIRM


class Adjustment(_Move):
    name = "adjust"
    keys = ("-5", "-1", "+1", "+5")
    opening_keys = 1

    def play(self) -> Play:
        return entry.adjustment(self.game.entry, max(0, self.game.rounds_counted() - 1))

    def heading(self) -> str:
        return self.ui.words.PION

    def on_number(self, number: int) -> None:
        if self._has_seat():
            super().on_number(number)
        elif self.game.entrants() >> number & 1:
            self.add(number)
        else:
            self.ui.refuse()

    def on_ok(self) -> None:
        if self._has_seat():
            super().on_ok()
        else:
            self.ui.refuse()

    def draw(self, canvas: Canvas) -> None:
        if self._has_seat():
            super().draw(canvas)
            return
        widgets.title(canvas, self.ui.words.WHICH_PION)
        pions = self.game.pions()
        for seat in members(self.game.entrants()):
            middle = seat * widgets.COLUMN + 16
            canvas.centred(SEAT_MARKS[seat], 18, BOLD, middle)
            widgets.number(canvas, pions[seat], middle, 31)

    def hints(self) -> tuple[str, str]:
        return super().hints() if self._has_seat() else (self.ui.words.BACK, "")

    def _has_seat(self) -> bool:
        return len(self.game.entry) > 1
