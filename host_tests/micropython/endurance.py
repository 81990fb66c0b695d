"""Game after game without a restart, across the wrap of the ticks."""

import gc
import sys

from harness import answer, order

from similarius.virtual.board import TICKS_PERIOD, Board
from similarius.virtual.dice import LoadedDice
from similarius.virtual.littleflash import BLOCKS, LittleFlash
from similarius.virtual.rig import Rig

flash = LittleFlash()
for block in range(BLOCKS):  # or the virtual flash's own growth would count as the firmware's
    flash._cells(block)
board = Board(flash)
board.ticks_at_start_ms = TICKS_PERIOD - order["wrap_after_ms"]
board.dice = LoadedDice(0)  # the same game each time, so that any growth is a leak
rig = Rig(board)
rig.wait_for_screen()
runner = rig.runner
heap = [0] * order["games"]
for game in range(order["games"]):
    for step in order["steps"].split():
        if step.endswith("s"):
            rig.wait(int(step[:-1]) * 1000)
        else:
            rig.press(step)
    assert rig.observe()["screen"] == "podium" and rig.runner is runner and not board.serial
    sys.modules["companion.ui.font"].recoded.clear()  # a bounded cache, now fuller, now emptier
    gc.collect()
    heap[game] = gc.mem_alloc()
answer({"heap": heap, "wrapped": board.ticks_us() // 1000 > TICKS_PERIOD})
