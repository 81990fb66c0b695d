"""Runs in the page, on MicroPython: the virtual board, driven by the browser's time and keys.

Bytes cross to JavaScript as hexadecimal, inside JSON.
"""

import json

from companion.ui.tunes import ALARM
from similarius.virtual import loader
from similarius.virtual.board import FOREVER, Board
from similarius.virtual.flash import Flash
from similarius.virtual.rig import Rig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FULL_VOLTS = 4.2
# A tap can last no time at all, and a busy browser delivers several at once. The firmware polls,
# so each edge is given room.
_EDGE_US = 40_000
# This build collects garbage only between calls, so a long wait is passed in slices.
_SLICE_US = 2_000_000
_LONGEST_REST_MS = 1000


class Device:
    def __init__(self, files: dict[str, str], seed: int) -> None:
        self._board = Board(Flash(), seed)
        self._board.volts = FULL_VOLTS
        self._rig = Rig(self._board)
        self._due_us = 0  # the browser's time; the board's runs ahead of it while it is busy
        self._key_free_us: dict[str, int] = {}
        self._next_press_us = 0
        self._reported_files: dict[str, bytes] | None = None
        self._board.flash.put({name: bytes.fromhex(data) for name, data in files.items()})
        self.cut()

    def run(self, ms: int) -> bool:
        """Lets time pass. True if some is left, for another call with 0."""
        self._due_us += ms * 1000
        idle = self._rig.is_in_deep_sleep() and self._board.contacts.next_edge() is None
        limit_us = self._due_us if idle else min(self._due_us, self._board.now_us + _SLICE_US)
        self._rig.run_until(limit_us)
        return limit_us < self._due_us

    def move_key(self, key: str, down: bool) -> None:
        board = self._board
        at_us = max(board.now_us, self._key_free_us.get(key, 0), self._next_press_us if down else 0)
        board.contacts.move(board.wiring.buttons[key], at_us, down, bounce=False)
        self._key_free_us[key] = at_us + _EDGE_US
        if down:
            self._next_press_us = at_us + _EDGE_US

    def cut(self) -> None:
        """Nobody waits for the chip to boot."""
        self._rig.cut()
        self._due_us = self._board.now_us

    def set_volts(self, volts: float) -> None:
        self._board.volts = volts

    def replace_files(self, files: dict[str, str | None]) -> None:
        """None removes. The firmware reads its files as it starts."""
        flash = self._board.flash
        for name, data in files.items():
            if data is None:
                flash.files.pop(name, None)
            else:
                flash.put({name: bytes.fromhex(data)})
        self.cut()

    def look(self) -> "dict[str, Any]":
        """`files` is there at first, and then only when the flash has changed."""
        board = self._board
        tones = board.take_tones()  # first, because `observe` drops their loudness
        view = self._rig.observe()
        view["tones"] = tones
        view["alarm"] = any(tone[1] == ALARM[0] for tone in tones)  # no other tune has that note
        view["serial"], board.serial = board.serial, []
        view["picture"] = board.oled.picture().hex()
        view["contrast"] = board.oled.contrast
        event_us = min(board.rest_until or 0, board.contacts.next_edge() or FOREVER)
        view["rest_ms"] = min(_LONGEST_REST_MS, (event_us - self._due_us + 999) // 1000)
        files = board.flash.dump()
        if files != self._reported_files:
            self._reported_files = files
            view["files"] = {name: data.hex() for name, data in files.items()}
        return view


def switch_on(options: str) -> "Any":
    """Returns the page's one way in: a method's name and its arguments, to its result."""
    loader.install()
    device = Device(**json.loads(options))
    return lambda method, arguments: json.dumps(getattr(device, method)(*json.loads(arguments)))
