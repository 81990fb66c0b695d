"""Fast, short, bouncing, overlapping presses on a device that draws and saves as it goes."""

from similarius.bench.probe.start import answer, order, wired
from similarius.virtual.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Weighted, so that games are played rather than menus opened.
_KEYS = ("1", "2", "3", "4", "all", "ok") * 3 + ("back", "menu")
_A_SECOND = 8
_SHORTEST_TAP_MS, _SHORTEST_RELEASE_MS = 40, 60
_AHEAD_MS = 5000  # presses are laid down this far ahead, since a turn may be long
_GRACE_MS = 50  # a press older than this that a step is not given will never come


class _Tally:
    """Stands before the program, and matches each key that it is given with a press."""

    def __init__(self, board: "Any", runner: "Any") -> None:
        self.unseen: list[tuple[int, str]] = []
        self.report = {"seen": 0, "lost": 0, "extra": 0}
        self._board, self._runner, self._program = board, runner, runner.program
        self.finished = False

    def step(self, keys: list[str], elapsed_ms: int) -> "Any":
        now, unseen = self._board.now_us // 1000, self.unseen
        for key in keys:
            due = [press for press in unseen if press[1] == key and press[0] <= now]
            self.report["seen" if due else "extra"] += 1
            if due:
                unseen.remove(due[0])
        while unseen and unseen[0][0] < now - _GRACE_MS:
            self.report["lost"] += 1
            unseen.pop(0)
        wait_ms = self._program.step(keys, elapsed_ms)
        if self._program.finished:  # for the self-test, which is deaf on purpose
            self._runner.board.files.remove("selftest.run")
            self._program, wait_ms = self._runner._choose_program(), 0
        return wait_ms


def main() -> None:
    rig, dice = wired(), Dice(order["seed"])
    board: Any = rig.board
    board.flash.erase_us = order["erase_ms"] * 1000
    board.counter_fault = order["counter_fault"]
    rig.wait_for_screen()
    tally = rig.runner.program = _Tally(board, rig.runner)
    rig.runner.board.switch_off = lambda: None
    starts, overlapping = [0] * _A_SECOND, 0
    released: dict[str, int] = {}
    at = board.now_us // 1000 + _AHEAD_MS
    for _ in range(order["presses"]):
        key = _KEYS[dice.below(len(_KEYS))]
        free = released.get(key, 0) + _SHORTEST_RELEASE_MS
        at = max(at + dice.below(200), starts.pop(0) + 1000, free)
        overlapping += any(end > at for end in released.values())
        released[key] = at + _SHORTEST_TAP_MS + dice.below(2) * dice.below(140)
        starts.append(at)
        while board.now_us < (limit_us := (at - _AHEAD_MS) * 1000):  # it may never come to rest
            board.pass_rest(limit_us)
            if board.rest_until is None:
                rig.turn()
        if board.serial or board.now_us >= at * 1000:
            raise RuntimeError(board.serial or "a turn outran the presses")
        board.contacts.move(board.wiring.buttons[key], at * 1000, True)
        board.contacts.move(board.wiring.buttons[key], released[key] * 1000, False)
        tally.unseen.append((at, key))
        board.take_tones()
    rig.wait(_AHEAD_MS + 2000)
    if board.serial or rig.runner.program is not tally:
        raise RuntimeError(board.serial)
    tally.report["lost"] += len(tally.unseen)
    answer(tally.report | {"erases": board.flash.erases, "overlapping": overlapping})
