"""Runs the firmware a turn at a time, for callers that own the loop: tests and the browser."""

from similarius.virtual.board import DEEP, Board
from similarius.virtual.errors import Halt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PRESS_MS = 80
REST_MS = 220
_SCREEN_WAIT_MS = 10_000


def observe(board: Board, runner: "Any") -> "dict[str, Any]":
    """What a person at the table would see and hear, with the firmware's own snapshot."""
    view: dict[str, Any] = {"ms": board.now_us // 1000, "screen": None, "text": []}
    for key in ("round", "seconds", "jetons", "pions"):
        view[key] = None
    if board.running and runner and runner.program:
        view.update(runner.program.snapshot())
    view["tones"] = [tone[:3] for tone in board.take_tones()]
    view["lit"] = board.oled.is_lit()
    view["power"] = board.state
    return view


def has_screen(board: Board, runner: "Any") -> bool:
    return bool(board.running and runner and runner.program and board.oled.is_lit())


class Rig:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.runner: Any = None
        self.at_repl = False

    def run_until(self, limit_us: int) -> None:
        """Returns with the firmware resting, at the limit or as soon after as it is not busy."""
        board = Board.current = self.board
        while not self.at_repl:
            board.pass_rest(limit_us)
            if board.rest_until is not None:
                return
            try:
                self.turn()
            except Halt:
                self.runner = None
        if board.running:
            try:
                board.spend(max(0, limit_us - board.now_us))
            except Halt:
                self.at_repl = False

    def wait(self, ms: int) -> None:
        self.run_until(self.board.now_us + ms * 1000)

    def press(self, key: str) -> None:
        self.board.press(key, hold_ms=PRESS_MS)
        self.wait(PRESS_MS + REST_MS)

    def wait_for_screen(self) -> None:
        for _ in range(_SCREEN_WAIT_MS // 50):
            if has_screen(self.board, self.runner):
                return
            self.wait(50)

    def cut(self) -> None:
        self.board.cut_power()
        self.at_repl = False
        self.wait_for_screen()

    def is_in_deep_sleep(self) -> bool:
        return self.board.state == DEEP

    def observe(self) -> "dict[str, Any]":
        return observe(self.board, self.runner)

    def boot(self) -> "Any":
        """What main.py does before its loop, on modules that may outlive a start."""
        mounts: Any = __import__("companion.device.mounts", None, None, ("install",))
        mounts.flash = mounts.Flash()
        mounts.install()
        return __import__("companion.runner", None, None, ("Runner",)).Runner()

    def turn(self) -> None:
        """What main.py does, one pass at a time."""
        if not self.board.running:
            self.runner = None
            self.board.start()
        if self.runner is None:
            self.runner = self.boot()
        try:
            self.runner.turn()
        except KeyboardInterrupt:
            self.runner.hand_over()
            self.at_repl = True
