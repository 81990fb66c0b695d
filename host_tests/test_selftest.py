"""The self-test as a builder meets it, from the device's menu."""

import errno
import itertools
import json
import random
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from companion.ui.font import SMALL
from similarius.builders import bytecode
from similarius.common import runtimes
from similarius.sim import pictures
from similarius.sim.remote import KEYS, RemoteDevice
from similarius.usb import pinmap
from similarius.virtual import chip
from similarius.virtual.assumptions import READ_US
from support import ROOT, in_the_soak, says, started

BUTTONS = "back 1 2 3 4 menu all ok"
TO_THE_SLEEPS = BUTTONS + " ok ok"
SLEEPS = "6s ok 5s ok 3s"
PICTURE = ROOT / "docs/pictures/selftest.png"
LANGUAGES = {"fr": ("", "@Autotest"), "en": ("2", "@Self-test")}


class Builder:
    """Keeps every screen that it sees, and every line of the serial port."""

    def __init__(self, language="en", before="", files=None):
        choose, item = LANGUAGES[language]
        self.device = started(f"{choose} {before} menu", files=files)
        self.board = self.device.board
        self.saves = self.board.flash.dump()
        self.serial, self.screens = [], []
        self.do(item)

    def do(self, steps):
        for step in steps.split():
            view = self.device.do(step)
            self.serial += "\n".join(view["serial"]).splitlines()
            if view["screen"] == "selftest":
                self.screens.append(list(self.device.program.canvas.boxes))
        return self.device.view

    def report(self, holding=""):
        lines = [line.removeprefix("selftest| ") for line in self.serial if "selftest| " in line]
        return [line for line in lines if holding in line]

    def answer_with(self, key):
        """From the panel's question to the report."""
        self.do(f"{key} {key} 6s {key} 5s {key} 3s")

    def has_left_no_trace(self):
        return self.board.flash.dump() == self.saves


def dead_button(builder):
    builder.board.wiring.buttons["ok"] = 23
    builder.do(BUTTONS + " 15s")
    builder.answer_with("all")


def stuck_button(builder):
    builder.board.set_key("4", True)
    builder.do("1s back 1 2 3 15s menu all ok ok ok 5s ok 3s")


def crossed_buttons(builder):
    builder.board.wiring.buttons |= {"ok": 14, "back": 4}
    builder.do("back back 1 2 3 4 menu all ok ok")
    builder.answer_with("all")


def joined_buttons(builder):
    builder.do("back 1 2 3 4 menu all")
    for _ in range(2):
        for down in (True, False):
            builder.board.set_key("ok", down, bounce=False)
            builder.board.set_key("1", down, bounce=False)
            builder.do("0.2s")
    builder.answer_with("all")


def no_panel(builder):
    builder.board.oled.plugged = False
    builder.do(BUTTONS + " ok " + SLEEPS)


def garbled_panel(builder):
    builder.do(BUTTONS + " all ok " + SLEEPS)


def silent_buzzer(builder):
    builder.do(BUTTONS + " ok all " + SLEEPS)


def unwired_battery(builder):
    builder.board.wiring.battery = None
    builder.do(f"{TO_THE_SLEEPS} {SLEEPS}")


def uncalibrated_adc(builder):
    builder.board.volts = None
    builder.do(f"{TO_THE_SLEEPS} {SLEEPS}")


def failing_flash(builder):
    builder.board.flash.failure = errno.EIO
    builder.do(f"{TO_THE_SLEEPS} {SLEEPS}")


def counters_dead_after_a_sleep(builder):
    builder.board.counter_fault = "dead after sleep"
    builder.do(f"{TO_THE_SLEEPS} {SLEEPS}")


def deaf_in_light_sleep(builder):
    hears = builder.board.chip.wake_cause
    builder.board.chip.wake_cause = lambda levels, deep: hears(levels, deep) if deep else 0
    builder.do(TO_THE_SLEEPS + " 6s ok ok ok 18s ok 3s")


def never_asleep(builder):
    builder.device.rig.runner.board.rest = lambda ms: builder.board.rest("awake", 10_000)
    builder.board.chip.wake_reason = chip.WAKE_GPIO  # left by the press that chose the self-test
    builder.do(TO_THE_SLEEPS + " 6s ok 19s ok 3s")


def deaf_in_deep_sleep(builder):
    builder.do(TO_THE_SLEEPS + " 6s ok 5s 23s")


def power_lost_in_deep_sleep(builder):
    builder.do(TO_THE_SLEEPS + " 6s ok 5s cut 2s")


