"""A folder that mirrors the virtual board's files between runs."""

from pathlib import Path

from similarius.errors import BadInputError
from similarius.remote import View

_DEVICE_FILES = ("*.sav", "*.sav.*", "faults.log", "selftest.*")  # any other file is left alone
_LARGEST = 1_000_000


class FlashFolder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: dict[str, bytes] = {}

    def read(self) -> dict[str, bytes]:
        try:
            self._path.mkdir(parents=True, exist_ok=True)
            paths = [
                p for pattern in _DEVICE_FILES for p in self._path.glob(pattern) if p.is_file()
            ]
            if sum(path.stat().st_size for path in paths) > _LARGEST:
                raise BadInputError(f"{self._path}: its saved files exceed 1 MB")
            self._known = {path.name: path.read_bytes() for path in paths}
        except OSError as error:
            raise BadInputError(
                f"{self._path}: cannot keep files here: {error.strerror}"
            ) from error
        return dict(self._known)

    def update(self, view: View) -> None:
        if "files" not in view:
            return
        files = {name: bytes.fromhex(data) for name, data in view["files"].items()}
        try:
            # Set-aside copies go first, so that stopping here loses nothing.
            for name in sorted(files, reverse=True):
                if self._known.get(name) != files[name]:
                    scratch = self._path / f".{name}.partial"
                    scratch.write_bytes(files[name])
                    scratch.replace(self._path / name)
            for name in self._known.keys() - files.keys():
                (self._path / name).unlink(missing_ok=True)
        except OSError as error:
            raise BadInputError(
                f"{self._path}: cannot keep files here: {error.strerror}"
            ) from error
        self._known = files
