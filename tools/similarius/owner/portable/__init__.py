"""The one parser of the owner's files, for the command line and for the browser page.

The page runs MicroPython, so this folder keeps to the Python that both interpreters accept, and
imports only itself and the firmware. Long texts stay UTF-8 bytes: MicroPython indexes a `str` by
walking it. `lower`, `strip` and `isdigit` differ beyond ASCII, so `spelling` stands in for them.
"""
