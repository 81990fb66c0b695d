"""Plays a game on a littlefs that has no block left, or whose flash stops taking writes."""

import errno

from harness import answer, boot, order

rig = boot()
flash = rig.board.flash
if order["trouble"] == "failing":
    flash.failure = errno.EIO
else:
    try:
        for number in range(1000):
            flash.put({f"filler{number}": bytes(65536 if number < 30 else 4000)})
    except OSError:
        flash.board = rig.board
warned = False
# Enough Sabotages to outgrow the 128 bytes that need no block of their own.
scoring = "ok all all ok ok ok ok ok ok ok ok " + "1 2 ok " * 8 + "ok ok ok "
for key in ("ok ok ok " + scoring * 5).split():
    rig.press(key)
    warned |= "Sauvegarde impossible !" in rig.observe()["text"]
report = {"screen": rig.observe()["screen"], "warned": warned, "serial": rig.board.serial}
flash.failure = 0
for name in flash.listdir():
    if name.startswith("filler"):
        flash.remove(name)
rig.press("1")
rig.cut()
rig.press("ok")
answer(report | {"kept": rig.observe()["screen"]})
