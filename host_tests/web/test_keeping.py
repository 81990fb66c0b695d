"""What the browser keeps: the game, and the owner's files."""

import json
from pathlib import Path

import pytest

from companion.store import box_file, deck_file
from similarius.owner.portable import load
from similarius.web import build
from support import ROOT
from web.driver import TO_JUDGE, Tab

FLASH = "similarius-companion.flash"
FORMAT_1 = (Path(__file__).parent / "stored-format-1.json").read_text()  # released: never edit
HEADER = b"head,eyes,nose,mouth,hair,extra,name,star\n"


def deck_of(points):
    return HEADER + f"{points},1,1,1,1,1,1,nose\n".encode() * 5


def stored_first(text):
    return f"if (!localStorage.length) localStorage.setItem('{FLASH}', {json.dumps(text)});"


def points_for_a_head(tab):
    """From `home`, in a new game."""
    tab.do("1 all" if tab.view["in_progress"] else "1")
    return tab.do("ok ok ok all all ok 1")["jetons"]["1"]


def test_the_game_survives_a_reload_and_a_closed_tab(visit, server):
    tab = visit()
    jetons = tab.do(f"{TO_JUDGE} all ok 2")["jetons"]
    tab.reload()
    view = tab.press("ok")
    assert (view["screen"], view["marked"], view["jetons"]) == ("judge", [2], jetons)

    tab.press("4")
    tab.page.close()
    assert Tab(tab.page.context, server.url).press("ok")["marked"] == [2, 4]


@pytest.mark.parametrize("frozen", [False, True])
def test_only_the_newest_tab_plays_and_the_other_can_take_the_game_back(visit, server, frozen):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    first = visit(script=deaf if frozen else None)
    first.do(f"{TO_JUDGE} 1")
    second = Tab(first.page.context, server.url)
    assert second.do("ok 2")["marked"] == [1, 2]
    kept = second.stored()

    first.page.wait_for_function(f"localStorage['{FLASH}'] === {json.dumps(kept[FLASH])}")
    first.do("3 ok")
    assert first.stored() == kept
    with first.page.expect_navigation():
        first.page.click("text=Jouer ici")
    first.wait_for_start()
    assert first.press("ok")["marked"] == [1, 2]
    assert second.key("ok").is_disabled()


def test_the_first_released_format_is_still_read(visit):
    view = visit(script=stored_first(FORMAT_1)).press("ok")
    assert (view["screen"], view["language"], view["marked"]) == ("judge", "en", [1, 3])
    assert view["jetons"] == {"1": 8, "2": 7, "3": 8, "4": 7}


def test_what_cannot_be_read_is_set_aside_and_told(visit):
    tab = visit()
    unreadable = {
        FORMAT_1[:100]: "illisible",
        "": "illisible",
        '{"format": 1, "files": {"game.sav": "?"}, "supplied": {}}': "illisible",
        '{"format": 1, "files": [], "supplied": {}}': "illisible",
        '{"format": 2}': "récente",
    }
    for text, told in unreadable.items():
        tab.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [FLASH, text])
        tab.reload()
        assert told in tab.page.inner_text("#warning")
    assert tab.do(TO_JUDGE)["screen"] == "judge"
    stored = tab.stored()
    assert [stored[f"{FLASH}.aside{number}"] for number in range(1, 6)] == list(unreadable)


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


def test_an_owners_files_are_loaded_kept_and_taken_out_without_losing_the_game(visit):
    tab = visit()
    jetons = tab.do(f"{TO_JUDGE} all")["jetons"]
    tab.load_file("mes cartes é.csv", deck_of(9))
    tab.load_file("box.toml", (ROOT / "examples/box.toml").read_bytes())
    tab.reload()
    assert tab.press("ok")["jetons"] == jetons
    tab.reload()
    tab.do("1 all")
    assert tab.says("Pépé")
    assert tab.do("ok ok ok all all ok 1")["jetons"]["1"] == 9

    with tab.options():
        tab.page.click("#restore")
    assert tab.view["jetons"]["1"] == 9
    assert not {deck_file.NAME, box_file.NAME} & set(json.loads(tab.stored()[FLASH])["files"])
    assert points_for_a_head(tab) < 9


def test_a_bad_file_is_refused_in_the_parsers_own_words_as_text(visit):
    tab = visit()
    tab.load_file("deck.csv", deck_of(9))
    kept = tab.stored()
    bad_files = {
        "<b>deck.csv": deck_of("<img src=x>"),
        "empty.csv": b"",
        "huge.csv": deck_of(1) * 40_000,
        "long.csv": HEADER + b"1,1,1,1,1,1,1,nose\n" * 50_000,
        "noise.csv": bytes(range(256)) * 3,
        "box.toml": b"[seats\n",
    }
    for language in (1, 0):
        for name, data in bad_files.items():
            with pytest.raises(ValueError) as refusal:
                load.flash_file(name, data)
            assert tab.load_file(name, data) == refusal.value.args[language]
        assert tab.stored() == kept
        tab.press("2")
        kept, bad_files = tab.stored(), {"empty.csv": b""}


def test_a_deck_that_comes_with_the_page_is_installed_when_it_changes(visit, server):
    def serve_deck(points):
        server.files = build.site(dict([load.flash_file("deck.csv", deck_of(points))]))
        tab.reload()

    tab = visit()
    jetons = tab.do(f"{TO_JUDGE} all")["jetons"]
    serve_deck(9)
    assert tab.view["jetons"] == jetons
    assert points_for_a_head(tab) == 9
    tab.load_file("deck.csv", deck_of(8))
    tab.reload()
    assert points_for_a_head(tab) == 8
    serve_deck(7)
    assert points_for_a_head(tab) == 7
