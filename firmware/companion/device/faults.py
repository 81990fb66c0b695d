"""The fault log, and a count of recent faults that outlives a reset."""

import io
import sys

from micropython import const

from companion.device import retained
from companion.device.files import Files

LOG = "faults.log"
LOG_BYTES = const(1500)
_COUNT = "faults"


def read_log(files: Files) -> bytes:
    try:
        return files.read(LOG) or b""
    except OSError:
        return b""


def note(files: Files, fault: Exception | str) -> None:
    retained.keep(_COUNT, bytes((min(255, recent() + 1),)))
    try:
        text = io.StringIO()
        if isinstance(fault, str):
            text.write(fault)
        else:
            sys.print_exception(fault, text)
        description: str = text.getvalue().strip()
        print("fault:", description)
        log = read_log(files) + description.encode() + b"\n\n"
        if len(log) > LOG_BYTES:
            log = log[-LOG_BYTES:]
            log = log[log.find(b"\n") + 1 :]
        files.write(LOG, log)
    except MemoryError:  # getting back into the game matters more than the log
        pass


def recent() -> int:
    return retained.load().get(_COUNT, b"\0")[0]


def forgive() -> None:
    retained.keep(_COUNT, None)