FAULTS = {
    dead_button: ["Buttons: FAILED: OK does not answer. Check GPIO4 "],
    stuck_button: ["Buttons: FAILED: 4 is always down. Check GPIO26 "],
    crossed_buttons: [
        "BACK answers as OK. Move its wire from GPIO4 to GPIO14",
        "OK answers as BACK",
    ],
    joined_buttons: ["OK also presses 1. Separate GPIO32 from GPIO4"],
    no_panel: ["Panel: FAILED: No answer. Check SDA GPIO22, SCL GPIO20 and the supply (GPIO2)"],
    garbled_panel: ['SDA GPIO22, SCL GPIO20, or set PANEL = "sh1106"'],
    silent_buzzer: ["Buzzer: FAILED: No sound. Check GPIO19"],
    unwired_battery: ["Battery: FAILED: It reads 284 mV. Check GPIO35"],
    uncalibrated_adc: ["Battery: FAILED: GPIO35 cannot be read"],
    failing_flash: ["Storage: FAILED"],
    counters_dead_after_a_sleep: ["Counters: FAILED: No pulse count for 1.... The game works"],
    deaf_in_light_sleep: ["Light sleep: FAILED: OK does not wake it. Check GPIO4"],
    never_asleep: ["Light sleep: FAILED: The chip does not sleep"],
    deaf_in_deep_sleep: ["Deep sleep: FAILED: OK does not wake it. Check GPIO4"],
    power_lost_in_deep_sleep: ["Deep sleep: FAILED: It restarted while asleep"],
}


def assert_readable(boxes):
    for text, x, y, width, height in boxes:
        assert x >= 0 and y >= 0 and x + width <= 128 and y + height <= 64, text
        assert all(SMALL.has(char) for char in text), text
    for (one, x, y, width, height), (other, x2, y2, width2, height2) in itertools.combinations(
        boxes, 2
    ):
        apart = x + width < x2 or x2 + width2 < x or y + height <= y2 or y2 + height2 <= y
        assert apart, (one, other)


def test_a_sound_board_passes_and_the_game_goes_on():
    builder = Builder(before="ok ok ok ok all all ok 1")
    builder.do(BUTTONS + " ok")
    assert [tone[1] for tone in builder.do("1s")["tones"]][-2:] == [2637, 3136]
    assert builder.do("ok 6s")["power"] == "light"
    view = builder.do("ok 5s")
    assert (view["power"], view["lit"]) == ("deep", False)
    assert builder.do("ok 3s")["text"].count("✓") == 8
    assert len(builder.report(": ok: ")) == 15 and not builder.report("FAILED")
    assert builder.report("Full frame: 2") and builder.report("Calibration loop: ")
    assert builder.report("Start-up: 6") == ["Start-up: 600 ms to the game"]
    assert builder.do("ok ok ok 1s")["screen"] == "home"
    assert builder.has_left_no_trace() and builder.device.view["in_progress"]
    assert builder.board.chip.reset_cause == chip.HARD_RESET


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.__name__)
def test_a_fault_is_named_with_its_pin_on_a_readable_page(fault, language):
    builder = Builder(language)
    fault(builder)
    failures = builder.report("FAILED")
    assert len(failures) == len(FAULTS[fault]), failures
    assert all(wanted in line for wanted, line in zip(FAULTS[fault], failures, strict=True))
    assert builder.device.view["text"].count("✗") == 1
    for line in failures:
        builder.do("2")
        pins = [word.strip(".,()") for word in line.split() if "GPIO" in word]
        assert all(says(builder.device, pin) for pin in pins)
    assert builder.do("2 2 2 1s")["screen"] == "home"
    for boxes in builder.screens:
        assert_readable(boxes)


@pytest.mark.parametrize("language", LANGUAGES)
def test_one_slip_of_the_finger_is_no_fault(language):
    builder = Builder(language)
    builder.do("ok back 1 2 3 4 menu all ok back")
    assert len(builder.report("Buttons: ok")) == 8
    assert_readable(builder.screens[1])


@pytest.mark.parametrize("steps", range(1, 16))
def test_retour_leaves_from_any_step(steps):
    builder = Builder()
    script = f"{TO_THE_SLEEPS} {SLEEPS}".split()
    builder.do(" ".join(script[:steps]))
    if builder.device.view["power"] == "deep":
        builder.do("back 1s")
    assert builder.do("back 1s")["screen"] == "home"
    assert builder.has_left_no_trace() and builder.serial.count("selftest.") == 1


@pytest.mark.parametrize("steps", ["", BUTTONS, TO_THE_SLEEPS + " 6s ok"])
def test_left_alone_it_ends_within_five_minutes_and_the_device_sleeps(steps):
    builder = Builder()
    assert builder.do(steps + " 300s")["screen"] == "home"
    assert builder.do("900s")["power"] == "deep"
    assert builder.has_left_no_trace()


def test_with_no_working_button_the_report_turns_its_own_pages():
    builder = Builder()
    builder.do("127s")
    assert says(builder.device, "GPIO14")
    assert builder.report("Light sleep: not checked")


def test_a_power_cut_leads_back_to_the_game():
    builder = Builder()
    assert builder.do("back 1 cut")["screen"] == "home" and builder.has_left_no_trace()


def test_a_file_that_cannot_be_removed_is_no_dead_end():
    device = started(files={"selftest.run": b"not progress"})
    device.board.flash.put({"selftest.run": b""})
    device.board.flash.failure, device.faults_expected = errno.EIO, True
    assert device.do("back")["screen"] == "selftest"
    assert device.do("back 1s")["screen"] in ("home", "players")


