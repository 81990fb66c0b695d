"""Samples of the long trials, on real MicroPython and littlefs. `make soak` has them whole."""

import pytest

from similarius.bench import runs
from similarius.exchange import saved
from similarius.sim.animateur import Animateur, deck_files
from similarius.sim.remote import RemoteDevice
from soak import HEAP, SAMPLES, cut_an_upgrade, cut_everywhere, endure, used_flash
from support import in_the_soak, on_micropython, worked_game


def test_a_cut_at_any_flash_operation_leaves_just_before_or_just_after_the_press():
    report = cut_everywhere("surprises", used_flash(), tears=1, percent=6)
    assert report["wrong"] == []
    assert report["last_screen"] == "podium"
    assert report["cuts"] > 25 and report["before"] > 8 and report["after"] > 4


@pytest.mark.parametrize("name", ["format 1", "a full history of format 2"])
def test_a_cut_while_old_saves_take_the_new_format_loses_nothing(name):
    report = cut_everywhere(name, used_flash(), tears=1, percent=6)
    assert report["wrong"] == [] and report["cuts"] > 5
    assert "games_0001.sav" in report["files"] and "history.sav" not in report["files"]


def test_a_cut_in_an_upgrade_loses_no_save_and_runs_no_mixed_code():
    report = cut_an_upgrade(tears=1, percent=4)
    assert report["wrong"] == [] and report["before"] > 50
    assert report["resumed"]["in_progress"] and report["serial"] == []


every_sample = pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("v[0-9]/*.sav")), ids=lambda path: f"{path.parent.name}/{path.name}"
)


@every_sample
def test_damage_at_any_byte_is_noticed(path):
    good = path.read_bytes()
    damaged = [good[:at] for at in range(len(good))] + [good + b"\0"]
    for at, byte in enumerate(good):
        damaged += [
            good[:at] + bytes([byte ^ bits]) + good[at + 1 :] for bits in (1 << at % 8, 255)
        ]
    assert not saved.complaint(path.name, good)
    assert all(saved.complaint(path.name, data) for data in damaged)


@every_sample
@pytest.mark.parametrize("places", [2, *in_the_soak(4096)])
def test_damage_is_told_and_set_aside_and_harms_no_other_file(path, places):
    files = {other.name: other.read_bytes().hex() for other in path.parent.glob("*.sav")}
    size = path.stat().st_size
    order = {"files": files, "name": path.name, "stride": size // places + 1}
    report = on_micropython("corruption.py", order, HEAP)
    assert report == {"tried": 3 * min(places, size) + 1, "wrong": []}


def hammer(erase_ms, counter_fault=""):
    """Without the interpreter's time, so that it repeats exactly. The benchmark has that too."""
    return runs.presses(used_flash(), 1000, erase_ms, counter_fault, timed=False)


@pytest.mark.parametrize("counter_fault", ["", "counts each sleep"])
def test_fast_short_presses_are_each_seen_exactly_once(counter_fault):
    report = hammer(45, counter_fault)
    assert (report["seen"], report["lost"], report["extra"]) == (1000, 0, 0)
    assert report["erases"] > 8 and report["overlapping"] > 150


@pytest.mark.parametrize(
    ("erase_ms", "counter_fault"),
    [
        (400, ""),
        (45, "dead after sleep"),
        pytest.param(80, "", marks=pytest.mark.soak),
        pytest.param(45, "absent", marks=pytest.mark.soak),
    ],
)
def test_a_slower_flash_or_no_counter_loses_few_and_doubles_none(erase_ms, counter_fault):
    report = hammer(erase_ms, counter_fault)
    assert report["lost"] < 40 and report["extra"] == 0


@pytest.mark.parametrize(
    ("seed", "presses"),
    [(1, 1000), *(pytest.param(seed, 2500, marks=pytest.mark.soak) for seed in (2, 3, 4))],
)
def test_random_presses_raise_nothing(seed, presses):
    order = {"presses": presses, "seed": seed, "image": used_flash().idle}
    report = on_micropython("monkey.py", order, HEAP)
    assert report["log"] == "" and not any("aside" in name for name in report["files"])
    assert {"judge", "sentier", "podium", "menu"} <= set(report["screens"])


def test_ten_games_across_the_tick_wrap_leave_the_heap_no_larger():
    assert endure(used_flash(), 10)


def test_a_whole_game_costs_at_most_25_erases():
    game = worked_game("surprises")
    with RemoteDevice() as device:
        device.start(deck_files(game), deal_in_order=True)
        Animateur(device).play(game)
        assert 0 < device.wait(1000)["erases"] <= 25
