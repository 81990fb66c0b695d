"""The owner's deck and box files."""

import sys

if sys.implementation.name == "cpython":  # the page imports `portable` through this package
    from similarius.owner.disk import add_arguments, files, flash_file_at, read

    __all__ = ["add_arguments", "files", "flash_file_at", "read"]
