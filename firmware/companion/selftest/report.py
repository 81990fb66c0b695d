"""The last step: the results as pages on the panel, and as text for a bug report."""

from companion.device import faults, power, probes
from companion.device.calibration import calibration_loop
from companion.selftest.findings import FAILED, PARTS, PASSED, SKIPPED, START
from companion.selftest.step import Bench, Step
from companion.selftest.words import MARKS, Speaker, english
from companion.ui import widgets
from companion.ui.canvas import WIDTH, Canvas
from companion.ui.font import SMALL
from companion.words import word

_SIGNS = {PASSED: "✓", FAILED: "✗", SKIPPED: "?"}
_TURN_BY_ITSELF_MS = 6000
_LOG_LINES = 4
_LOG_COLUMNS = 40


class Report(Step):
    part = "report"
    patience_ms = 120_000

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        board = bench.board
        self._page = 0
        self._pages = len(bench.findings.failures()) + 3
        self._loop_us = probes.microseconds(calibration_loop)
        self._frame_us = probes.microseconds(lambda: board.panel.show(True))
        self._has_frame = board.panel.is_up()
        self._heap = probes.heap()
        self._read_us = probes.flash_read_us()
        starts = [(int(row[3]), "game") for row in bench.findings.rows if row[0] == START]
        if power.woke_from_deep_sleep():
            starts.append((board.start_ms, "self-test"))
        self._start = starts[0] if starts else None
        # A log may be cut anywhere, so it is not trusted to be UTF-8.
        log = bytes(c if c == 10 or 32 <= c < 127 else 63 for c in faults.read_log(board.files))
        self._log = [line for line in log.decode().split("\n") if line]

    def press(self, keys: list[str]) -> None:
        if not self.bench.answer_keys():  # the pages turn by themselves, and must come to an end
            return
        self.waited_ms = 0
        self.done = self._page == self._pages - 1
        self._page = (self._page + 1) % self._pages

    def tick(self) -> None:
        if not self.bench.answer_keys():
            self._page = self.waited_ms // _TURN_BY_ITSELF_MS % self._pages

    def time_out(self) -> None:
        self.done = True

    def prompt(self, words: Speaker) -> str:
        return ""

    def hints(self, words: Speaker) -> str:
        keys = self.bench.answer_keys()
        return words.say(word.TEST_NEXT, MARKS[keys[0]]) if keys else ""

    def draw(self, canvas: Canvas, words: Speaker) -> None:
        findings = self.bench.findings
        place = f"{self._page + 1}/{self._pages}"
        if self._page == 0:
            widgets.title(canvas, words.say(word.TEST_TITLE), place)
            for index, part in enumerate(PARTS):
                x, y = index // 4 * 60, 12 + index % 4 * 10
                canvas.centred(_SIGNS[findings.verdict(part)], y, SMALL, x + 4)
                canvas.text(words.say(word.TEST_PARTS + PARTS.index(part)), x + 11, y)
        elif self._page == self._pages - 2:
            widgets.title(canvas, words.say(word.TEST_MEASURES), place)
            self._draw_measures(canvas, words)
        elif self._page == self._pages - 1:
            widgets.title(canvas, words.say(word.TEST_FAULTS), place)
            lines = [_fitted(line) for line in self._log[-_LOG_LINES:]]
            canvas.lines("\n".join(lines) or words.say(word.TEST_NO_FAULTS), 0, 12)
        else:
            row = findings.failures()[self._page - 1]
            widgets.title(canvas, words.say(word.TEST_PARTS + PARTS.index(row[0])), place)
            canvas.lines(words.remark(row), 0, 15, 12)

    def as_text(self) -> list[str]:
        lines = [f"Pin map: {self.bench.pins.NAME}"]
        for part in PARTS:
            name = english.say(word.TEST_PARTS + PARTS.index(part))
            rows = [row for row in self.bench.findings.rows if row[0] == part]
            for row in rows:
                said = english.spelled_out(english.remark(row)).replace("\n", " ")
                lines.append(f"{name}: {row[1]}: {said}")
            if not rows:
                lines.append(f"{name}: {SKIPPED}: the test was stopped")
        lines.append(f"Interpreter: {probes.interpreter()} at {probes.megahertz()} MHz")
        lines.append(f"Calibration loop: {self._loop_us} us")
        if self._has_frame:
            lines.append(f"Full frame: {self._frame_us} us")
        if self._read_us:
            lines.append(f"Flash read: {self._read_us} us")
        if self._start:
            lines.append("Start-up: {} ms to the {}".format(*self._start))
        if self._heap:
            lines.append("Heap: {} bytes used, {} free".format(*self._heap))
        lines.append("Fault log:" if self._log else "Fault log: empty")
        return lines + ["  " + line for line in self._log]

    def _draw_measures(self, canvas: Canvas, words: Speaker) -> None:
        canvas.text(probes.interpreter(), 0, 12)
        canvas.text(words.say(word.TEST_SPEED, _ms(self._loop_us), probes.megahertz()), 0, 22)
        if self._has_frame:
            canvas.text(words.say(word.TEST_FRAME, _ms(self._frame_us)), 0, 32)
        if self._read_us:
            canvas.right(words.say(word.TEST_READ, self._read_us), 32)
        if self._heap:
            canvas.text(words.say(word.TEST_HEAP, self._heap[1] // 1024), 0, 42)
        if self._start:
            canvas.right(words.say(word.TEST_START, self._start[0]), 42)


def _ms(microseconds: int) -> int:
    return (microseconds + 500) // 1000


def _fitted(line: str) -> str:
    line = line.strip()
    if SMALL.width(line) <= WIDTH:
        return line
    line = line[:_LOG_COLUMNS]
    while SMALL.width(line + "…") > WIDTH:
        line = line[:-1]
    return line + "…"
