"""The firmware, played in Chromium."""

import base64
import io
import json

import pytest
from PIL import Image

from bridge.glue import FULL_VOLTS
from similarius.sim import pictures
from similarius.sim.animateur import Animateur
from support import GAMES, expected_result, in_the_soak, started, without_presses, worked_game
from web.driver import TO_JUDGE, TO_OBSERVE
from web.family import rigged
from web.tapping import storing


def canvas(tab):
    address = tab.page.evaluate("document.querySelector('#screen').toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")


def test_a_whole_worked_game_is_played_by_touch_up_to_its_podium(visit):
    game = worked_game("plain")
    rig = rigged(json.loads((GAMES / "plain.json").read_text()))
    tab = visit(seed=rig["seed"], script=storing(rig["files"]))

    assert without_presses(Animateur(tab).play(game)) == expected_result("plain")
    for _ in range(6):  # the places are told one by one
        assert tab.wait(4000)["screen"] == "podium"
    podium = tab.page.get_attribute("#screen", "aria-label")
    assert all(score in podium for score in ("41", "39", "36", "35"))


def test_the_page_draws_what_cpython_draws(visit):
    tab, twin = visit("desktop", seed=0xFEDCBA98), started(seed=0xFEDCBA98)
    twin.board.volts = FULL_VOLTS
    twin.cut()
    seen = set()
    for key in f"{TO_JUDGE} 1 3 menu back ok ok ok ok ok ok ok ok 2 ok".split():
        for device in (tab, twin):
            device.press(key)
            device.wait(4100)  # past any animation, and between two seconds of a clock
        expected = pictures.image(twin.board.oled.picture(), 1).convert("RGB")
        assert canvas(tab).tobytes() == expected.tobytes(), twin.view["screen"]
        seen.add(tab.screen)
    assert seen >= {"players", "pointage", "observe", "judge", "menu", "total", "sentier"}


def test_the_minute_is_right_after_the_tab_was_frozen_or_the_phone_locked(visit):
    tab = visit()
    tab.do(TO_OBSERVE)
    assert tab.wait(20_000)["seconds"] == 40

    def move_the_wall_clock(seconds):
        tab.page.clock.set_system_time(tab.page.evaluate("Date.now()") / 1000 + seconds)

    move_the_wall_clock(19)  # a locked phone's steady clock stands still
    assert tab.wait(1000)["seconds"] == 20
    move_the_wall_clock(-3600)  # winter time
    assert tab.wait(19_000)["seconds"] == 1
    assert tab.wait(1000)["screen"] == "draw"


def test_a_sleeping_device_says_so_and_a_press_only_wakes_it(visit):
    tab = visit()
    jetons = tab.do(f"{TO_JUDGE} all")["jetons"]
    for _ in range(2):
        assert tab.wait(20 * 86_400_000)["power"] == "deep"
    assert "veille" in tab.page.inner_text("#notice")

    tab.press("ok")
    assert tab.wait(2000)["screen"] == "home"
    assert tab.page.is_hidden("#notice")
    view = tab.press("ok")
    assert (view["screen"], view["jetons"]) == ("judge", jetons)


def test_the_simulator_skips_time_cuts_the_power_drains_the_cell_and_takes_a_picture(visit):
    tab = visit("desktop")
    page = tab.page
    assert page.is_hidden("#simulator")
    tab.show_simulator()
    tab.do(TO_OBSERVE)
    page.click("text=+10 s")
    assert tab.view["seconds"] == 50

    with page.expect_download() as download:
        page.click("#shot")
    shot = Image.open(download.value.path()).convert("RGB")
    assert shot.tobytes() == canvas(tab).resize((512, 256), Image.Resampling.NEAREST).tobytes()

    page.click("#cut")
    assert tab.screen == "home"
    assert tab.press("ok")["screen"] == "observe"

    page.fill("#volts", "3.3")
    page.click("text=+1 min")
    assert tab.view["power"] == "deep"


@pytest.mark.parametrize(
    "dropped",
    ["firmware.bin", "main.js", "device.css", *in_the_soak("micropython.wasm", "micropython.js")],
)
def test_a_dropped_file_is_told_and_the_page_can_try_again(
    visit, server, site, complaints, dropped
):
    server.files = {name: data for name, data in site.items() if not name.endswith(dropped)}
    tab = visit(locale="en-GB")
    assert complaints and "Loading…" not in tab.page.inner_text("#notice")

    server.files = site
    with tab.page.expect_navigation():
        tab.page.click("text=Try again")
    tab.wait_for_start()
    assert tab.screen == "home"
    complaints.clear()


def test_a_file_that_hangs_brings_a_retry_and_the_page_starts_if_it_comes(visit):
    tab = visit()
    held = []
    tab.page.route("**/firmware.json", lambda route: held.append(route))
    tab.page.reload()
    tab.wait_until(lambda: held)
    tab.page.clock.fast_forward(20_000)
    assert tab.page.get_by_role("button", name="Try again").is_visible()
    held[0].continue_()
    tab.page.locator("#notice").wait_for(state="hidden")
    assert tab.press("ok")["screen"] == "players"


def test_the_page_plays_without_what_a_plain_http_address_lacks(visit):
    lacking = "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.wakeLock;"
    assert visit(script=lacking).do(TO_JUDGE)["screen"] == "judge"
