"""The fault log, and a count of recent faults that outlives a reset."""

import io
import sys

from companion.device import retained
from companion.device.files import Files

LOG = "faults.log"
LOG_BYTES = 1500
_COUNT = "faults"


def describe(error: BaseException) -> str:
    text = io.StringIO()
    sys.print_exception(error, text)
    return str(text.getvalue())


def read_log(files: Files) -> bytes:
    try:
        return files.read(LOG) or b""
    except OSError:
        return b""


def note(files: Files, description: str) -> None:
    retained.keep(_COUNT, bytes((min(255, recent() + 1),)))
    print("fault:", description)
    log = read_log(files) + description.strip().encode() + b"\n\n"
    if len(log) > LOG_BYTES:
        log = log[-LOG_BYTES:]
        log = log[log.find(b"\n") + 1 :]
    files.write(LOG, log)


def recent() -> int:
    return retained.load().get(_COUNT, b"\0")[0]


def forgive() -> None:
    retained.keep(_COUNT, None)
