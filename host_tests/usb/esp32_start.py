"""Runs on unix MicroPython: one start of an ESP32, from its reset to its REPL.

The current folder is the flash, and the virtual board is the hardware. A reset ends the process,
so what outlives one is kept in a file. The REPL that follows is MicroPython's own.
"""

import binascii
import builtins
import gc
import json
import os
import select
import sys

import vfs

from similarius.virtual import chip, idle_gc, loader
from similarius.virtual.board import Board
from similarius.virtual.errors import Halt
from similarius.virtual.flash import Flash
from similarius.virtual.standins import machine

SOFT_RESET = 5
NAMES = {"MENU": "menu", "BACK": "back", "ALL": "all", "OK": "ok"}
host_open, host_print = open, print
with open(sys.argv[1]) as file:
    setup = json.load(file)
with open(sys.argv[2]) as file:
    state = json.load(file)


def remember(**changes):
    state.update(changes, now_us=board.now_us, rtc=binascii.hexlify(board.rtc_memory).decode())
    with host_open(sys.argv[2] + ".new", "w") as file:
        json.dump(state, file)
    os.rename(sys.argv[2] + ".new", sys.argv[2])


def restart(cause):
    remember(cause=cause, wake_reason=board.chip.wake_reason)
    os.system("kill -KILL $PPID")  # an exception would run `finally` blocks, as no reset does


def deep_sleep(ms=None, fall_asleep=machine.deepsleep):
    try:
        fall_asleep(ms)
    except Halt:
        board.press(state["last_key"], after_ms=1000)
        board.pass_rest(board.rest_until)
        restart(chip.DEEP_SLEEP)


def print_and_be_read(*values, **options):
    """A person does what the self-test asks, with the buttons as they are really wired."""
    text = " ".join(str(value) for value in values)
    if text.startswith("selftest> "):
        state["testing"] = True
        name = text.split()[-2 if text.endswith((" Yes", " again")) else -1]
        if "Panel" in text and setup.get("sees_noise"):
            name = text.split()[-4]  # the key before "No"
        if name in NAMES or name.isdigit():
            state["last_key"] = NAMES.get(name, name)
            if "Deep" not in text and state["last_key"] not in setup.get("stuck", ()):
                board.press(state["last_key"], after_ms=400)
    if text.endswith("selftest."):
        state["testing"] = False
    remember()
    host_print(*values, **options)
    while text.startswith("selftest> ") and setup.get("nobody"):
        sys.stdin.buffer.read(1)  # time stands still at the first prompt


def open_unless_refused(path, mode="r"):
    if "w" in mode and path.replace("saves/", "").startswith(setup.get("full_at", "\0")):
        raise OSError(setup.get("write_error", 28))
    if "w" not in mode and path in setup.get("unreadable", ()):
        raise OSError(5)
    return host_open(path, mode)


def listen():
    """Time stands still once the firmware is up, so the host's speed decides nothing."""
    board.deadline_us = board.now_us + 100_000
    runner = scope.get("runner")
    settled = runner and runner.program and board.ticks_us() > state["run_for_ms"] * 1000
    if settled and not state["testing"] and not scope.get("at_repl"):
        remember()
        sys.stdout.write("\x1f")  # tells the bridge
        while not board.interrupted:
            stdin.poll()
            if sys.stdin.buffer.read(1) == b"\x03":
                board.ctrl_c()  # lost if the chip is asleep


class Identity:
    """`sys`, with the answers of an ESP32."""

    name, _mpy = "micropython", sys.implementation._mpy
    version = tuple(state["version"])
    platform = setup.get("platform", "esp32")
    _machine = setup.get("machine", "Generic ESP32 module with ESP32")

    def __getattr__(self, name):
        return self if name == "implementation" else getattr(sys, name)


class Folder(Flash):
    def mount(self, filesystem, place):
        if place != "/":
            vfs.mount(filesystem, place)

    def littlefs(self, device, **options):
        return None


board = Board(Folder())
board.now_us, board.rtc_memory = state["now_us"], binascii.unhexlify(state["rtc"])
board.sleep_drift = setup.get("sleep_drift", 0.0)
board.wiring.buttons.update(setup.get("buttons", {}))
for wire, gpio in setup.get("wires", {}).items():
    setattr(board.wiring, wire, gpio)
for key in setup.get("stuck", ()):
    board.set_key(key, True, bounce=False)
board.start()
board.chip.reset_cause, board.chip.wake_reason = state["cause"], state["wake_reason"]
board.director, scope = listen, {"__name__": "__main__"}
stdin = select.poll()
stdin.register(sys.stdin, select.POLLIN)

machine.reset = lambda: restart(chip.HARD_RESET)
machine.deepsleep = deep_sleep
machine.unique_id = lambda: binascii.unhexlify(setup["serial"])
builtins.print, builtins.open = print_and_be_read, open_unless_refused
for name in ("machine", "esp32", "time", "random", "vfs", "flashbdev"):
    sys.modules[name] = loader.STANDINS[name]
idle_gc.mem_alloc, idle_gc.mem_free = gc.mem_alloc, gc.mem_free  # for the self-test's report
sys.modules["sys"], sys.modules["gc"] = Identity(), idle_gc
sys.path[:] = ["", "lib"]
sys.atexit(lambda: remember(cause=SOFT_RESET))
remember()

# A game would bring older saves up to date. The self-test goes on after its deep sleep.
starts = state["cause"] == chip.DEEP_SLEEP if setup.get("no_game") else state["cause"] != SOFT_RESET
if starts and "main.py" in os.listdir():
    with open("main.py") as file:
        main = file.read()
    try:
        exec(main, scope)
    except (KeyboardInterrupt, Exception) as error:
        sys.print_exception(error)
scope["at_repl"] = True
state["run_for_ms"] = 0
