"""The virtual board. Written in the Python that both CPython and MicroPython accept."""
