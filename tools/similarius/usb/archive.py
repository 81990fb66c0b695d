"""The backup file. It is a released format, which docs/board.md describes."""

import base64
import hashlib
import json
import re
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

from companion.store import box_file, deck_file, history_file, settings_file, table_file
from companion.store.record import DamagedError, NewerError
from similarius.errors import BadInputError
from similarius.inputs import read_bounded

FORMAT = "similarius-backup"
VERSION = 1
_LARGEST = 4_000_000  # a board's whole flash, in base 64
_DATA_FILE = re.compile(r"[a-z_]{1,32}\.sav(\.aside[0-9]{1,6})?|faults\.log")
_DECODERS: dict[str, Callable[[bytes], object]] = {
    kind.NAME: kind.decode
    for kind in (box_file, deck_file, history_file, settings_file, table_file)
}


def is_data(name: str) -> bool:
    return bool(_DATA_FILE.fullmatch(name))


def is_damaged(name: str, data: bytes) -> bool:
    return isinstance(_complaint(name, data), DamagedError)


def dated_path(prefix: str) -> Path:
    """In the current folder, and not taken yet."""
    stem = f"{prefix}-{datetime.now():%Y%m%d-%H%M%S}"
    path, number = Path(f"{stem}.json"), 1
    while path.exists():
        number += 1
        path = Path(f"{stem}-{number}.json")
    return path


def save(path: Path, files: dict[str, bytes]) -> None:
    """Never replaces a file."""
    entries = {
        name: {
            "sha256": hashlib.sha256(data).hexdigest(),
            "base64": base64.b64encode(data).decode(),
        }
        for name, data in sorted(files.items())
    }
    created = datetime.now().astimezone().isoformat(timespec="seconds")
    whole = {"format": FORMAT, "version": VERSION, "created": created, "files": entries}
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(json.dumps(whole, indent=2) + "\n")
    except OSError as error:
        raise BadInputError(f"{path}: cannot write the backup: {error.strerror}") from error


def load(path: Path) -> dict[str, bytes]:
    whole = _read_json(path)
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise BadInputError(f"{path}: not a backup made by `similarius backup`")
    version, entries = whole.get("version"), whole.get("files")
    if type(version) is int and version > VERSION:
        raise BadInputError(f"{path}: a later release made it (version {version}): update first")
    if type(version) is not int or version != VERSION or not isinstance(entries, dict):
        raise BadInputError(f"{path}: damaged: it has no version or no list of files")
    return {name: _file(f"{path}, file {name!r}", name, entry) for name, entry in entries.items()}


def _read_json(path: Path) -> Any:
    text = read_bounded(path, _LARGEST)
    if len(text) > _LARGEST:
        raise BadInputError(f"{path}: too large to be a backup")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInputError(f"{path}, line {error.lineno}: not a backup: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"{path}: not a backup: it is not JSON text") from error


def _file(place: str, name: str, entry: Any) -> bytes:
    if not is_data(name):
        raise BadInputError(f"{place}: not one of the device's data files")
    try:
        data = base64.b64decode(entry["base64"], validate=True)
        intact = hashlib.sha256(data).hexdigest() == entry["sha256"]
    except (KeyError, TypeError, ValueError):
        intact = False
    if not intact:
        raise BadInputError(f"{place}: damaged: it does not match its SHA-256")
    complaint = _complaint(name, data)
    if isinstance(complaint, NewerError):
        raise BadInputError(f"{place}: a later release wrote it: update first")
    if complaint:
        raise BadInputError(f"{place}: damaged: the device could not read it")
    return data


def _complaint(name: str, data: bytes) -> Exception | None:
    try:
        _DECODERS.get(name, bytes)(data)
    except (DamagedError, NewerError) as error:
        return error
    return None
