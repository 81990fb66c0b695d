"""Waking from light sleep and from deep sleep, on a button."""

from companion.device import power, probes
from companion.device.files import SELFTEST_FILE
from companion.selftest import findings
from companion.selftest.findings import FAILED, PASSED, SKIPPED
from companion.selftest.step import Step
from companion.selftest.words import MARKS, Speaker
from companion.words import word

_DEEP_SLEEP_MS = 20_000


class Sleep(Step):
    def begin(self) -> None:
        if not self.bench.pins.SLEEP:
            self.conclude(SKIPPED, word.TEST_NEVER_SLEEPS)
        elif not self.bench.answer_keys():
            self.conclude(SKIPPED, word.TEST_NEEDS_KEYS)

    def key(self) -> str:
        return self.bench.answer_keys()[0]

    def blame_the_key(self) -> None:
        self.conclude(
            FAILED, word.TEST_NO_WAKE, MARKS[self.key()], self.bench.pins.BUTTONS[self.key()]
        )


class LightSleep(Sleep):
    """Sleeps as a game does. The timer must wake it first, or an old wake reason could pass."""

    part = "light"
    sleeps = True
    _has_slept = False

    def begin(self) -> None:
        super().begin()
        if not self.done and any(
            row[2] == str(word.TEST_STUCK) for row in self.bench.findings.rows
        ):
            self.conclude(SKIPPED, word.TEST_NEEDS_KEYS)  # while a key is down, none is armed

    def tick(self) -> None:
        if self.waited_ms and probes.woke_by_timer() and not self.bench.board.buttons.held:
            self._has_slept = True

    def press(self, keys: list[str]) -> None:
        if self._has_slept and power.woke_by_key():
            self.conclude(PASSED, word.TEST_WOKE)

    def time_out(self) -> None:
        if self._has_slept:
            self.blame_the_key()
        else:
            self.conclude(FAILED, word.TEST_NO_SLEEP)

    def prompt(self, words: Speaker) -> str:
        return (
            words.say(word.TEST_PRESS, MARKS[self.key()])
            if self._has_slept
            else words.say(word.TEST_WAIT)
        )


class DeepSleep(Sleep):
    """It ends in a fresh start, where `Awakening` takes over."""

    part = "deep"
    patience_ms = 4000

    def press(self, keys: list[str]) -> None:
        self.waited_ms = 0  # a key that is down as the chip falls asleep could not wake it

    def time_out(self) -> None:
        board = self.bench.board
        board.files.write(SELFTEST_FILE, findings.encode(self.bench.findings))
        board.switch_off(_DEEP_SLEEP_MS)  # with a timer, in case no key can wake the chip

    def prompt(self, words: Speaker) -> str:
        return words.say(word.TEST_DEEP_WARNING, MARKS[self.key()])


class Awakening(Sleep):
    """Lasts until the panel is up again, because the report times a frame."""

    part = "deep"
    patience_ms = 1000

    def time_out(self) -> None:
        if not power.woke_from_deep_sleep():
            self.conclude(FAILED, word.TEST_RESTARTED)
        elif power.woke_by_key():
            self.conclude(PASSED, word.TEST_WOKE)
        else:
            self.blame_the_key()

    def prompt(self, words: Speaker) -> str:
        return words.say(word.TEST_WAIT)
