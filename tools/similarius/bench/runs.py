"""Starts the probes on MicroPython, and collects what they measure."""

import functools
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from companion.game import cards
from companion.store import deck_file
from similarius import bytecode, runtimes
from similarius.bench.timeline import Timeline
from similarius.bench.tour import Tourist
from similarius.errors import ToolError
from similarius.paths import FIRMWARE, PACKAGE
from similarius.remote import micropython_environment

# A collection's time grows with the heap. Objects are twice the ESP32's size here, and the virtual
# board needs room too.
_HEAP = "heapsize=640K"


@dataclass(frozen=True)
class GameRun:
    steps: list[dict[str, Any]]
    seconds: dict[str, float]
    loops_us: list[int]
    shelf: dict[str, Any]


@dataclass(frozen=True)
class HeapRun:
    largest: int
    everything_imported: int


def game(files: dict[str, bytes], timeline: Timeline, timed: bool) -> GameRun:
    """Untimed, the interpreter costs nothing, and the run is the same every time."""
    order = {"files": _hex(files), "timeline": timeline, "timed": timed}
    with tempfile.TemporaryDirectory() as folder:  # from .mpy, as on a board: imports are timed too
        for name, data in _firmware().items():
            (Path(folder) / name).parent.mkdir(parents=True, exist_ok=True)
            (Path(folder) / name).write_bytes(data)
        *steps, totals = map(json.loads, _probe("game", order, Path(folder)).splitlines())
    return GameRun(steps, **totals)


def text() -> dict[str, list[int]]:
    times: dict[str, list[int]] = json.loads(_probe("text", None))
    return times


def heap(files: dict[str, bytes], timeline: Timeline) -> HeapRun:
    """The virtual board is loaded first and left out, but for what it gains during the run."""
    filler = (cards.default_deck() * 2)[: deck_file.MOST_CARDS * cards.CARD_SIZE]
    deck = (deck_file.decode(files[deck_file.NAME]) + filler)[: len(filler)]
    modules = bytecode.virtual_device()
    setup = (
        "from similarius.virtual import board, dice, flash, loader, rig\n"
        "loader.install()\n"
        "device = rig.Rig(board.Board(flash.Flash()))\n"
        "device.board.dice = dice.LoadedDice(0)\n"
        f"device.board.flash.put({{{deck_file.NAME!r}: {deck_file.encode(deck)!r}}})\n"
    )
    steps = [*timeline, *Tourist(files, timeline).steps]
    play = [
        (f"device.board.press({key!r}); " if key else "")
        + f"device.wait({ms}); device.board.take_tones(); assert not device.board.serial"
        for key, ms in steps
    ]
    firmware = (Path(name) for name in modules if name.startswith("companion/"))
    everything = "".join(f"import {bytecode.dotted(path)}\n" for path in firmware)
    order = {
        "runtime": str(runtimes.webassembly() / "micropython.mjs"),
        "modules": _hex(modules),
        "statements": [setup, "device.wait_for_screen()", *play, everything],
    }
    script = Path(__file__).with_name("heap.mjs")
    base, *live, imported = json.loads(_output([str(runtimes.node()), str(script)], order))
    return HeapRun(max(live) - base, imported - base)


@functools.cache
def _firmware() -> dict[str, bytes]:
    return bytecode.compile_tree(FIRMWARE, "companion")


def _hex(files: dict[str, bytes]) -> dict[str, str]:
    return {name: data.hex() for name, data in files.items()}


def _probe(name: str, order: object, firmware: Path = FIRMWARE) -> str:
    code = f"from similarius.bench.probe.{name} import main; main()"
    return _output([str(runtimes.micropython()), "-X", _HEAP, "-c", code], order, firmware)


def _output(command: list[str], order: object, firmware: Path = FIRMWARE) -> str:
    done = subprocess.run(
        command,
        input=json.dumps(order),
        capture_output=True,
        encoding="utf-8",
        env=micropython_environment(firmware),
        cwd=PACKAGE.parent,
    )
    if done.returncode:
        raise ToolError(f"a benchmark probe failed: {(done.stdout + done.stderr)[-1500:]}")
    return done.stdout
