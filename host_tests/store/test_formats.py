"""saves/ holds files as each format wrote them. They must open in every later release."""

import binascii
import json
import struct

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from companion.cousins import practice
from companion.game.commands import corrections, surprises
from companion.store import (
    bests_file,
    box_file,
    deck_file,
    dropped_file,
    people_file,
    practice_file,
    settings_file,
    table_file,
    totals,
)
from evening import Evening
from stories import assert_tidy, games_listed, pions
from support import ROOT, in_the_soak, says, started

V1 = {path.name: path.read_bytes() for path in (ROOT / "host_tests/saves/v1").iterdir()}
V1_GAMES = {p.name: p.read_bytes() for p in (ROOT / "host_tests/saves/v1-games").iterdir()}
V2 = {path.name: path.read_bytes() for path in (ROOT / "host_tests/saves/v2").iterdir()}
V3 = {path.name: path.read_bytes() for path in (ROOT / "host_tests/saves/v3").iterdir()}
SAVES = {name: data for name, data in V1.items() if name.endswith(".sav")}
TODAYS = {name: V2[name] for name in ("settings.sav", "deck.sav", "box.sav")} | V3
_LAYOUTS = (table_file, settings_file, deck_file, box_file, people_file, practice_file, bests_file)
FORMATS = {m.NAME: m for m in (*_LAYOUTS, dropped_file)} | {"totals.sav": totals}
READ_AT_THE_START = ("game.sav", "settings.sav", "deck.sav", "box.sav", "people.sav")


def resealed(data, at, value):
    body = data[:at] + bytes((value,)) + data[at + 1 : -4]
    return body + struct.pack("<I", binascii.crc32(body))


def test_a_version_1_game_resumes_in_the_middle_of_its_bonus():
    device = started("ok", files=SAVES)
    assert (device.view["screen"], device.view["round"]) == ("sentier", 2)
    assert says(device, "+6") and says(device, "Square 2 needs a yellow")
    assert pions(device) == [4, 7, 5, 2]
    device.do("ok menu @History 2")
    assert pions(device) == [4, 7, 5, 8] and says(device, "15")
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
        "cousins": False,
    }
    box = box_file.decode(V1["box.sav"])
    assert (box.names, box.squares) == (("Mamie", "", "Zoé", *[""] * 5), bytes((1, 2, 0, 2)))
    assert deck_file.decode(V1["deck.sav"]) == bytes((2, 1, 1, 1, 2, 1, 1, 2)) * 5


def test_a_version_1_clock_and_face_game():
    device = started("ok ok", files={"game.sav": V1["game.clock"]})
    assert (device.view["screen"], device.view["seconds"]) == ("last_minute", 39)
    assert device.do("back 1")["seconds"] == 39
    device = started("ok", files={"game.sav": V1["game.faces"]})
    assert device.view["screen"] == "faces" and device.program.engine.table.faces.shown == 6


@pytest.mark.parametrize("name", sorted({name.split(".")[0] for name in V1_GAMES}))
def test_more_version_1_games_open_on_the_screen_and_the_scores_that_they_were_left_on(name):
    files = {
        kind + ".sav": V1_GAMES.get(f"{name}.{kind}") for kind in ("game", "history", "settings")
    }
    device = started("ok 3s", files={name: data for name, data in files.items() if data})
    left = json.loads(V1_GAMES[name + ".json"])
    assert {key: device.view[key] for key in left["view"]} == left["view"]
    assert games_listed(device)[: len(left["listed"])] == left["listed"]
    assert len(games_listed(device)) == len(left["listed"]) + left["has_older_record"]


def test_a_version_1_podium_is_corrected_in_place_and_the_older_record_stays():
    files = {kind + ".sav": V1_GAMES[f"full.{kind}"] for kind in ("game", "history")}
    before = games_listed(started("ok", files=files))
    device = started("ok menu @Ajuster 4 4 ok", files=files)
    assert games_listed(device) == [[*before[0][:3], before[0][3] + 4], *before[1:]]
    device.do("menu @Historique 2")
    assert says(device, "Ancien record") and says(device, "15")


