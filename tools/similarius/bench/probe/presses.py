"""Fast, short, bouncing, overlapping presses on a device that draws and saves as it goes."""

from similarius.bench.probe.meter import excluded
from similarius.bench.probe.start import answer, meter, order, wired
from similarius.virtual.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Weighted, so that games are played rather than menus opened.
_KEYS = ("1", "2", "3", "4", "all", "ok") * 3 + ("back", "menu")
_A_SECOND = 8
_SHORTEST_TAP_MS, _SHORTEST_RELEASE_MS = 40, 60
_AHEAD_MS = 1200  # more than any pause between two presses
_GRACE_MS = 50  # a press older than this that a step is not given will never come


class _Tally:
    """Stands before the program, and matches each key that it is given with a press."""

    def __init__(self, board: "Any", runner: "Any") -> None:
        self.unseen: list[tuple[int, str]] = []
        self.report = {"seen": 0, "lost": 0, "extra": 0}
        self._board, self._runner, self._program = board, runner, runner.program
        self.finished = False
        self._uncharged_match = excluded(self._match) if meter else self._match

    def _match(self, keys: list[str]) -> None:
        now, unseen = self._board.now_us // 1000, self.unseen
        for key in keys:
            due = [press for press in unseen if press[1] == key and press[0] <= now]
            self.report["seen" if due else "extra"] += 1
            if due:
                unseen.remove(due[0])
        while unseen and unseen[0][0] < now - _GRACE_MS:
            self.report["lost"] += 1
            unseen.pop(0)

    def step(self, keys: list[str], elapsed_ms: int) -> "Any":
        self._uncharged_match(keys)
        wait_ms = self._program.step(keys, elapsed_ms)
        if self._program.finished:  # for the self-test, which is deaf on purpose
            self._runner.board.files.remove("selftest.run")
            self._program, wait_ms = self._runner._choose_program(), 0
        return wait_ms


class _Fingers:
    """Lays each press down just before its time, however long the firmware's turn is."""

    def __init__(self, board: "Any", tally: _Tally) -> None:
        self._board, self._tally, self._dice = board, tally, Dice(order["seed"])
        self._starts = [0] * _A_SECOND
        self._released: dict[str, int] = {}
        self.at = board.now_us // 1000 + _AHEAD_MS
        self.left, self.overlapping = order["presses"], 0

    def before(self, us: int) -> None:
        while self.left and self.at < (self._board.now_us + us) // 1000 + _AHEAD_MS:
            self._press()

    def _press(self) -> None:
        board, dice, released = self._board, self._dice, self._released
        key = _KEYS[dice.below(len(_KEYS))]
        free = released.get(key, 0) + _SHORTEST_RELEASE_MS
        self.at = at = max(self.at + dice.below(200), self._starts.pop(0) + 1000, free)
        self._starts.append(at)
        self.overlapping += any(end > at for end in released.values())
        released[key] = at + _SHORTEST_TAP_MS + dice.below(2) * dice.below(140)
        board.contacts.move(board.wiring.buttons[key], at * 1000, True)
        board.contacts.move(board.wiring.buttons[key], released[key] * 1000, False)
        self._tally.unseen.append((at, key))
        self.left -= 1
        board.tones.clear()


def main() -> None:
    rig = wired()
    board: Any = rig.board
    board.dice = Dice(order["seed"])  # loaded ones would tie the face game's opening for ever
    board.flash.erase_us = order["erase_ms"] * 1000
    board.counter_fault = order["counter_fault"]
    rig.wait_for_screen()
    tally = rig.runner.program = _Tally(board, rig.runner)
    rig.runner.board.switch_off = lambda: None
    fingers = _Fingers(board, tally)
    fingers.before(1000)
    board.on_time = fingers.before
    while fingers.left or board.now_us < (fingers.at + _AHEAD_MS) * 1000:
        rig.wait(1000)
        if board.serial or not rig.runner or rig.runner.program is not tally:
            raise RuntimeError(board.serial)
    tally.report["lost"] += len(tally.unseen)
    answer(tally.report | {"erases": board.flash.erases, "overlapping": fingers.overlapping})
