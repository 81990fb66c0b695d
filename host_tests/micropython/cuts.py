"""Plays a game. At each flash operation, a copy of the device loses power there and is started."""

from cutting import CutFlash
from harness import answer, contents, order, ordered_files, wired

from similarius.virtual.board import Board
from similarius.virtual.deployed import DeployedRig
from similarius.virtual.rig import Rig

VERDICTS = (
    "before",
    "after",
    "does not start on home",
    "is neither just before nor just after the press",
    "has lost more than 5 s of its clock",
    "has a running clock",
    "has the wrong history",
    "does not go on saving",
    "crashes",
)


def state(engine):
    return contents((engine.table, engine.settings))


def verdict():
    live = rig.runner.program.engine
    after, ms_left = state(live), live.table.game and live.table.game.ms_left
    again = DeployedRig(Board(flash))
    again.wait_for_screen()
    if again.observe()["screen"] != "home":
        return "does not start on home"
    again.press("ok")
    engine = again.runner.program.engine
    found, game = state(engine), engine.table.game
    if found not in (after, before) or again.runner.program.shell.overlays:
        return "is neither just before nor just after the press"
    if game and found == after and not 0 <= game.ms_left - ms_left <= 5000:
        return "has lost more than 5 s of its clock"
    if game and game.clock_runs():
        return "has a running clock"
    again.wait(3000)
    if (contents(engine.history) != earlier_games) != (again.observe()["screen"] == "podium"):
        return "has the wrong history"
    again.press("ok")
    again.press("2")
    expected = state(engine)
    third = Rig(again.board)  # which keeps the code that is loaded, to save time
    third.cut()
    if state(third.runner.program.engine) != expected or again.board.serial:
        return "does not go on saving"
    return "after" if found == after else "before"


flash = CutFlash(order["image"], VERDICTS)
flash.put(ordered_files())
rig = wired(flash)
rig.wait_for_screen()
earlier_games = contents(rig.runner.program.engine.history)
flash.judge = lambda: VERDICTS.index(verdict())
for key, ms in order["steps"]:
    before = state(rig.runner.program.engine)
    if key:
        rig.board.press(key)
    rig.wait(ms)
answer(flash.report | {"last_screen": rig.observe()["screen"]})
