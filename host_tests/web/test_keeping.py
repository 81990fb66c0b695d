"""What the browser keeps, and what the page says when it cannot."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from similarius.exchange.importing import summary
from support import in_the_soak
from web.driver import TO_JUDGE, Tab

FLASH = "similarius-companion.flash"
GAME = "similarius-companion.file.game.sav"
FORMAT_1 = (Path(__file__).parent / "stored-format-1.json").read_text()  # released: never edit
SECOND_RELEASE = Path(__file__).parent.parent / "saves/v2-family"


def stored_first(text):
    return f"if (!localStorage.length) localStorage.setItem('{FLASH}', {json.dumps(text)});"


def test_the_game_survives_a_reload_and_a_closed_tab(visit, server):
    tab = visit()
    jetons = tab.do(f"{TO_JUDGE} all ok 2")["jetons"]
    tab.reload()
    view = tab.press("ok")
    assert (view["screen"], view["marked"], view["jetons"]) == ("judge", [2], jetons)

    tab.press("4")
    tab.page.close()
    assert Tab(tab.page.context, server.url).press("ok")["marked"] == [2, 4]


@pytest.mark.parametrize("frozen", [*in_the_soak(False), True])
def test_only_the_newest_tab_plays_and_the_other_can_take_the_game_back(visit, server, frozen):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    first = visit(script=deaf if frozen else None)
    first.do(f"{TO_JUDGE} 1")
    second = Tab(first.page.context, server.url)
    assert second.do("ok 2")["marked"] == [1, 2]
    kept = second.stored()

    first.page.wait_for_function(f"localStorage['{GAME}'] === {json.dumps(kept[GAME])}")
    first.do("3 ok")
    assert first.stored() == kept
    with first.page.expect_navigation():
        first.page.click("text=Jouer ici")
    first.wait_for_start()
    assert first.press("ok")["marked"] == [1, 2]
    second.wait(1000)  # a frozen tab finds out at its next turn
    assert second.key("ok").is_disabled()


def test_the_notice_of_a_second_tab_has_the_focus_and_goes_with_that_tab(visit, server):
    first = visit("desktop")
    first.do(f"{TO_JUDGE} 1")
    second = Tab(first.page.context, server.url)
    expect(first.page.get_by_role("button", name="Jouer ici")).to_be_focused()
    second.reload()  # which is no leaving
    second.wait(5000)
    assert second.do("ok 2")["marked"] == [1, 2]

    second.page.close()
    first.wait_until(lambda: not first.page.get_by_text("autre onglet").count())
    first.wait_for_start()
    assert first.press("ok")["marked"] == [1, 2]


def test_the_first_released_format_is_still_read(visit):
    view = visit(script=stored_first(FORMAT_1)).press("ok")
    assert (view["screen"], view["language"], view["marked"]) == ("judge", "en", [1, 3])
    assert view["jetons"] == {"1": 8, "2": 7, "3": 8, "4": 7}


def test_the_second_releases_history_opens_whole(sit):
    files = {path.name: path.read_bytes() for path in SECOND_RELEASE.glob("*.sav")}
    stored = {"format": 1, "files": {n: data.hex() for n, data in files.items()}, "supplied": {}}
    kept = sit(script=stored_first(json.dumps(stored))).files()
    assert "history.sav" not in kept and summary(kept) == summary(files)
    assert summary(kept)["games"] >= 100


def test_what_cannot_be_set_aside_is_not_written_over(visit):
    no_room_for_more = """
        const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
          if (key.includes("aside")) throw new DOMException("", "QuotaExceededError");
          set.call(this, key, text);
        };
    """
    tab = visit(script=stored_first("precious") + no_room_for_more)
    assert tab.do(TO_JUDGE)["screen"] == "judge"
    assert "enregistre pas" in tab.page.inner_text("#warning")
    assert tab.stored()[FLASH] == "precious"


def test_a_browser_that_keeps_nothing_still_plays_and_says_so(visit):
    tab = visit(script="Object.defineProperty(window, 'localStorage', { get() { throw 0; } })")
    assert "enregistre pas" in tab.page.inner_text("#warning")
    assert tab.do(TO_JUDGE)["screen"] == "judge"


def test_the_browser_is_asked_once_to_keep_the_storage_when_there_is_a_game_to_lose(visit):
    tab = visit(script="window.asked = 0; navigator.storage.persist = async () => ++asked;")
    tab.do("ok ok")
    assert tab.page.evaluate("asked") == 0
    tab.do("ok ok")
    assert tab.page.evaluate("asked") == 1
