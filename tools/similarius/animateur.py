"""Plays a game file on the buttons, as an animateur would, and reads the scores off the device."""

from typing import Any, Protocol

from companion.game import cards
from companion.store import deck_file
from similarius.errors import ToolError
from similarius.gamefile import GameFile, Round
from similarius.remote import View

_LEVELS_A_PAGE = 4
_BONUS_KEYS = ((5, "3"), (3, "all"), (2, "2"), (1, "1"))
_PAST_THE_ALARM_MS = 2500


class Device(Protocol):
    def press(self, key: str) -> View: ...
    def wait(self, ms: int) -> View: ...


def deck_files(game: GameFile) -> dict[str, bytes]:
    """A deck of just this game's cards. Dealt in order, it is all that is set from outside."""
    return {deck_file.NAME: deck_file.encode(b"".join(this.card for this in game.rounds))}


class Animateur:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._presses = 0
        self._view: View = {}

    def play(self, game: GameFile) -> dict[str, Any]:
        """From `home` on a blank device to the podium."""
        self._press("ok", "players")
        self._tick(game.players, [1, 2, 3, 4])
        self._press("ok", "level")
        page, row = divmod(game.level, _LEVELS_A_PAGE)
        for key in ["all"] * page + [str(row + 1)] * bool(row):
            self._press(key, "level")
        self._press("ok", "pointage")
        rounds = [self._round(game, this) for this in game.rounds]
        self._expect("podium")
        return {"rounds": rounds, "winners": self._view["marked"]}

    def _round(self, game: GameFile, this: Round) -> dict[str, Any]:
        self._presses = 0
        self._press("ok", "observe")
        self._sit_out_the_clock("draw")
        self._press(str(game.players[0]), "last_minute")
        self._sit_out_the_clock("predict")
        for line in range(cards.lines_in_play(game.level)):
            self._press("ok", "judge")
            self._tick(this.matches.get(cards.FEATURES[line], []), game.players)
            self._line_plays(this, line)
        self._press("ok", "total")
        for play in _plays(this, "sabotage"):
            self._keys([*map(str, play["targets"]), "ok"], "total")
        result = {"drawing": self._view["jetons"], "best": self._view["best"]}
        result["surprise"] = self._view["surprise"]
        self._press("ok", "predictions")
        right = [seat for seat, guess in this.predictions.items() if guess in result["best"]]
        self._tick(right, game.players)
        result["jetons"] = self._view["jetons"]
        self._press("ok", "sentier")
        for play in _plays(this, "bonus"):
            doubled = ["4"] if play.get("doubled") else []
            self._keys(
                [str(play["player"]), *_bonus_keys(play["value"]), *doubled, "ok"], "sentier"
            )
        result["pions"] = self._view["pions"]
        self._press("ok")
        return result | {"presses": self._presses}

    def _line_plays(self, this: Round, line: int) -> None:
        feature = cards.FEATURES[line]
        for play in _plays(this, "retouche"):
            if play["feature"] == feature:
                choice = ["1" if play["take"] == "points" else "2"] * (
                    this.card[cards.STAR] == line
                )
                self._keys(["menu", "1", str(play["player"]), *choice], "judge")
        # A second Corbeille on a line changes nothing, and its keys would lift the first.
        if any(play["feature"] == feature for play in _plays(this, "corbeille")):
            self._keys(["menu", "2"], "judge")

    def _tick(self, wanted: list[int], seats: list[int]) -> None:
        """The shortest way from the ticks shown."""
        shown = set(self._view["marked"])
        after_all = set() if shown == set(seats) else set(seats)
        direct = [str(seat) for seat in sorted(shown ^ set(wanted))]
        by_all = ["all", *(str(seat) for seat in sorted(after_all ^ set(wanted)))]
        self._keys(min(direct, by_all, key=len), self._view["screen"])

    def _sit_out_the_clock(self, then: str) -> None:
        self._view = self._device.wait(self._view["seconds"] * 1000 + _PAST_THE_ALARM_MS)
        self._expect(then)

    def _keys(self, keys: list[str], then: str) -> None:
        for key in keys:
            self._press(key)
        self._expect(then)

    def _press(self, key: str, then: str | None = None) -> None:
        self._presses += 1
        self._view = self._device.press(key)
        self._expect(then or self._view["screen"])

    def _expect(self, screen: str) -> None:
        faults = [line for line in self._view["serial"] if line.startswith("fault")]
        if faults or self._view["screen"] != screen:
            found = faults[0] if faults else self._view["screen"]
            raise ToolError(f"the firmware should be on {screen}, not: {found}")


def _plays(this: Round, kind: str) -> list[dict[str, Any]]:
    return [play for play in this.plays if play["play"] == kind]


def _bonus_keys(value: int) -> list[str]:
    keys = []
    for step, key in _BONUS_KEYS:
        count, value = divmod(value, step)
        keys += [key] * count
    return keys
