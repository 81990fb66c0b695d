"""Code lives in the heap, so a module that has done its job is let go."""

import sys


def forget(*prefixes: str) -> None:
    """Whatever still refers to a module keeps working; the next import loads it afresh."""
    found = [name for name in sys.modules if name.startswith(prefixes)]
    for name in sorted(found, reverse=True):  # a package after its parts
        drop(name)


def drop(name: str) -> None:
    del sys.modules[name]
    package, _, child = name.rpartition(".")
    delattr(sys.modules[package], child)
