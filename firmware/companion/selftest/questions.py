"""The panel and the buzzer, which only a person can judge."""

from companion.selftest.findings import FAILED, PASSED, SKIPPED
from companion.selftest.step import Step
from companion.selftest.words import MARKS, French
from companion.ui.canvas import WIDTH, Canvas
from companion.ui.font import BOLD
from companion.ui.widgets import FOOTER_Y

_THREE_NOTES = (2093, 200, 2637, 200, 3136, 200)
_REPEAT_MS = 3000


class Question(Step):
    def begin(self) -> None:
        if len(self.bench.answer_keys()) < 2:
            self.conclude(SKIPPED, "needs_keys")

    def press(self, keys: list[str]) -> None:
        yes, no = self.bench.answer_keys()[:2]
        if keys in ([yes], [no]):
            self.answer(keys == [yes])

    def answer(self, yes: bool) -> None:
        raise NotImplementedError

    def time_out(self) -> None:
        self.conclude(SKIPPED, "unanswered")

    def hints(self, words: "type[French]") -> str:
        yes, no = self.bench.answer_keys()[:2]
        return words.NO.format(MARKS[no]) + "  " + words.YES.format(MARKS[yes])


class Picture(Question):
    part = "panel"

    def begin(self) -> None:
        pins = self.bench.pins
        if self.bench.board.panel.is_up():
            super().begin()
        else:
            supply = "3V3" if pins.PANEL_POWER is None else f"GPIO{pins.PANEL_POWER}"
            self.conclude(FAILED, "no_panel", pins.SDA, pins.SCL, supply)

    def answer(self, yes: bool) -> None:
        pins = self.bench.pins
        if yes:
            self.conclude(PASSED, "seen", pins.PANEL, hex(self.bench.board.panel.address or 0))
        else:
            look_alike = "ssd1306" if pins.PANEL == "sh1106" else "sh1106"
            self.conclude(FAILED, "garbled", pins.SDA, pins.SCL, look_alike)

    def prompt(self, words: "type[French]") -> str:
        return words.PANEL_QUESTION

    def draw(self, canvas: Canvas, words: "type[French]") -> None:
        # A look-alike controller shifts the picture by two columns, which loses a side.
        canvas.pixels.rect(0, 0, WIDTH, FOOTER_Y - 2, 1)
        canvas.centred(words.PARTS[self.part], 5, BOLD)
        for row, line in enumerate(self.prompt(words).split("\n")):
            canvas.centred(line, 21 + 12 * row)


class Sound(Question):
    part = "buzzer"
    _played = -1

    def tick(self) -> None:
        if self.waited_ms // _REPEAT_MS != self._played:
            self._played = self.waited_ms // _REPEAT_MS
            self.bench.board.buzzer.play(_THREE_NOTES)

    def answer(self, yes: bool) -> None:
        self.bench.board.buzzer.silence()
        verdict, remark = (PASSED, "heard") if yes else (FAILED, "unheard")
        self.conclude(verdict, remark, self.bench.pins.BUZZER)

    def prompt(self, words: "type[French]") -> str:
        return words.BUZZER_QUESTION
