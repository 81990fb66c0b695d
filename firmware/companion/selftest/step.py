"""What the self-test's steps share. Each ends by itself, since any button may be dead."""

from companion.device.board import Board
from companion.selftest.findings import PARTS, PASSED, Findings
from companion.selftest.words import MARKS, Speaker
from companion.ui import widgets
from companion.ui.canvas import Canvas
from companion.words import word

_BEST_ANSWER_KEYS = ("ok", "all", "1", "2", "3", "4", "menu")


class Bench:
    """The board under test, and what is known about it."""

    def __init__(self, board: Board, findings: Findings) -> None:
        self.board = board
        self.pins = board.pins
        self.findings = findings
        self.counts = [counter() for counter in board.buttons.counters]

    def works(self, key: str) -> bool:
        return ["keys", PASSED, str(word.TEST_ANSWERS), MARKS[key]] in [
            row[:4] for row in self.findings.rows
        ]

    def answer_keys(self) -> list[str]:
        """Only keys that passed are asked for, so a miswired one cannot give a wrong answer."""
        return [key for key in _BEST_ANSWER_KEYS if self.works(key)]


class Step:
    part = ""
    patience_ms = 20_000
    sleeps = False

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.done = False
        self.waited_ms = 0

    def begin(self) -> None:
        """May conclude at once, and then nothing is shown."""

    def press(self, keys: list[str]) -> None:
        """Keys that went down together."""

    def tick(self) -> None:
        """Called at least once a second."""

    def time_out(self) -> None:
        raise NotImplementedError

    def prompt(self, words: Speaker) -> str:
        raise NotImplementedError

    def hints(self, words: Speaker) -> str:
        return ""

    def draw(self, canvas: Canvas, words: Speaker) -> None:
        """Everything above the footer."""
        seconds = (self.patience_ms - self.waited_ms + 999) // 1000
        widgets.title(canvas, words.say(word.TEST_PARTS + PARTS.index(self.part)), f"{seconds} s")
        self.draw_body(canvas, words)

    def draw_body(self, canvas: Canvas, words: Speaker) -> None:
        canvas.lines(self.prompt(words), 0, 20, 12)

    def conclude(self, verdict: str, remark: int, *values: object) -> None:
        self.bench.findings.add(self.part, verdict, remark, *values)
        self.done = True
