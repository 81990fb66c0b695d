"""Truncates and corrupts one saved file at every byte, and starts the device on each."""

from harness import answer, boot, order, ordered_files

files, name = ordered_files(), order["name"]
good = files[name]
damaged = [good[:length] for length in range(len(good))] + [good + b"\0"]
for at in range(len(good)):
    for flipped in (1 << at % 8, 0xFF):
        damaged.append(good[:at] + bytes((good[at] ^ flipped,)) + good[at + 1 :])

wrong = []
for index, data in enumerate(damaged):
    rig = boot(files=files | {name: data})
    told = rig.observe()["screen"] == "notice"
    rig.press("ok")
    started = rig.observe()["screen"] == "home"
    left = {other: files[other] for other in files if other != name} | {name + ".aside1": data}
    if not (told and started and rig.board.flash.dump() == left) or rig.board.serial:
        wrong.append(index)
answer({"tried": len(damaged), "wrong": wrong})
