"""What the scripts of this folder share. Each reads one JSON order and writes one JSON answer."""

import binascii
import json
import sys

from similarius.virtual import loader
from similarius.virtual.board import Board
from similarius.virtual.dice import LoadedDice
from similarius.virtual.littleflash import LittleFlash
from similarius.virtual.rig import Rig

order = json.loads(sys.stdin.read())
loader.install()


def ordered_files():
    return {name: binascii.unhexlify(data) for name, data in order.get("files", {}).items()}


def boot(flash=None, files=None, seed=0, deal_in_order=False):
    flash = flash or LittleFlash()
    flash.put(files or {})
    rig = Rig(Board(flash, seed))
    if deal_in_order:
        rig.board.dice = LoadedDice(0)
    rig.wait_for_screen()
    return rig


def without_selftest(rig):
    """Random keys would start it, and it is deaf to some of them on purpose."""
    shell = rig.runner.program.shell
    press = shell.press
    shell.press = lambda key: press(key) and 0


def contents(thing):
    """Every field of a game, as plain values that can be compared. Clocks are judged apart."""
    if isinstance(thing, (list, tuple, bytes, bytearray)):
        return [contents(item) for item in thing]
    if not hasattr(thing, "__dict__"):
        return thing
    skipped = ("paused", "ms_left", "changed")
    return {name: contents(value) for name, value in thing.__dict__.items() if name not in skipped}


def answer(value):
    sys.stdout.write(json.dumps(value))