def test_a_board_with_no_battery_and_no_sleep(monkeypatch):
    pins = pinmap.load("feather_v2") | {"BATTERY": None, "SLEEP": False}
    monkeypatch.setitem(sys.modules, "pinmap", SimpleNamespace(**pins))
    builder = Builder()
    assert builder.do(TO_THE_SLEEPS)["part"] == "report"
    assert len(builder.report("not checked: the pin map")) == 3 and not builder.report("FAILED")


def test_any_fault_log_fits_the_screen_and_is_whole_in_the_report():
    log = (
        b'Traceback\n  File "companion/ui/screens/preparing.py", line 120, in draw\nE: \xe9\tx\n\n'
    )
    builder = Builder(files={"faults.log": log})
    builder.do(f"{TO_THE_SLEEPS} {SLEEPS} ok ok")
    assert builder.report('preparing.py", line 120, in draw') and says(builder.device, "Traceback")
    assert_readable(builder.screens[-1])


@pytest.mark.parametrize("seed", [*range(4), *in_the_soak(*range(4, 24))])
def test_random_presses_harm_nothing(seed):
    builder, dice = Builder(before="ok ok ok"), random.Random(seed)
    builder.do(" ".join(BUTTONS.split()[: dice.randrange(9)]))
    for _ in range(400):
        step = dice.choice([key for key in KEYS if key != "back" or seed % 2] + ["2s", "7s", "7s"])
        if builder.do(step)["screen"] not in ("selftest", None):
            break
    assert builder.device.view["in_progress"] and builder.has_left_no_trace()
    for boxes in builder.screens:
        assert_readable(boxes)


ON_WEBASSEMBLY = """
const order = JSON.parse((await import("node:fs")).readFileSync(0, "utf8"));
const python = await (await import(order.runtime)).loadMicroPython();
for (const [path, hex] of Object.entries(order.modules)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, Buffer.from(hex, "hex"));
}
order.statements.forEach((statement) => python.runPython(statement));
"""
SWITCH_ON = """
from similarius.virtual import board, flash, loader, rig
tell = print
loader.install()
device = rig.Rig(board.Board(flash.Flash()))
device.board.flash.put({"selftest.run": b""})
device.wait_for_screen()
"""


def test_it_runs_on_the_browsers_micropython():
    modules = bytecode.virtual_device()
    steps = [
        f"device.press({step!r})" if step in KEYS else f"device.wait({step[:-1]}000)"
        for step in f"{TO_THE_SLEEPS} {SLEEPS} ok ok ok 1s".split()
    ]
    ending = "tell(*device.board.serial, device.observe()['screen'], sep='\\n')"
    order = {
        "runtime": (runtimes.webassembly() / "micropython.mjs").as_uri(),
        "modules": {path: data.hex() for path, data in modules.items()},
        "statements": [SWITCH_ON, *steps, ending],
    }
    command = [runtimes.node(), "--input-type=module", "--eval", ON_WEBASSEMBLY]
    done = subprocess.run(command, input=json.dumps(order), capture_output=True, text=True)
    assert done.stdout.count(": ok: ") == 15, done.stdout + done.stderr[-2000:]
    assert "selftest| Heap: " in done.stdout and done.stdout.endswith("selftest.\nhome\n")


def test_on_real_littlefs_it_times_a_read_as_the_model_prices_it():
    with RemoteDevice() as device:
        said = device.start({"selftest.run": b""})["serial"]
        for step in f"{TO_THE_SLEEPS} {SLEEPS} ok".split():
            view = device.press(step) if step in KEYS else device.wait(int(step[:-1]) * 1000)
            said += view["serial"]
    assert f"Flash read: {READ_US} us" in "".join(said)
    assert f"Flash {READ_US} us" in view["text"]


def picture():
    sheet = Image.new("RGB", (4 * 266 - 10, 2 * 138 - 10), "white")
    for row, language in enumerate(LANGUAGES):
        builder = Builder(language)
        builder.board.wiring.buttons["2"] = 23
        for column, steps in enumerate(("back 1 15s 3 4", "menu all ok", "ok ok " + SLEEPS, "ok")):
            builder.do(steps)
            sheet.paste(pictures.image(builder.board.oled.picture(), 2), (266 * column, 138 * row))
    return sheet


def test_the_picture_in_the_manual_is_current(tmp_path):
    fresh = picture()
    fresh.save(tmp_path / PICTURE.name, optimize=True)
    with Image.open(PICTURE) as kept:
        current = kept.convert("RGB").tobytes() == fresh.tobytes()
    assert current, f"if the change is wanted: cp {tmp_path / PICTURE.name} {PICTURE}"


def test_with_no_button_passed_pressing_on_cannot_keep_the_report_up_for_ever():
    device = started("menu @Autotest")
    while device.view.get("part") != "report":
        device.wait(5000)
    assert device.do("back 10s " * 13)["screen"] == "home"
