"""Plays on the WebAssembly build. Between calls the virtual board holds no more than at first."""

import json

import vfs

from similarius.virtual import loader
from similarius.virtual.board import Board
from similarius.virtual.dice import LoadedDice
from similarius.virtual.flash import SAVES, Flash, OpenFile
from similarius.virtual.rig import Rig
from similarius.virtual.standins import machine

_SHELF = "/flash.json"  # in JavaScript's memory
_OPEN_FILE = 640  # littlefs's cache and record. The game's file stays open, and one more may be


class _Reading(OpenFile):
    largest = 0

    def read(self, count: int = -1) -> bytes:
        data = super().read(count)
        _Reading.largest = max(_Reading.largest, len(data))
        return data


class _WatchedFlash(Flash):
    """The code is in the interpreter's own files, where main.py can mount it again."""

    opened = _Reading

    def open(self, path: str, mode: str = "r") -> object:
        return super().open(path, mode) if path.startswith(SAVES) else loader.host_open(path, mode)

    def mount(self, filesystem: object, place: str) -> None:
        super().mount(filesystem, place)
        if place != "/":
            vfs.mount(filesystem, place)


class _MainRig(Rig):
    def boot(self) -> object:
        scope = {"__name__": "rig"}
        with loader.host_open("main.py") as main:
            exec(main.read(), scope)
        return scope["runner"]


rig = _MainRig(Board(_WatchedFlash()))
# No collection can fall inside a step, so its largest read stands for what it holds in passing.
in_passing = b""


def wire_up(files: dict[str, str]) -> None:
    loader.install()
    board, wiring = rig.board, rig.board.wiring
    board.dice = LoadedDice(0)
    board.start()
    wires = [wiring.buzzer, wiring.sda, wiring.scl, wiring.panel_supply, wiring.battery]
    for gpio in wires + list(wiring.buttons.values()):
        machine.Pin(gpio or 0)  # the chip keeps its pins in ROM
    with loader.host_open(_SHELF, "w") as shelf:
        json.dump(files, shelf)


def switch_on() -> None:
    _unshelve()
    rig.wait_for_screen()
    _shelve()


def step(key: str | None, ms: int) -> None:
    _unshelve()
    if key:
        rig.board.press(key)
    rig.wait(ms)
    _shelve()


def _unshelve() -> None:
    with loader.host_open(_SHELF) as shelf:
        files = json.loads(shelf.read())
    rig.board.flash.put({name: bytes.fromhex(data) for name, data in files.items()})


def _shelve() -> None:
    global in_passing
    board = rig.board
    faults = [line for line in board.serial if line.startswith("fault")]
    if faults or not board.running:
        raise RuntimeError(faults or "the chip stopped")
    with loader.host_open(_SHELF, "w") as shelf:
        shelf.write(json.dumps({name: data.hex() for name, data in board.flash.dump().items()}))
    in_passing = bytes(_Reading.largest + 2 * _OPEN_FILE)
    board.flash.files, board.serial, board.tones, _Reading.largest = {}, [], [], 0
