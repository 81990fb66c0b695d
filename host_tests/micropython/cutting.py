"""A flash that, at each program and erase, has a copy of this process lose power there."""

import sys

import ffi
from harness import order

from similarius.virtual.deployed import DeployedFlash
from similarius.virtual.dice import Dice
from similarius.virtual.littleflash import cells

_libc = ffi.open(None)
_fork, _exit = _libc.func("i", "fork", ""), _libc.func("v", "_exit", "i")
_wait = _libc.func("i", "waitpid", "ipi")


class CutFlash(DeployedFlash):
    """`judge` runs in the copy, and returns an index into `verdicts`, whose last is a crash."""

    judge = None

    def __init__(self, image, verdicts):
        super().__init__(image)
        self._dice, self._verdicts = Dice(order["seed"]), verdicts
        self.report = {"operations": 0, "cuts": 0, "before": 0, "after": 0, "wrong": []}

    def operate(self, at, data, time_us):
        if self.judge:
            self.report["operations"] += 1
            for tear in range(order["tears"] + 1):
                if self._dice.below(100) < order["percent"]:
                    self._cut(at, data, tear)
        super().operate(at, data, time_us)

    def _cut(self, at, data, tear):
        """Tear 0 is an operation that never began. Others get some way, then half-write a byte."""
        done, bits = self._dice.below(len(data)), self._dice.bits(8)
        child = _fork()
        if not child:
            if tear:
                cells[at : at + done] = data[:done]
                cells[at + done] ^= (cells[at + done] ^ data[done]) & bits
            judge, self.judge = self.judge, None
            try:
                _exit(judge())
            except BaseException as error:
                sys.print_exception(error, sys.stderr)
                _exit(len(self._verdicts) - 1)
        status, report = bytearray(4), self.report
        assert _wait(child, status, 0) == child
        verdict = self._verdicts[-1 if status[0] else status[1]]
        report["cuts"] += 1
        if verdict in ("before", "after"):
            report[verdict] += 1
        else:
            report["wrong"].append([report["operations"], tear, verdict])
