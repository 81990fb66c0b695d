"""`Files` and the mounts, on a deployed littlefs."""

from file_checks import check
from harness import answer, play, wired

rig = wired()
board, flash = rig.board, rig.board.flash
rig.wait_for_screen()
board.finish_rest()
files, buttons = rig.runner.board.files, rig.runner.board.buttons
check(files, flash)

polls, poll = [], buttons.poll
buttons.poll = lambda *gap: polls.append(board.now_us) or poll(*gap)
erases = flash.erases
for number in range(100):
    files.write("game.big", bytes([number]) * 500)
report = {"erases_in_100_saves": flash.erases - erases}
files.rewrite("large.sav", [bytes(5000)] * 5)
report["longest_gap_ms"] = max(b - a for a, b in zip(polls, polls[1:])) // 1000
flash.start()
report["stock_mount_reads_it"] = flash.dump()["game.big"] == bytes([99]) * 500

rig.cut()
play(rig, "ok ok ok")
operate = flash.operate


def interrupted(*operation):
    flash.operate = operate
    operate(*operation)
    rig.runner.board.buttons.poll = ctrl_c
    flash.device._work = 99  # so that a poll comes before littlefs has checked what it wrote


def ctrl_c(*_):
    del rig.runner.board.buttons.poll
    raise KeyboardInterrupt


flash.operate = interrupted
rig.press("ok")
report["after_ctrl_c"] = {"at_repl": rig.at_repl}
rig.cut()
rig.press("ok")
report["after_ctrl_c"]["saved"] = rig.observe()["screen"] == "observe"

board.press("ok", after_ms=850, hold_ms=40)
rig.cut()
rig.wait(1000)
report["after_an_early_press"] = rig.observe()["screen"]

flash.read_us, start_us = 15_000, board.now_us
rig.cut()
rig.wait_for_screen()
report["slow_start"] = {"ms": (board.now_us - start_us) // 1000, "cause": board.chip.reset_cause}
answer(report)
