"""What a backup may hold. It is a released format, which docs/board.md describes."""

import hashlib
import re
import sys

from companion.store.record import DamagedError, NewerError
from similarius.owner.portable.refusal import RefusalError, quoted

# The page's `binascii` is written in Python, and takes most of a minute over a history.
binascii = __import__("ubinascii" if sys.implementation.name == "micropython" else "binascii")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FORMAT = "similarius-backup"
VERSION = 1
LARGEST = 4_000_000  # a board's whole flash, in base 64
_LONGEST_NAME = 48
_DATA_FILE = re.compile(r"[a-z_]+\.sav(\.aside[0-9]+)?|faults\.log")


def is_data(name: str) -> bool:
    found = len(name) <= _LONGEST_NAME and _DATA_FILE.match(name)
    return bool(found and found.group(0) == name)


def document(files: dict[str, bytes], created: str) -> dict[str, object]:
    """Ready for JSON."""
    entries = {
        name: {"sha256": _sha256(data), "base64": binascii.b2a_base64(data).decode().strip()}
        for name, data in sorted(files.items())
    }
    return {"format": FORMAT, "version": VERSION, "created": created, "files": entries}


class Checker:
    def __init__(self, store_folder: list[str]) -> None:
        """Takes the listing of `companion/store`, where each `*_file` module is a saved file."""
        self.decoders: dict[str, Callable[[bytes], object]] = {}
        for stem in (name.partition(".")[0] for name in store_folder):
            if stem.endswith("_file"):
                kind = __import__("companion.store." + stem, None, None, ("NAME",))
                self.decoders[kind.NAME] = kind.decode

    def files(self, whole: "Any") -> dict[str, bytes]:
        """From parsed JSON. Raises a ValueError whose `args` are (English, French)."""
        if not isinstance(whole, dict) or whole.get("format") != FORMAT:
            raise RefusalError(
                "not a backup made by `similarius backup`", "ce n'est pas une sauvegarde de parties"
            )
        version, entries = whole.get("version"), whole.get("files")
        if type(version) is int and version > VERSION:
            raise _too_new()
        if type(version) is not int or version != VERSION or not isinstance(entries, dict):
            raise _damaged("it has no version or no list of files", "sans version ou sans fichiers")
        files = {}
        for name in sorted(entries):
            try:
                files[name] = self._file(name, entries[name])
            except RefusalError as error:
                raise error.at(f"file {quoted(name)}", f"fichier {quoted(name)}")
        return files

    def complaint(self, name: str, data: bytes) -> Exception | None:
        """Why the device would not use this file."""
        if name.endswith(".sav") and name not in self.decoders:
            return DamagedError()
        try:
            self.decoders.get(name, bytes)(data)
        except (DamagedError, NewerError) as error:
            return error
        return None

    def _file(self, name: str, entry: "Any") -> bytes:
        # Under a mistyped name, a save would be lost twice: unread, and its original removed.
        if not is_data(name) or (name.endswith(".sav") and name not in self.decoders):
            known = ", ".join(sorted(self.decoders))
            raise RefusalError(
                f"not one of the device's data files, which are {known}",
                f"l'appareil ne connaît que {known}",
            )
        try:
            data: bytes = binascii.a2b_base64(entry["base64"])
            intact = _sha256(data) == entry["sha256"]
        except (KeyError, TypeError, ValueError):
            intact = False
        if not intact:
            raise _damaged("it does not match its SHA-256", "son empreinte SHA-256 diffère")
        complaint = self.complaint(name, data)
        if isinstance(complaint, NewerError):
            raise _too_new()
        if complaint:
            raise _damaged("the device could not read it", "l'appareil ne saurait pas le lire")
        return data


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).digest().hex()


def _damaged(english: str, french: str) -> RefusalError:
    return RefusalError(english, french).at("damaged", "abîmé")


def _too_new() -> RefusalError:
    return RefusalError(
        "a later release made it: update first",
        "cela vient d'une version plus récente : mettez d'abord à jour",
    )
