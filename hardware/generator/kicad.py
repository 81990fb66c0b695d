"""Runs `generator.carrier` under the Python that has KiCad's module."""

import os
import subprocess
from pathlib import Path

from . import paths

PYTHON = os.environ.get("KICAD_PYTHON", "/usr/bin/python3")


def run(*arguments: str | Path) -> None:
    subprocess.run([PYTHON, *arguments], cwd=paths.HARDWARE, check=True)


def build(folder: Path = paths.BOARD.parent) -> None:
    run("-m", "generator.carrier", "build", folder)


def check_rules(board: Path, report: Path) -> str:
    run("-m", "generator.carrier", "drc", board, report)
    return report.read_text(encoding="utf-8")
