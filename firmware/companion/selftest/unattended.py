"""The battery, the storage and the pulse counters, which need nobody's help."""

from companion.device import battery, probes
from companion.device.buttons import KEYS
from companion.selftest.findings import FAILED, PASSED, SKIPPED
from companion.selftest.step import Step
from companion.selftest.words import MARKS
from companion.words import word

_SCRATCH = "selftest.tmp"


class Cell(Step):
    part = "battery"

    def begin(self) -> None:
        gpio, millivolts = self.bench.pins.BATTERY, self.bench.board.battery.read_mv()
        if gpio is None:
            self.conclude(SKIPPED, word.TEST_NOT_FITTED)
        elif millivolts is None:
            self.conclude(FAILED, word.TEST_UNCALIBRATED, gpio)
        elif battery.is_plausible(millivolts):
            self.conclude(PASSED, word.TEST_VOLTS, millivolts, gpio)
        else:
            self.conclude(FAILED, word.TEST_IMPLAUSIBLE, millivolts, gpio)


class Storage(Step):
    part = "storage"

    def begin(self) -> None:
        files, pattern = self.bench.board.files, bytes(range(256)) * 3  # too long to be kept inline
        try:
            files.write(_SCRATCH, pattern)
            kept = _SCRATCH not in files.unsaved and files.read(_SCRATCH) == pattern
            files.remove(_SCRATCH)
            room = probes.free_flash()
        except OSError:
            kept = False
        if kept:
            self.conclude(PASSED, word.TEST_ROOM, room // 1024)
        else:
            self.conclude(FAILED, word.TEST_UNWRITABLE)


class Counters(Step):
    """Each button that answered must have moved its counter, although the chip had slept."""

    part = "counters"

    def begin(self) -> None:
        bench = self.bench
        pairs = zip(KEYS, bench.counts, bench.board.buttons.counters)
        moved = {key: counter() != before for key, before, counter in pairs if bench.works(key)}
        still = [key for key in KEYS if not moved.get(key, True)]
        if still:
            self.conclude(FAILED, word.TEST_UNCOUNTED, MARKS[still[0]] + "…" * (len(still) > 1))
        elif moved:
            self.conclude(PASSED, word.TEST_COUNTED)
        else:
            self.conclude(SKIPPED, word.TEST_NEEDS_KEYS)
