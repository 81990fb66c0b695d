"""saves/v1 holds files as the first release wrote them. They must open in every later one."""

import binascii
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.store import box_file, deck_file, history_file, record, settings_file, table_file
from companion.store.record import DamagedError
from stories import assert_tidy, pions
from support import ROOT, says, started

V1 = {path.name: path.read_bytes() for path in (ROOT / "host_tests/saves/v1").iterdir()}
SAVES = {name: data for name, data in V1.items() if name.endswith(".sav")}
FORMATS = {m.NAME: m for m in (table_file, settings_file, history_file, deck_file, box_file)}


def resealed(data, at, value):
    body = data[:at] + bytes((value,)) + data[at + 1 : -4]
    return body + struct.pack("<I", binascii.crc32(body))


def test_a_version_1_game_resumes_in_the_middle_of_its_bonus():
    device = started("ok", files=SAVES)
    assert (device.view["screen"], device.view["round"]) == ("sentier", 2)
    assert says(device, "+6") and says(device, "Square 2 yellow")
    assert pions(device) == [4, 7, 5, 2]
    device.do("ok menu @Recent")
    assert pions(device) == [4, 7, 5, 8] and says(device, "Record: 15")
    assert len(device.program.engine.table.game.sheet.plays) == 8


def test_version_1_settings_and_owners_files():
    assert vars(settings_file.decode(V1["settings.sav"])) == {
        "language": "en",
        "sound": 1,
        "brightness": 2,
        "observation_s": 90,
        "drawing_s": 120,
        "auto_flip": True,
        "own_cards": False,
    }
    box = box_file.decode(V1["box.sav"])
    assert (box.names, box.squares) == (("Mamie", "", "Zoé", ""), bytes((1, 2, 0, 2)))
    assert deck_file.decode(V1["deck.sav"]) == bytes((2, 1, 1, 1, 2, 1, 1, 2)) * 5


def test_a_version_1_clock_and_face_game():
    device = started("ok ok", files={"game.sav": V1["game.clock"]})
    assert (device.view["screen"], device.view["seconds"]) == ("last_minute", 39)
    assert says(device, "par 3")
    device = started("ok", files={"game.sav": V1["game.faces"]})
    assert device.view["screen"] == "faces" and device.program.engine.table.faces.shown == 6


@pytest.mark.parametrize("name", V1)
def test_writing_gives_the_same_bytes_back(name):
    layout = FORMATS.get(name, table_file)
    assert layout.encode(layout.decode(V1[name])) == V1[name]


def test_an_ordinary_game_fits_the_128_bytes_that_littlefs_keeps_inline():
    assert len(V1["game.sav"]) == record.SHORTEST == 128


@pytest.mark.parametrize("name", FORMATS)
def test_a_newer_file_is_set_aside_whole_and_never_over_an_earlier_one(name):
    newer = resealed(V1[name], 2, record.VERSION + 1)
    device = started(files={name: newer, f"{name}.aside1": b"earlier"})
    assert says(device, "trop récent")
    assert_tidy(device)
    assert device.do("ok ok ok ok")["screen"] == "pointage"
    files = device.board.flash.dump()
    assert (files[f"{name}.aside1"], files[f"{name}.aside2"]) == (b"earlier", newer)


@given(st.sampled_from(sorted(V1)), st.data())
def test_nonsense_under_a_good_checksum_is_refused_or_plays_without_a_fault(name, data):
    at = data.draw(st.integers(3, min(95, len(V1[name]) - 5)))
    odd = resealed(V1[name], at, data.draw(st.integers(0, 12) | st.integers(0, 255)))
    layout = FORMATS.get(name, table_file)
    device = started(files=SAVES | {layout.NAME: odd})
    try:
        layout.decode(odd)
    except DamagedError:
        assert device.view["screen"] == "notice"
    else:
        assert device.view["screen"] == "home"
    assert device.do("ok 1 ok back back menu 1 menu ok ok 2 ok")["lit"]
