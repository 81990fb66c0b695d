"""Gerber and drill files from a saved board."""

import re
import zipfile
from pathlib import Path

import pcbnew

from ..stamp import MADE_BY

LAYERS = ("F_Cu", "B_Cu", "F_Mask", "B_Mask", "F_SilkS", "B_SilkS", "Edge_Cuts")
# Without their dates, the same board always gives the same files.
DATED_LINE = re.compile(r"^.*(CreationDate|Created by KiCad|DRILL file \{).*\n", re.MULTILINE)


def plot(board_file: Path, folder: Path) -> None:
    board = pcbnew.LoadBoard(str(board_file))
    folder.mkdir(parents=True, exist_ok=True)
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(str(folder))
    options.SetUseAuxOrigin(True)
    options.SetUseGerberProtelExtensions(True)
    options.SetSubtractMaskFromSilk(False)
    options.SetDrillMarksType(options.NO_DRILL_SHAPE)
    for name in LAYERS:
        plotter.SetLayer(getattr(pcbnew, name))
        plotter.OpenPlotfile(name, pcbnew.PLOT_FORMAT_GERBER, name)
        plotter.PlotLayer()
    plotter.ClosePlot()

    drills = pcbnew.EXCELLON_WRITER(board)
    drills.SetFormat(True)
    drills.SetOptions(False, False, board.GetDesignSettings().GetAuxOrigin(), False)
    drills.CreateDrillandMapFilesSet(str(folder), True, False)

    for file in folder.iterdir():
        first, rest = DATED_LINE.sub("", file.read_text()).split("\n", 1)
        comment = f"; {MADE_BY}" if file.suffix == ".drl" else f"G04 {MADE_BY}*"
        file.write_text(f"{first}\n{comment}\n{rest}")


def pack(folder: Path, archive: Path) -> None:
    with zipfile.ZipFile(archive, "w") as packed:
        for file in sorted(folder.iterdir()):
            entry = zipfile.ZipInfo(file.name)
            entry.external_attr = 0o644 << 16
            packed.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
