"""The long trials, on real MicroPython over real littlefs."""

import pytest

from similarius.animateur import Animateur, deck_files
from similarius.remote import RemoteDevice
from similarius.virtual import assumptions
from soak import cut_everywhere, hammer
from stories import TO_JUDGE
from support import ROOT, on_micropython, worked_game

RELEASED = {path.name: path.read_bytes() for path in (ROOT / "host_tests/saves/v1").glob("*.sav")}


def test_a_cut_at_any_flash_operation_leaves_just_before_or_just_after_the_press():
    report = cut_everywhere("surprises", tears=1, percent=50)
    assert report["wrong"] == []
    assert report["last_screen"] == "podium"
    assert report["cuts"] > 400 and report["before"] > 100 and report["after"] > 100


@pytest.mark.parametrize("name", ["game.sav", "settings.sav", "history.sav", "deck.sav", "box.sav"])
def test_damage_at_any_byte_is_told_and_set_aside_and_harms_no_other_file(name):
    files = {file: data.hex() for file, data in RELEASED.items()}
    report = on_micropython("corruption.py", {"files": files, "name": name})
    assert report == {"tried": 3 * len(RELEASED[name]) + 1, "wrong": []}


def test_ten_thousand_presses_are_each_seen_exactly_once():
    report = hammer(erase_ms=45, read_us=0)
    assert (report["seen"], report["lost"], report["extra"], report["serial"]) == (10_000, 0, 0, [])
    assert report["erases"] > 100 and report["overlapping"] > 1000


def test_a_slower_flash_loses_under_one_press_in_a_hundred_and_doubles_none():
    report = hammer(erase_ms=80, read_us=assumptions.READ_US)
    assert 0 < report["lost"] < 100 and report["extra"] == 0


@pytest.mark.parametrize("seed", [1, 2])
def test_thousands_of_random_presses_raise_nothing(seed):
    report = on_micropython("monkey.py", {"presses": 5000, "seed": seed})
    assert report["log"] == "" and not any("aside" in name for name in report["files"])
    assert {"judge", "sentier", "podium", "menu"} <= set(report["screens"])


def test_a_hundred_games_across_the_tick_wrap_leave_the_heap_no_larger():
    scoring = "1 menu 2 ok ok ok ok ok ok menu 1 2 ok 1 2 ok ok 2 ok 3 2 ok ok"
    steps = f"ok ok ok ok 63s all ok {scoring} " + f"{TO_JUDGE} {scoring} " * 4
    order = {"games": 100, "steps": steps, "wrap_after_ms": 5_000_000}
    report = on_micropython("endurance.py", order)
    assert report["wrapped"]
    # The history is full after 20 games.
    assert max(report["heap"][60:]) <= max(report["heap"][20:60])


def test_a_whole_game_costs_at_most_25_erases():
    game = worked_game("surprises")
    with RemoteDevice() as device:
        device.start(deck_files(game), deal_in_order=True)
        Animateur(device).play(game)
        assert 0 < device.wait(1000)["erases"] <= 25
