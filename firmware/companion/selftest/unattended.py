"""The battery and the storage, which need nobody's help."""

from companion.device import battery, probes
from companion.selftest.findings import FAILED, PASSED, SKIPPED
from companion.selftest.step import Step

_SCRATCH = "selftest.tmp"


class Cell(Step):
    part = "battery"

    def begin(self) -> None:
        gpio, millivolts = self.bench.pins.BATTERY, self.bench.board.battery.read_mv()
        if gpio is None:
            self.conclude(SKIPPED, "not_fitted")
        elif millivolts is None:
            self.conclude(FAILED, "uncalibrated", gpio)
        elif battery.is_plausible(millivolts):
            self.conclude(PASSED, "volts", millivolts, gpio)
        else:
            self.conclude(FAILED, "implausible", millivolts, gpio)


class Storage(Step):
    part = "storage"

    def begin(self) -> None:
        files, pattern = self.bench.board.files, bytes(range(256))  # too long to be kept inline
        try:
            files.write(_SCRATCH, pattern)
            kept = _SCRATCH not in files.unsaved and files.read(_SCRATCH) == pattern
            files.remove(_SCRATCH)
            room = probes.free_flash()
        except OSError:
            kept = False
        if kept:
            self.conclude(PASSED, "room", room // 1024)
        else:
            self.conclude(FAILED, "unwritable")
