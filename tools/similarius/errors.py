"""The failures that the command reports in one line, without a traceback."""

import contextlib
import sys


class ToolError(Exception):
    """Something outside the input went wrong: the network, a board, a runtime."""

    status = 1


class BadInputError(ToolError):
    """Its message names the file, the place and the cause."""

    status = 2


def warn(text: str) -> None:
    """One line on standard error. If that is closed or full, there is nobody left to tell."""
    line = "".join(char if char.isprintable() else "?" for char in text)
    if sys.stderr:
        with contextlib.suppress(OSError, ValueError):
            print(f"similarius: {line}", file=sys.stderr, flush=True)
