"""Whole games at the table view, by taps alone."""

import json

import pytest

import model
from companion.store import table_file
from similarius.sim.animateur import Animateur, deck_files
from similarius.sim.hosted.device import LocalDevice
from support import GAMES, expected_result, in_the_soak, worked_game
from web.family import Family, rigged


def family_at(sit, name, **options):
    document = json.loads((GAMES / f"{name}.json").read_text())
    return Family(sit(**rigged(document), **options), document)


def sheet_in(files):
    """The buttons reach a Retouche when they reach its line, so the plays' order is left out."""
    sheet = table_file.decode(files[table_file.NAME]).game.sheet
    return {
        "game": (sheet.level, sheet.length, [(one.name, one.lines) for one in sheet.players]),
        "rounds": [(r.card, r.holders, r.ticks, r.answers) for r in sheet.rounds],
        "plays": sorted((p.round, p.kind, p.seats, p.line, p.number) for p in sheet.plays),
    }


def sheet_by_buttons(name):
    device = LocalDevice(deck_files(worked_game(name)), deal_in_order=True)
    device.start()
    Animateur(device).play(worked_game(name))
    return sheet_in(device.board.flash.dump())


@pytest.mark.parametrize("name", ["plain", "surprises"])
def test_a_worked_game_gives_its_result_and_the_sheet_of_the_buttons(sit, name):
    family = family_at(sit, name)

    assert family.play() == expected_result(name)
    if name == "plain":
        assert sum(family.taps) / len(family.taps) <= 21
    assert sheet_in(family.table.files()) == sheet_by_buttons(name)


def test_a_large_family_plays_a_short_game_and_a_reload_at_each_step_loses_nothing(sit):
    family = family_at(sit, "family")
    table, reloaded = family.table, []

    def reload_at_once():
        """Before the page's clock moves, so before the save that follows a tap."""
        step, text = table.step_and_text()
        if step in reloaded or (
            step not in ("players", "level", "podium") and "Tour 2" not in text
        ):
            return
        reloaded.append(step)
        table.reload()
        if step in ("observe", "last_minute"):
            assert "En pause" in table.text
            table.tap("Reprendre")
        assert table.step_and_text() == (step, text)

    table.after_tap = reload_at_once

    assert family.play() == expected_result("family")
    assert set(reloaded) == {
        *("players", "level", "pointage", "observe", "draw", "last_minute", "predict"),
        *("judge", "total", "predictions", "sentier", "podium"),
    }
    assert sheet_in(table.files()) == sheet_by_buttons("family")


def test_people_leave_arrive_and_change_chairs(sit):
    assert family_at(sit, "turnover").play() == expected_result("turnover")


@pytest.mark.parametrize("seed", [1, *in_the_soak(*range(2, 14))])
def test_a_seeded_game_with_turnover_agrees_with_the_model(sit, seed):
    document = model.random_turnover_game(seed)

    assert Family(sit(**rigged(document)), document).play() == model.result(document)
