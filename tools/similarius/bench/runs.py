"""Starts the probes on MicroPython, and collects what they measure."""

import functools
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from similarius import bytecode, runtimes
from similarius.bench.timeline import Timeline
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


def game(files: dict[str, bytes], timeline: Timeline, timed: bool) -> GameRun:
    """Untimed, the interpreter costs nothing, and the run is the same every time."""
    order = {"files": as_hex(files), "timeline": timeline, "timed": timed}
    with tempfile.TemporaryDirectory() as folder:  # from .mpy, as on a board: imports are timed too
        for name, data in _firmware().items():
            (Path(folder) / name).parent.mkdir(parents=True, exist_ok=True)
            (Path(folder) / name).write_bytes(data)
        *steps, totals = map(json.loads, _probe("game", order, Path(folder)).splitlines())
    return GameRun(steps, **totals)


def text() -> dict[str, list[int]]:
    times: dict[str, list[int]] = json.loads(_probe("text", None))
    return times


@functools.cache
def _firmware() -> dict[str, bytes]:
    return bytecode.compile_tree(FIRMWARE, "companion")


def as_hex(files: dict[str, bytes]) -> dict[str, str]:
    return {name: data.hex() for name, data in files.items()}


def _probe(name: str, order: object, firmware: Path = FIRMWARE) -> str:
    code = f"from similarius.bench.probe.{name} import main; main()"
    return output_of([str(runtimes.micropython()), "-X", _HEAP, "-c", code], order, firmware)


def output_of(command: list[str], order: object, firmware: Path = FIRMWARE) -> str:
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
