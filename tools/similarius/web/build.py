"""The page's files, by their paths in the static folder."""

import hashlib
import json
from pathlib import Path

from companion.store import box_file, deck_file
from similarius import bytecode, runtimes
from similarius.paths import PACKAGE
from similarius.web import icon

Files = dict[str, bytes]

APP_PREFIX = "app-"
DIGEST_LENGTH = 12
_SOURCES = PACKAGE / "web/page"
_FILLED_IN = ("index.html", "manifest.json")
_WORKER = "service-worker.js"
_ICON_SIZES = (192, 512)


def site(owner_files: Files) -> Files:
    """The code is in a folder named after its content, so no cache can mix two builds."""
    top = _read(_SOURCES, "*")
    app = _read(_SOURCES / "app", "**/*") | _runtime() | {"firmware.json": _firmware(owner_files)}
    app |= {f"icon-{size}.png": icon.png(size) for size in _ICON_SIZES}
    folder = APP_PREFIX + _digest(top | app)
    files = {f"{folder}/{name}": data for name, data in app.items()} | top
    for name in _FILLED_IN:
        files[name] = files[name].replace(b'"app/', f'"{folder}/'.encode())
    build = {"name": folder, "files": sorted(set(files) - {_WORKER})}
    files[_WORKER] = f"const BUILD = {json.dumps(build)};\n\n".encode() + files[_WORKER]
    return files


def _read(folder: Path, pattern: str) -> Files:
    """Leaves out hidden files, and type declarations, which only `tsc` reads."""
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.glob(pattern))}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and "/." not in f"/{name}" and not name.endswith(".d.ts")
    }


def _runtime() -> Files:
    folder = runtimes.webassembly()
    return {
        # Some hosts give .mjs a type that browsers refuse to run.
        "micropython.js": (folder / "micropython.mjs").read_bytes(),
        "micropython.wasm": (folder / "micropython.wasm").read_bytes(),
    }


def _firmware(owner_files: Files) -> bytes:
    modules = bytecode.virtual_device()
    modules |= bytecode.compile_tree(PACKAGE.parent, "similarius/owner/portable")
    modules["glue.mpy"] = bytecode.compile_module(PACKAGE / "web/glue.py", "glue")
    document = {
        "modules": _in_hex(modules),
        "ownerNames": {"deck": deck_file.NAME, "box": box_file.NAME},
        "supplied": _in_hex(owner_files),
    }
    return json.dumps(document).encode()


def _in_hex(files: Files) -> dict[str, str]:
    return {name: data.hex() for name, data in files.items()}


def _digest(files: Files) -> str:
    whole = json.dumps(_in_hex(files), sort_keys=True).encode()
    return hashlib.sha256(whole).hexdigest()[:DIGEST_LENGTH]
