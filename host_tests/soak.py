"""`make soak`: lost presses, leaks, and a power cut at every flash operation of each game."""

import functools
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from companion.game.people import People
from companion.store import people_file
from similarius.bench import runs, timeline, used
from similarius.sim import gamefile
from similarius.sim.animateur import deck_files
from similarius.usb import contents, rehearsal
from stories import TO_JUDGE
from support import GAME_NAMES, ROOT, on_micropython, started, worked_game

SAMPLES = ROOT / "host_tests/saves"
RELEASED = {path.name: path.read_bytes() for path in (SAMPLES / "v1").glob("*.sav")}
OLD_SAVES = {
    "format 1": RELEASED,
    "a full history of format 1": {
        f"{kind}.sav": (SAMPLES / f"v1-games/full.{kind}").read_bytes()
        for kind in ("game", "history")
    },
    "a full history of format 2": {
        path.name: path.read_bytes() for path in (SAMPLES / "v2-family").glob("*.sav")
    },
}
HEAP = "2M"  # an allocation searches the heap, so a small one is far quicker
PRESSES = 10_000
GAMES_IN_A_ROW = 100
HARDER = ((80, ""), (400, ""), (45, "absent"))  # ms an erase, and the pulse counters' fault
_scratch = tempfile.TemporaryDirectory()


@functools.cache
def used_flash(thorough=False):
    """The benchmark's, or for the tests one that is quicker to make."""
    folder = Path(tempfile.mkdtemp(dir=_scratch.name))
    game = gamefile.load(timeline.GAME)
    return (
        runs.wear(used.files(game), folder) if thorough else runs.wear(deck_files(game), folder, 1)
    )


def cut_everywhere(name, flash, tears, percent=100):
    """A worked game, or one of `OLD_SAVES` played on to a new podium."""
    if name in OLD_SAVES:
        files, steps = OLD_SAVES[name], _on_to_the_podium(OLD_SAVES[name])
    else:
        game = worked_game(name)
        files, steps = deck_files(game), timeline.record(game).steps
        if game.names:  # its keys were recorded with nobody on the list
            files = {people_file.NAME: people_file.encode(People())} | files
    order = {"files": runs.as_hex(files), "steps": steps, "image": flash.idle}
    report = on_micropython(
        "cuts.py", order | {"seed": 1, "tears": tears, "percent": percent}, HEAP
    )
    assert report["last_screen"] == "podium", f"{name} went astray"
    return report


def _on_to_the_podium(files):
    device = started(files=files, deal_in_order=True)
    keys = ["ok"] * (1 + (device.press("ok")["screen"] == "podium"))
    screen = device.do(" ".join(keys[1:]))["screen"]
    while screen != "podium":
        keys.append("all" if screen in ("observe", "draw", "last_minute") else "ok")
        screen = device.press(keys[-1])["screen"]
        assert len(keys) < 200, screen
    return [(key, 300) for key in keys]


def cut_an_upgrade(tears, percent=100):
    """From a board with the first release's saves in its root, and other code."""
    new = rehearsal.wanted()
    old = {path: data + b"#" for path, data in new.items()}
    board = rehearsal.Rehearsal(contents.driver_files() | old | RELEASED)
    first, board.changes = board.changes, []
    board.install(new)
    order = {"old": runs.as_hex(old), "new": runs.as_hex(new), "files": runs.as_hex(RELEASED)}
    order |= {"first": first, "upgrade": board.changes}
    return on_micropython(
        "upgrade_cuts.py", order | {"seed": 1, "tears": tears, "percent": percent}
    )


def endure(flash, games):
    """True if game after game, across the wrap of the ticks, leaves the heap no larger."""
    scoring = "1 menu 2 ok ok ok ok ok ok menu 1 2 ok 1 2 ok ok 2 ok 3 2 ok ok"
    steps = f"ok ok ok ok 63s all ok {scoring} " + f"{TO_JUDGE} {scoring} " * 4 + "30s"
    order = {"games": games, "steps": steps, "wrap_after_ms": games * 50_000, "image": flash.idle}
    report = on_micropython("endurance.py", order, HEAP)
    # A leak raises the floor. A stale word on the stack can keep a block for one collection.
    heap, fifth = report["heap"], games // 5
    return report["wrapped"] and min(heap[-fifth:]) <= min(heap[fifth : 2 * fifth])


def main():
    flash = used_flash(thorough=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        hammers = {case: pool.submit(runs.presses, flash, PRESSES, *case) for case in HARDER}
        endurance = pool.submit(endure, flash, GAMES_IN_A_ROW)
        names = [*GAME_NAMES, *OLD_SAVES]
        trials = {name: pool.submit(cut_everywhere, name, flash, tears=1) for name in names}
        trials["an upgrade"] = pool.submit(cut_an_upgrade, tears=1)
        doubled = cuts = wrong = 0
        for (erase_ms, fault), hammer in hammers.items():
            report = hammer.result()
            doubled += report["extra"]
            print(
                f"{erase_ms} ms an erase, counters {fault or 'working'}: {report['lost']} of "
                f"{PRESSES:,} presses lost, {report['extra']} seen twice",
                flush=True,
            )
        for name, trial in trials.items():
            report = trial.result()
            print(f"{name}: {report['operations']} operations, {report['cuts']} cuts", flush=True)
            for operation, tear, verdict in report["wrong"]:
                print(f"  the restart after operation {operation}, tear {tear}, {verdict}")
            cuts, wrong = cuts + report["cuts"], wrong + len(report["wrong"])
    print(f"{cuts} power cuts, {wrong} wrong restarts")
    print(f"{GAMES_IN_A_ROW} games in a row: the heap {'held' if endurance.result() else 'GREW'}")
    return 1 if wrong or doubled or not endurance.result() else 0


if __name__ == "__main__":
    sys.exit(main())
