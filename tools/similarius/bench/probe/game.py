"""Plays a timeline of keys and waits, and reports what each step cost."""

import binascii
import gc
import json
import sys

from similarius.bench.probe.meter import Meter
from similarius.bench.probe.usage import Usage, shelf_state
from similarius.virtual import loader
from similarius.virtual.board import Board
from similarius.virtual.dice import LoadedDice
from similarius.virtual.littleflash import LittleFlash
from similarius.virtual.rig import Rig

_HOLD_MS = 120
_SHELVED_AFTER_MS = 3_600_000


class _Run:
    def __init__(self, files: dict[str, bytes], meter: Meter) -> None:
        self.meter = meter
        self.board = board = Board(LittleFlash())
        board.flash.put(files)
        board.dice = LoadedDice(0)
        self.usage = Usage(board)
        self.rig = Rig(board)
        self.rig.wait_for_screen()
        self._turn = self.rig.runner.turn
        self._picture = board.oled.picture()
        self._changed = 0
        self._first: tuple[int, int, int] | None = None  # a step's first frame: when, sent, changed

    def watch(self, timed: bool) -> None:
        turn = self.meter.charged(self._turn) if timed else self._turn

        def watched() -> None:
            board = self.board
            before = board.bus_bytes
            turn()
            if board.bus_bytes != before:
                old, self._picture = self._picture, board.oled.picture()
                changed = sum(old[at] != self._picture[at] for at in range(len(old)))
                self._changed += changed
                self._first = self._first or (board.bus_done_us, board.bus_bytes - before, changed)
                gc.collect()  # the benchmark's garbage must not cause one in the firmware's time

        self.rig.runner.turn = watched

    def step(self, key: str | None, ms: int) -> dict[str, object]:
        board = self.board
        gc.collect()
        self.meter.calibrate()
        start_us, start_bytes, before = board.now_us, board.bus_bytes, self._screen()
        self._first, self._changed = None, 0
        if key:
            board.press(key, hold_ms=_HOLD_MS)
        self.rig.wait(ms)
        shown_us, first_bytes, first_changed = self._first or (start_us, 0, 0)
        return {
            "key": key,
            "before": before,
            "after": self._screen(),
            "bytes": board.bus_bytes - start_bytes,
            "changed": self._changed,
            "ms": (shown_us - start_us) / 1000,
            "first_bytes": first_bytes,
            "first_changed": first_changed,
        }

    def _screen(self) -> str:
        return str(self.rig.runner.program.shell.screen.name)


def main() -> None:
    order = json.loads(sys.stdin.read())
    meter = Meter()
    loader.install()
    run = _Run({name: binascii.unhexlify(data) for name, data in order["files"].items()}, meter)
    run.watch(order["timed"])
    write = sys.stdout.write  # a line at a time: kept here, they would lengthen every collection
    for key, ms in order["timeline"]:
        write(json.dumps(run.step(key, ms)) + "\n")
    if run.board.serial:
        raise RuntimeError(run.board.serial)
    totals = {
        "seconds": dict(run.usage.seconds),
        "loops_us": meter.loops_us,
    }
    run.watch(timed=False)
    run.rig.wait(_SHELVED_AFTER_MS)
    write(json.dumps(totals | {"shelf": shelf_state(run.board)}) + "\n")
