"""Writes the page to a folder, in place of an earlier build and of nothing else."""

import shutil
from pathlib import Path

from similarius.errors import BadInputError
from similarius.web.build import APP_PREFIX, DIGEST_LENGTH, Files


def write(files: Files, folder: Path) -> None:
    try:
        marks = folder.glob(APP_PREFIX + "[0-9a-f]" * DIGEST_LENGTH + "/firmware.json")
        earlier_builds = [mark.parent for mark in marks]
        in_the_way = [name for name in files if "/" not in name and (folder / name).exists()]
        if in_the_way and not earlier_builds:
            raise BadInputError(
                f"{folder / in_the_way[0]}: not from an earlier build, so it is kept; "
                "choose another folder"
            )
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        for build in earlier_builds:
            if f"{build.name}/firmware.json" not in files:
                shutil.rmtree(build)
    except OSError as error:
        raise BadInputError(f"{error.filename or folder}: {error.strerror}") from error
