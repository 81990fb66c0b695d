"""Today's sources still give the committed files."""

from generator import kicad, paths, schematic, stl
from generator.board_file import read_board
from generator.circuit import pin_map

STALE = "stale: run `make hardware`"


def test_schematic():
    committed = paths.SCHEMATIC.read_text(encoding="utf-8")
    assert schematic.draw(pin_map("feather_v2")) == committed, STALE


def sorted_lines(folder):
    return {file.name: sorted(file.read_text().splitlines()) for file in folder.iterdir()}


def test_board(tmp_path):
    kicad.build(tmp_path)
    assert read_board(tmp_path / paths.BOARD.name) == read_board(), STALE
    assert sorted_lines(tmp_path / paths.GERBERS.name) == sorted_lines(paths.GERBERS), STALE


def test_gerbers_are_those_of_the_board_that_is_checked(tmp_path):
    kicad.run("-m", "generator.carrier", "plot", paths.BOARD, tmp_path)
    assert sorted_lines(tmp_path) == sorted_lines(paths.GERBERS), STALE


def test_printed_parts(tmp_path):
    stl.write(tmp_path)
    for name in stl.PRINTED:
        fresh, committed = stl.read(name, tmp_path), stl.read(name)
        assert (fresh - committed).volume() + (committed - fresh).volume() < 0.1, f"{name} {STALE}"
