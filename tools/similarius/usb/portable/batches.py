"""A plan's changes, cut into batches for `orders.APPLY`: lines of JSON, and the files' bytes."""

import json

from similarius.usb.portable.survey import digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from similarius.usb.portable.plan import Change

GARBLED, REFUSED = "garbled", "refused"
NO_ROOM = 28  # the board's ENOSPC
_LARGEST = 8192  # the window that the board inflates with
_MOST_RECORDS = 40  # so that each takes about as long, for the progress shown
_PIECE = 1000


def cut(changes: "list[Change]") -> list[bytes]:
    batches: list[list[bytes]] = []
    room = 0
    for record in _records(changes):
        if len(record) > room or len(batches[-1]) == _MOST_RECORDS:
            batches.append([])
            room = _LARGEST
        batches[-1].append(record)
        room -= len(record)
    return [b"".join(batch) for batch in batches]


def order(batch: bytes) -> str:
    """The code to run, with %s for the batch once it is deflated and in base 64."""
    return f"apply({len(batch)}, '{digest(batch)}', b'%s')"


def complaint(traceback: str) -> tuple[str, int, str]:
    """GARBLED, REFUSED with the error's number and the path, or "" for anything else."""
    words = traceback.split("ValueError: ")[-1].strip().split(" ", 2)
    if words[0] == REFUSED:
        return REFUSED, int(words[1]), words[2]
    is_garbled = words[0] == GARBLED or "SyntaxError" in traceback  # noise can end the quotes
    return GARBLED if is_garbled else "", 0, ""


def _records(changes: "list[Change]") -> "Iterator[bytes]":
    for change in changes:
        if change[0] != "write":
            yield _line(*change)
            continue
        _, path, data = change
        yield _line("open", path)
        for start in range(0, len(data), _PIECE):
            piece = data[start : start + _PIECE]
            yield _line("piece", len(piece)) + piece
        yield _line("close", digest(data))


def _line(*words: object) -> bytes:
    return json.dumps(words).encode() + b"\n"
