"""The values of dimensions.scad, as attributes of `dim`."""

import re
from types import SimpleNamespace
from typing import Any

from . import paths

Point = tuple[float, float]


def without_comments(scad: str) -> str:
    return re.sub(r"//[^\n]*|/\*.*?\*/", "", scad, flags=re.DOTALL)


def _read() -> SimpleNamespace:
    values: dict[str, Any] = {}
    source = without_comments(paths.DIMENSIONS.read_text(encoding="utf-8"))
    for name, expression in re.findall(r"(\w+)\s*=\s*([^;]+);", source):
        # The file keeps to the expressions that OpenSCAD and Python spell alike.
        values[name] = eval(f"({expression})", {"__builtins__": {}}, values)
    return SimpleNamespace(**values)


dim = _read()
