"""The panel and the buzzer, which only a person can judge."""

from companion.selftest.findings import FAILED, PARTS, PASSED, SKIPPED
from companion.selftest.step import Step
from companion.selftest.words import MARKS, Speaker
from companion.ui.canvas import WIDTH, Canvas
from companion.ui.font import BOLD
from companion.ui.widgets import FOOTER_Y
from companion.words import word

_THREE_NOTES = (2093, 200, 2637, 200, 3136, 200)
_REPEAT_MS = 3000


class Question(Step):
    def begin(self) -> None:
        if len(self.bench.answer_keys()) < 2:
            self.conclude(SKIPPED, word.TEST_NEEDS_KEYS)

    def press(self, keys: list[str]) -> None:
        yes, no = self.bench.answer_keys()[:2]
        if keys in ([yes], [no]):
            self.answer(keys == [yes])

    def answer(self, yes: bool) -> None:
        raise NotImplementedError

    def time_out(self) -> None:
        self.conclude(SKIPPED, word.TEST_UNANSWERED)

    def hints(self, words: Speaker) -> str:
        yes, no = self.bench.answer_keys()[:2]
        return words.say(word.TEST_NO, MARKS[no]) + "  " + words.say(word.TEST_YES, MARKS[yes])


class Picture(Question):
    part = "panel"

    def begin(self) -> None:
        pins = self.bench.pins
        if self.bench.board.panel.is_up():
            super().begin()
        else:
            supply = "3V3" if pins.PANEL_POWER is None else f"GPIO{pins.PANEL_POWER}"
            self.conclude(FAILED, word.TEST_NO_PANEL, pins.SDA, pins.SCL, supply)

    def answer(self, yes: bool) -> None:
        pins = self.bench.pins
        if yes:
            self.conclude(
                PASSED, word.TEST_SEEN, pins.PANEL, hex(self.bench.board.panel.address or 0)
            )
        else:
            look_alike = "ssd1306" if pins.PANEL == "sh1106" else "sh1106"
            self.conclude(FAILED, word.TEST_GARBLED, pins.SDA, pins.SCL, look_alike)

    def prompt(self, words: Speaker) -> str:
        return words.say(word.TEST_PANEL_QUESTION)

    def draw(self, canvas: Canvas, words: Speaker) -> None:
        # A look-alike controller shifts the picture by two columns, which loses a side.
        canvas.pixels.rect(0, 0, WIDTH, FOOTER_Y - 2, 1)
        canvas.centred(words.say(word.TEST_PARTS + PARTS.index(self.part)), 5, BOLD)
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
        verdict, remark = (PASSED, word.TEST_HEARD) if yes else (FAILED, word.TEST_UNHEARD)
        self.conclude(verdict, remark, self.bench.pins.BUZZER)

    def prompt(self, words: Speaker) -> str:
        return words.say(word.TEST_BUZZER_QUESTION)
