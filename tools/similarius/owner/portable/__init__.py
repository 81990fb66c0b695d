"""The checking of the owner's rows and names, for the command line and for the browser page.

Each host decodes and parses with its own libraries (see `load.Reader`). The page runs MicroPython,
so this folder keeps to the Python that both interpreters accept, and imports only itself and the
firmware. Long texts stay UTF-8 bytes: MicroPython indexes a `str` by walking it.
"""
