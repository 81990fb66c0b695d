"""Code lives in the heap, so a module that has done its job is let go."""

import sys


def forget(name: str) -> None:
    """Whatever still refers to the module keeps working; the next import loads it afresh."""
    if sys.modules.pop(name, None):
        package, _, child = name.rpartition(".")
        delattr(sys.modules[package], child)
