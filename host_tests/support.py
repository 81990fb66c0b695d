"""What several test files share."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from companion.game.engine import Engine
from companion.saves import Saves
from similarius.common import runtimes
from similarius.exchange.memory import MemoryFolder
from similarius.sim import gamefile
from similarius.sim.hosted.device import LocalDevice
from similarius.sim.remote import micropython_environment

ROOT = Path(__file__).parent.parent
GAMES = ROOT / "host_tests/games"
GAME_NAMES = sorted(path.name.split(".")[0] for path in GAMES.glob("*.expected.json"))


def in_the_soak(*values):
    """Cases that repeat a test's first, and so are left to `make soak`."""
    return [pytest.param(value, marks=pytest.mark.soak) for value in values]


def worked_game(name):
    return gamefile.load(GAMES / f"{name}.json")


def expected_result(name):
    return json.loads((GAMES / f"{name}.expected.json").read_text())


def without_presses(result):
    rounds = [{k: v for k, v in this.items() if k != "presses"} for this in result["rounds"]]
    return result | {"rounds": rounds}


def started(steps="", **options):
    """A device on `home`, and then after these steps (see `LocalDevice.do`)."""
    device = LocalDevice(**options)
    device.start()
    device.do(steps)
    return device


def bare_engine(dice=None):
    """An engine with no screen and no board. Its files lie in memory."""
    return Engine(Saves(MemoryFolder({})).read, (dice or random.Random(1)).randrange)


def says(shown, words):
    """`shown` is a device, or one of its views."""
    return any(words in line for line in getattr(shown, "view", shown)["text"])


def on_micropython(script, order, heap="8M"):
    """Runs a script of host_tests/micropython on the unix port: JSON in, JSON out."""
    path = ROOT / "host_tests/micropython" / script
    done = subprocess.run(
        [runtimes.micropython(), "-X", f"heapsize={heap}", path],
        input=json.dumps(order),
        env=micropython_environment(),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)
