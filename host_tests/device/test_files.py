"""`Files` and the mounts, on each kind of virtual flash."""

import ast

import pytest

from companion.device.mounts import BUILT_IN
from soak import used_flash
from support import ROOT, on_micropython, started

EXTENSIBLE = {*BUILT_IN, "collections", "hashlib", "heapq", "json", "platform", "re", "select"}


def test_slices_and_rewrites_on_the_dictionary():
    device, checks = started(), {}
    exec((ROOT / "host_tests/micropython/file_checks.py").read_text(), checks)
    checks["check"](device.rig.runner.board.files, device.board.flash)


@pytest.fixture(scope="module")
def on_littlefs():
    return on_micropython("storage.py", {"image": used_flash().idle})


def test_a_game_of_500_bytes_saves_with_few_erases_and_the_stock_mount_reads_it(on_littlefs):
    assert on_littlefs["erases_in_100_saves"] <= 20 and on_littlefs["stock_mount_reads_it"]


def test_no_flash_work_leaves_the_buttons_unread_for_much_longer_than_an_erase(on_littlefs):
    assert 45 <= on_littlefs["longest_gap_ms"] <= 55


def test_ctrl_c_in_the_middle_of_a_save_lets_it_finish_and_gets_through(on_littlefs):
    assert on_littlefs["after_ctrl_c"] == {"at_repl": True, "saved": True}


def test_a_press_made_before_the_first_picture_does_nothing(on_littlefs):
    assert on_littlefs["after_an_early_press"] == "home"


def test_a_start_slower_than_the_watchdog_is_not_cut_short(on_littlefs):
    assert on_littlefs["slow_start"]["ms"] > 12_000 and on_littlefs["slow_start"]["cause"] == 1


def test_no_built_in_module_is_looked_for_on_the_flash():
    trees = [ast.parse(path.read_text()) for path in (ROOT / "firmware").rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert names & EXTENSIBLE <= set(BUILT_IN)
