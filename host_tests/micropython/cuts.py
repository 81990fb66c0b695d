"""Plays a game. At each flash operation, a copy of the flash loses power there and is started."""

from harness import answer, boot, contents, order, ordered_files

from similarius.virtual.board import Board
from similarius.virtual.dice import Dice
from similarius.virtual.littleflash import LittleFlash

dice = Dice(order["seed"])
report = {"operations": 0, "cuts": 0, "before": 0, "after": 0, "wrong": []}


def state(ui):
    return contents((ui.table, ui.settings))


def torn(flash, block, offset, data, tear):
    """Tear 0 is an operation that never began. Others get some way, then half-write a byte."""
    copy = LittleFlash()
    copy.blocks = {number: bytearray(cells) for number, cells in flash.blocks.items()}
    if tear:
        cells, done = copy._cells(block), dice.below(len(data))
        cells[offset : offset + done] = data[:done]
        cells[offset + done] ^= (cells[offset + done] ^ data[done]) & dice.bits(8)
    copy.mount()
    return copy


def judge(flash, live, before):
    """The name of the state that the restart is in, or what is wrong with it."""
    again = boot(flash)
    if again.observe()["screen"] != "home":
        return "does not start on home"
    again.press("ok")
    ui = again.runner.program.engine
    found, game = state(ui), ui.table.game
    if found not in (state(live), before) or again.runner.program.shell.overlays:
        return "is neither just before nor just after the press"
    is_after = found == state(live)
    if game and is_after and not 0 <= game.ms_left - live.table.game.ms_left <= 5000:
        return "has lost more than 5 s of its clock"
    if game and game.clock_runs():
        return "has a running clock"
    if len(ui.history.results) != (again.observe()["screen"] == "podium"):
        return "has the wrong history"
    again.press("ok")
    again.press("2")
    expected = state(ui)
    again.cut()
    if state(again.runner.program.engine) != expected or again.board.serial:
        return "does not go on saving"
    return "after" if is_after else "before"


class CutFlash(LittleFlash):
    before = None

    def operate(self, block, offset, data, time_us):
        if self.board and self.before:
            report["operations"] += 1
            for tear in range(order["tears"] + 1):
                if dice.below(100) < order["percent"]:
                    copy = torn(self, block, offset, data, tear)
                    verdict = judge(copy, rig.runner.program.engine, self.before)
                    report["cuts"] += 1
                    if verdict in ("before", "after"):
                        report[verdict] += 1
                    else:
                        report["wrong"].append([report["operations"], tear, verdict])
            Board.current = self.board
        super().operate(block, offset, data, time_us)


flash = CutFlash()
rig = boot(flash, ordered_files(), deal_in_order=True)
for key, ms in order["steps"]:
    flash.before = state(rig.runner.program.engine)
    if key:
        rig.board.press(key)
    rig.wait(ms)
report["last_screen"] = rig.observe()["screen"]
answer(report)
