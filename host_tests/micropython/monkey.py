"""Seeded random keys, waits and power cuts."""

from harness import answer, order, wired

from similarius.virtual.dice import Dice

KEYS = ("1", "2", "3", "4", "all") * 2 + ("ok",) * 6 + ("back", "menu")

rig, dice, screens = wired(), Dice(order["seed"]), set()
rig.board.dice = Dice(order["seed"])
rig.wait_for_screen()
old_log = rig.board.flash.dump().get("faults.log", b"")
for _ in range(order["presses"]):
    rig.press(KEYS[dice.below(len(KEYS))])
    luck = dice.below(400)
    if luck < 8:
        rig.wait(dice.below(70_000) + 700_000 * (luck == 0))
    elif luck == 8:
        rig.cut()
    screens.add(rig.observe()["screen"])
files = rig.board.flash.dump()
log = files.get("faults.log", b"")
answer(
    {"screens": list(screens), "files": list(files), "log": "" if log == old_log else log.decode()}
)
