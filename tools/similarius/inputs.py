"""Reading the files that a user names."""

from pathlib import Path

from similarius.errors import BadInputError


def read_bounded(path: Path, limit: int) -> bytes:
    """Stops one byte past the limit, so that a caller can refuse a huge file at once."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
