"""KiCad's design rule check, on the committed board and on damaged copies of it."""

import re
import shutil

import pytest
from generator import kicad, paths
from generator.board_file import read_board

PLANT_TRACK = """
import sys, pcbnew
from generator.carrier import copper, router
board = pcbnew.LoadBoard(sys.argv[1])
copper.add_track(board, router.Track("3V3", 0, {points}))
board.Save(sys.argv[1])
"""


@pytest.fixture
def board(tmp_path):
    for suffix in (".kicad_pcb", ".kicad_pro"):
        shutil.copy(paths.BOARD.with_suffix(suffix), tmp_path)
    return tmp_path / paths.BOARD.name


def findings(board):
    report = kicad.check_rules(board, board.with_suffix(".txt"))
    print(report)
    return {kind: int(count) for count, kind in re.findall(r"Found (\d+) (.+) \*\*", report)}


def test_the_board_has_no_violation_and_no_unconnected_pad(board):
    assert findings(board) == {"DRC violations": 0, "unconnected pads": 0, "Footprint errors": 0}


def test_a_short_across_a_switch_fails(board):
    pads = {pad.number: pad.at for pad in read_board().footprints["SW1"].pads}
    kicad.run("-c", PLANT_TRACK.format(points=[pads["1"], pads["2"]]), board)
    assert findings(board)["DRC violations"] > 0
    assert re.search(r"\[3V3\].*\n.*\[KEY_1\]", board.with_suffix(".txt").read_text())


def test_missing_tracks_fail(board):
    board.write_text(re.sub(r"  \(segment .*\n", "", board.read_text()))
    assert findings(board)["unconnected pads"] > 0
