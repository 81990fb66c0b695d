"""Deploys to a blank flash, plays games on it, and keeps images of it."""

from similarius.bench.probe.start import order, play, wired
from similarius.virtual.deployed import DeployedFlash
from similarius.virtual.flash import SAVES


def main() -> None:
    flash = DeployedFlash()
    flash.apply(order["changes"])
    flash.put({name: bytes.fromhex(data) for name, data in order["files"].items()})
    rig = wired(flash)
    for _ in range(order["games"]):
        rig.cut()
        play(rig, order["game"])
        if rig.observe()["screen"] != "podium" or rig.board.serial:
            raise RuntimeError(rig.observe(), rig.board.serial)
        flash.remove(SAVES + order["game_file"])
    flash.save_image(order["image"])
    rig.cut()
    keys = order["game"].split()
    for number, path in enumerate(order["in_play"]):
        size = len(keys) // len(order["in_play"])
        play(rig, " ".join(keys[number * size : number * size + size]))
        flash.save_image(path)
