"""Deploys over the first release's layout, and cuts the power at each flash operation."""

from cutting import CutFlash
from harness import answer, order, ordered_files, wired

VERDICTS = ("before", "after", "has lost a save", "would run a mix of two releases", "crashes")


def read(path):
    try:
        with flash.open(path, "rb") as file:
            return file.read()
    except OSError:
        return None


def verdict():
    flash.start()  # with the stock sizes, as the next deploy will find it
    try:
        flash.remove("~")  # as `Storage` begins
    except OSError:
        pass
    if any(data not in (read(name), read("saves/" + name)) for name, data in saves.items()):
        return "has lost a save"
    if read("main.py") is None:
        return "before"
    if all(read(path) == data for path, data in new.items()):
        is_whole = all(read("saves/" + name) == data for name, data in saves.items())
        return "after" if is_whole else "has lost a save"
    is_untouched = all(read(path) == data for path, data in (old | saves).items())
    return "before" if is_untouched else "would run a mix of two releases"


saves = ordered_files()
old, new = ({p: bytes.fromhex(d) for p, d in order[age].items()} for age in ("old", "new"))
flash = CutFlash(None, VERDICTS)
flash.apply(order["first"])
flash.judge = lambda: VERDICTS.index(verdict())
flash.apply(order["upgrade"])
flash.judge = None
rig = wired(flash)
rig.wait_for_screen()
rig.press("ok")
answer(flash.report | {"resumed": rig.observe(), "serial": rig.board.serial})
