"""`make soak`: counts lost presses, and cuts the power at every flash operation of each game."""

import sys

from similarius.animateur import deck_files
from similarius.bench import timeline
from similarius.virtual.assumptions import READ_US
from support import GAME_NAMES, on_micropython, worked_game


def cut_everywhere(name, tears, percent=100):
    game = worked_game(name)
    files = {file: data.hex() for file, data in deck_files(game).items()}
    order = {"files": files, "steps": timeline.record(game).steps, "seed": 1}
    return on_micropython("cuts.py", order | {"tears": tears, "percent": percent})


def hammer(erase_ms, read_us):
    order = {"presses": 10_000, "erase_ms": erase_ms, "read_us": read_us, "seed": 1}
    return on_micropython("presses.py", order)


def main():
    for erase_ms in (45, 80):
        for read_us in (0, READ_US):
            lost = hammer(erase_ms, read_us)["lost"]
            print(f"{erase_ms} ms an erase, {read_us} us a read: {lost} of 10,000 presses lost")
    cuts = wrong = 0
    for name in GAME_NAMES:
        report = cut_everywhere(name, tears=3)
        print(f"{name}: {report['operations']} flash operations, {report['cuts']} cuts", flush=True)
        for operation, tear, verdict in report["wrong"]:
            print(f"  the restart after operation {operation}, tear {tear}, {verdict}")
        cuts, wrong = cuts + report["cuts"], wrong + len(report["wrong"])
    print(f"{cuts} power cuts, {wrong} wrong restarts")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