def test_a_version_2_family_opens_in_the_middle_of_a_correction():
    device = started("ok", files={name: data for name, data in V2.items() if name.endswith(".sav")})
    assert (device.view["screen"], device.view["round"], device.view["marked"]) == (
        "judge",
        1,
        [1, 2, 8],
    )
    assert says(device, "Léa") and says(device, "Mamie")
    view = device.do("ok ok")
    assert (view["screen"], view["round"], view["seconds"]) == ("observe", 2, 40)
    device.do("menu @History 3 @Léa")
    assert says(device, "1 game, 1 win")


def test_a_version_3_family_opens_in_a_correction_with_a_result_still_owed():
    family = Evening(V3)
    family.do(corrections.abandon)
    assert family.standings() == {"Anne": 3, "Łukasz": 3, "Léo": 10, "Саша": 3, 3: 3}
    assert family.game.timer.seconds() == 40
    assert family.listed() == ["Anne", "Léo", "Łukasz", "Саша"]
    family.play_round().finish()
    assert family.tops() == [10, 30, 20, 12, 11, 10, 9, 8]
    assert (family.career("Anne"), family.career("Léo")) == ((47, 26, 30), (48, 27, 20))
    family.do(practice.start, family.ident("Саша"))
    assert (
        family.engine.practice.score()[0] == family.engine.load("bests")[family.ident("Саша")] == 7
    )


@pytest.mark.parametrize("name", FORMATS)
def test_writing_gives_the_same_bytes_back(name):
    layout, data = FORMATS[name], TODAYS[name]
    for stored in (data, [data[at : at + 7] for at in range(0, len(data), 7)]):
        found = layout.decode(stored)
        assert (
            layout.encode(found) if hasattr(layout, "encode") else b"".join(layout.pieces(found))
        ) == data


def test_a_game_of_eight_long_names_fits_the_512_bytes_that_littlefs_keeps_inline():
    family = Evening().deal(*[f"Éléonore-Zo{letter}" for letter in "abcdefgh"])
    for _ in range(5):
        family.play_round(1, 2, 3, 4).do(surprises.sabotage, 0, 1)
    assert len(family.game.sheet.plays) == 25 and len(family.folder.files["game.sav"]) <= 512


@pytest.mark.parametrize("name", [*READ_AT_THE_START, "history.sav"])
def test_a_newer_file_is_set_aside_whole_and_never_over_an_earlier_one(name):
    newer = resealed((V2 | V3)[name], 2, (V2 | V3)[name][2] + 1)
    device = started(files={name: newer, f"{name}.aside1": b"earlier"})
    assert says(device, "trop récent")
    assert_tidy(device)
    assert device.do("ok ok ok ok")["screen"] == "pointage"
    files = device.board.flash.dump()
    assert (files[f"{name}.aside1"], files[f"{name}.aside2"]) == (b"earlier", newer)


@pytest.mark.parametrize("runs", [30, *in_the_soak(400)])
def test_nonsense_under_a_good_checksum_is_refused_or_plays_without_a_fault(runs):
    samples = st.sampled_from(sorted([*V1.items(), *V2.items(), *V3.items()]))
    settings(max_examples=runs, phases=[Phase.generate])(
        given(samples, st.data())(play_on_nonsense)
    )()


def play_on_nonsense(sample, data):
    name, good = sample
    at = data.draw(st.integers(3, min(450, len(good) - 5)))
    odd = resealed(good, at, data.draw(st.integers(0, 12) | st.integers(0, 255)))
    name = name if name.endswith(".sav") else "game.sav"
    device = started(files=(V3 if V3.get(name) == good else SAVES) | {name: odd})
    is_refused = device.board.flash.dump().get(name + ".aside1") == odd
    assert device.view["screen"] == ("notice" if is_refused else "home")
    assert device.do("ok 1 ok back back menu 1 menu ok ok 2 ok menu all 4 1 1 ok 1")["lit"]
