"""Usage: `build FOLDER`, `plot BOARD FOLDER` or `drc BOARD REPORT`."""

import argparse
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pcbnew

from .. import circuit, paths
from ..dimensions import dim
from ..stamp import MADE_BY
from . import copper, drawing, fabrication, placement, silkscreen
from .router import CLEARANCE, TRACK_WIDTH


def _blank_board(file: Path) -> Any:
    board = pcbnew.NewBoard(str(file))
    board.GetTitleBlock().SetTitle("Similarius Companion carrier")
    board.GetTitleBlock().SetComment(0, MADE_BY)
    rules = board.GetDesignSettings()
    rules.SetBoardThickness(pcbnew.FromMM(dim.board[2]))
    rules.SetAuxOrigin(drawing.at(-dim.board[0] / 2, 0))
    rules.m_CopperEdgeClearance = pcbnew.FromMM(0.5)
    rules.m_MinClearance = pcbnew.FromMM(CLEARANCE)
    rules.m_TrackMinWidth = pcbnew.FromMM(TRACK_WIDTH)
    edge = drawing.Pen(board, pcbnew.Edge_Cuts, 0.1)
    edge.rounded_box((0, dim.board[1] / 2), dim.board[0], dim.board[1], dim.board_radius)
    edge.rounded_box(dim.cable_slot_at, dim.cable_slot[0], dim.cable_slot[1], 1.5)
    return board


def build(folder: Path) -> None:
    pcbnew.KIID.SeedGenerator(1)  # the same identifiers on every run keep diffs small
    board_file = folder / paths.BOARD.name
    # Built aside, because KiCad would read old rules from a project file and leaves litter.
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch) / board_file.name
        board = _blank_board(draft)
        placement.place_parts(board, circuit.pin_map("feather_v2"))
        silkscreen.label(board)
        copper.route(board)
        copper.pour_ground(board)
        pcbnew.SaveBoard(str(draft), board)
        gerbers = folder / paths.GERBERS.name
        shutil.rmtree(gerbers, ignore_errors=True)
        fabrication.plot(draft, gerbers)
        fabrication.pack(gerbers, folder / paths.GERBER_ZIP.name)
        for suffix in (".kicad_pcb", ".kicad_pro"):
            shutil.copy(draft.with_suffix(suffix), folder)


def check_rules(board_file: Path, report: Path) -> None:
    board = pcbnew.LoadBoard(str(board_file))
    if not pcbnew.WriteDRCReport(board, str(report), pcbnew.EDA_UNITS_MILLIMETRES, True):
        raise SystemExit(f"KiCad could not write {report}")


def main() -> None:
    actions: dict[str, Callable[..., None]] = {
        "build": build,
        "plot": fabrication.plot,
        "drc": check_rules,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=actions)
    parser.add_argument("files", nargs="+", type=Path)
    arguments = parser.parse_args()
    actions[arguments.action](*(file.resolve() for file in arguments.files))


main()
