"""The `similarius` command line."""

import argparse
import importlib
import os
import sys
from typing import NoReturn

from similarius.errors import BadInputError, ToolError

_COMMANDS = {
    "sim": "serve the playable device and open it in the browser",
    "web": "build the page as a static folder",
    "replay": "play game files on the virtual buttons and print their results",
    "drive": "run the device without a window, a step at a time",
    "box": "check an owner's deck or box file",
    "cousins": "deal families of cousins, and print them as cards",
    "flash": "write MicroPython to a board",
    "deploy": "install or update the firmware on a board",
    "selftest": "test a board and print a report",
    "backup": "copy a board's games, settings and owner's data to a file",
    "restore": "put a backup back on a board",
    "bench": "print the performance figures",
}
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see {self.prog} --help)")


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = _Parser(prog="similarius", description="Tools for the Similarius Companion.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    try:
        for name, summary in _COMMANDS.items():
            command = commands.add_parser(name, help=summary, description=summary)
            if arguments[:1] == [name]:  # the others' imports would slow every start
                module = importlib.import_module(f"similarius.commands.{name}")
                module.add_arguments(command)
                command.set_defaults(run=module.run)
        options = parser.parse_args(arguments)
        return options.run(options) or 0
    except ToolError as error:
        print(f"similarius: {error}", file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
