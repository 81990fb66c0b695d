"""Plays a game. At each flash operation, a copy of the device loses power there and is started."""

import binascii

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


def podium_of(engine):
    """The serial number of a game that is over."""
    game = engine.table.game
    return game.sheet.serial if game and not engine.table.in_progress() else None


def results(engine):
    return [(one.level, one.rounds, one.pions()) for one in engine.load("history").results()]


def has_right_history(engine):
    """A new podium is in it once, and pushes at most one game out of a full list."""
    if podium_of(engine) in (None, first_podium):
        return (earlier and history_print() == earlier_print) or results(engine) == earlier
    found = results(engine)
    shorter = [earlier[:at] + earlier[at + 1 :] for at in range(100, len(earlier))]
    return found[0][2] == engine.table.game.pions() and found[1:] in [earlier] + shorter


def has_set_aside():
    return any("aside" in entry[0] for entry in list(flash.mounted["/"].ilistdir("saves")))


def history_print():
    """Its first bytes and its checksum: the heap has no room for it whole."""
    with flash.open("saves/history.sav", "rb") as file:
        head, checksum = file.read(3), 0
        while piece := file.read(1024):
            checksum = binascii.crc32(piece, checksum)
    return head, checksum


def verdict():
    after, ms_left = before, None
    if rig.runner and rig.runner.program:
        live = rig.runner.program.engine
        after, ms_left = state(live), live.table.game and live.table.game.timer[1]
    again = DeployedRig(Board(flash))
    again.wait_for_screen()
    if again.observe()["screen"] != "home":
        return "does not start on home"
    again.press("ok")
    engine = again.runner.program.engine
    found, game = state(engine), engine.table.game
    if found not in (after, before) or again.runner.program.shell.overlays:
        return "is neither just before nor just after the press"
    if ms_left and found == after and not 0 <= game.timer[1] - ms_left <= 5000:
        return "has lost more than 5 s of its clock"
    if game and game.clock_runs():
        return "has a running clock"
    again.wait(3000)  # a podium is filed in a lull
    if not has_right_history(engine) or has_set_aside():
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
with flash.by_the_tools():
    engine = rig.runner.program.engine
    before, earlier, first_podium = state(engine), results(engine), podium_of(engine)
flash.put(ordered_files())  # again, so that whatever a first start writes is cut too
with flash.by_the_tools():
    earlier_print = earlier and history_print()
flash.judge = lambda: VERDICTS.index(verdict())
rig.cut()
for key, ms in order["steps"] + [(None, 5000)]:
    before = state(rig.runner.program.engine)
    if key:
        rig.board.press(key)
    rig.wait(ms)
with flash.by_the_tools():
    version = history_print()[0][2]
answer(flash.report | {"last_screen": rig.observe()["screen"], "history_version": version})
