from stories import TO_JUDGE, TO_TOTAL, jetons
from support import says, started

SETTINGS = "menu @Réglages"


def test_a_setting_is_saved_when_it_changes_not_when_its_menu_is_left():
    device = started(f"{SETTINGS} 3 all 1 all 1 cut")
    assert device.board.oled.contrast == 255 and says(device, "New game")
    assert device.do("ok ok ok ok")["seconds"] == 90


def test_sound_is_loud_soft_or_off():
    device, duties = started(SETTINGS), []
    for _ in range(3):
        device.board.press("2")
        device.rig.wait(300)
        duties.append({tone[3] for tone in device.board.take_tones()})
        device.do("1s")
    assert duties == [{2048}, set(), {32768}]


def test_the_boxs_own_card_is_keyed_in_needs_a_star_and_scores():
    device = started(f"{SETTINGS} 4 menu ok ok ok 3 ok 4 4 4 4 4 4 4 ok ok ok ok ok ok")
    assert device.view["screen"] == "star" and says(device, "étoile")
    device.do("cut ok ok 1")
    assert device.view["screen"] == "pointage" and says(device, "★3")
    device.do(f"{TO_JUDGE} 1 ok 2 back {TO_TOTAL}")
    assert (jetons(device), device.view["surprise"]) == ([3, 0, 0, 0], [1])
    assert device.do("ok ok ok")["screen"] == "card"
