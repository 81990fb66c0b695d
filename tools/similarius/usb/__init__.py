"""Work on a real board, over its serial port."""

import sys


def say(message: str) -> None:
    """Progress and warnings. Standard output is kept for results."""
    print(message, file=sys.stderr, flush=True)
