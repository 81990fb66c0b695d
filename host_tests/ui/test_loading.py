"""What is in memory at each place."""

import gc
import sys
import weakref
from unittest import mock

import pytest

from stories import ROUND, TO_PODIUM, table


@pytest.fixture(autouse=True)
def nothing_loaded():
    """As at a real start: other tests have imported screens of their own."""
    with mock.patch.dict(sys.modules):
        for name in [name for name in sys.modules if name.split(".")[0] == "companion"]:
            del sys.modules[name]
        yield


def loaded(word):
    return sorted(name for name in sys.modules if name.startswith("companion.") and word in name)


def test_a_place_lets_go_of_its_code_on_being_left():
    device = table()
    in_a_round = loaded("")
    assert loaded("pointage") and not loaded("screens.setup") and not loaded("table_file")
    device.do("menu @Historique 3")
    assert loaded("careers") and not loaded("pointage")
    device.do("menu")
    assert loaded("") == in_a_round
    device.do(TO_PODIUM)
    assert loaded("podium") and not loaded("pointage")


def test_a_list_of_games_keeps_neither_the_historys_code_nor_the_peoples():
    device = table(TO_PODIUM)
    assert device.do("5s ok menu @Historique 1")["screen"] == "games"
    assert loaded("store.totals") + loaded("store.pages") + loaded("game.people") == []


def test_a_screen_that_closes_takes_its_code_with_it():
    device = table(ROUND)
    on_the_sentier = loaded("")
    for there, back in (("menu all all", "menu"), ("1 2", "back back")):
        device.do(there)
        assert loaded("surprises")
        device.do(back)
        assert loaded("") == on_the_sentier
    device.do("ok menu 2 1")
    at_a_seat = loaded("")
    device.do("4")
    assert loaded("roster")
    device.do("back")
    assert loaded("") == at_a_seat


@pytest.mark.parametrize(
    ("steps", "then", "old", "new"),
    [
        (f"{ROUND} 1s", "ok", "sentier", "pointage"),
        ("ok all 1 50s", "11s", "preparing", "judging"),
        (f"{ROUND} ok menu 3", "1", "mending", "judging"),
    ],
)
def test_the_old_code_is_gone_before_the_new_comes(steps, then, old, new, monkeypatch):
    device, alive = table(steps), []
    leaving = weakref.ref(type(device.program.shell.screen))
    assert leaving().__module__.endswith(old)

    class Spy:
        @staticmethod
        def find_spec(name, *_):
            if name.endswith(f"screens.{new}"):
                gc.collect()
                alive.append(leaving())

    monkeypatch.setattr(sys, "meta_path", [Spy, *sys.meta_path])
    device.do(then)
    assert alive == [None]


def test_the_default_game_never_loads_the_cousins():
    device = table()
    for step in ROUND.split():
        device.do(step)
        assert not loaded("cousin")


def test_the_self_test_has_the_heap_to_itself():
    assert table("menu @Autotest 1s").view["screen"] == "selftest"
    assert not loaded("screens") and not loaded("engine")
