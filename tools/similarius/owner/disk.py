"""The owner's files as the command line names them."""

import argparse
from pathlib import Path

from companion.store import box_file, deck_file
from similarius.errors import BadInputError
from similarius.inputs import read_bounded
from similarius.owner import full_toml
from similarius.owner.portable import load
from similarius.owner.portable.refusal import RefusalError

_OPTIONS = {deck_file.NAME: "deck", box_file.NAME: "box"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deck", type=Path, metavar="FILE.csv", help="your Pointage cards")
    parser.add_argument(
        "--box", type=Path, metavar="FILE.toml", help="your seats' names and squares' colours"
    )


def files(options: argparse.Namespace) -> dict[str, bytes]:
    """The files for the device's flash that --deck and --box ask for."""
    contents = {}
    for option in _OPTIONS.values():
        if path := getattr(options, option):
            name, content = flash_file_at(path)
            kind = _OPTIONS[name]
            if kind != option:
                raise BadInputError(f"{path}: a {kind} file goes with --{kind}, not --{option}")
            contents[name] = content
    return contents


def flash_file_at(path: Path) -> tuple[str, bytes]:
    """The name and content of the flash file that this deck or box file becomes."""
    try:
        return load.flash_file(str(path), read_bounded(path, load.LARGEST_FILE), full_toml.parse)
    except RefusalError as error:
        raise BadInputError(error.args[0]) from error
