"""Fast, short, bouncing, overlapping presses on a device that draws and saves as it goes."""

from harness import answer, boot, order, without_selftest

from similarius.virtual.dice import Dice

# Weighted, so that games are played rather than menus opened.
KEYS = ("1", "2", "3", "4", "all", "ok") * 3 + ("back", "menu")
LATEST_MS = 250

rig = boot(seed=order["seed"])
without_selftest(rig)
board, app, dice = rig.board, rig.runner.program, Dice(order["seed"])
board.flash.erase_us = order["erase_ms"] * 1000
board.flash.read_us = order["read_us"]
waiting = []  # presses not yet seen, as key and time
report = {"seen": 0, "extra": 0, "overlapping": 0}
step = app.step


def counting_step(keys, elapsed_ms):
    for key in keys:
        now = board.now_us // 1000
        due = [press for press in waiting if press[0] == key and 0 <= now - press[1] <= LATEST_MS]
        report["seen" if due else "extra"] += 1
        if due:
            waiting.remove(due[0])
    return step(keys, elapsed_ms)


app.step = counting_step
starts, released = [0] * 8, {}
at = board.now_us // 1000
for _ in range(order["presses"]):
    key = KEYS[dice.below(len(KEYS))]
    at = max(at + dice.below(200), starts.pop(0) + 1000, released.get(key, 0) + 60)
    report["overlapping"] += any(end > at for end in released.values())
    released[key] = at + 60 + dice.below(2) * dice.below(120)
    starts.append(at)
    rig.run_until((at - 400) * 1000)
    board.contacts.move(board.wiring.buttons[key], at * 1000, True)
    board.contacts.move(board.wiring.buttons[key], released[key] * 1000, False)
    waiting.append((key, at))
    board.take_tones()
rig.wait(1500)
answer(report | {"lost": len(waiting), "erases": board.flash.erases, "serial": board.serial})
