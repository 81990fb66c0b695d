"""The carrier board. Runs under the system's Python, which has KiCad's `pcbnew` module."""
