"""What `Files` must do on any flash, in the Python that both interpreters accept."""

import errno

LARGE = bytes(range(251)) * 100


def pieces_of(files, then=None):
    for offset in range(0, len(LARGE), 1000):
        yield files.read("large.sav", offset, 1000)
    if then:
        then()
    yield b"more"


def check(files, flash):
    def fail():
        flash.failure = errno.EIO

    def give_up():
        raise ValueError

    assert files.size("large.sav") is None and files.read("large.sav", 5, 5) is None
    assert files.rewrite("large.sav", (LARGE,)) and files.size("large.sav") == len(LARGE)
    assert files.read("large.sav", 20_000, 300) == LARGE[20_000:20_300]
    assert files.read("large.sav", len(LARGE) - 2, 9) == LARGE[-2:]
    assert files.read("large.sav", len(LARGE) + 9, 9) == b""

    assert not files.rewrite("large.sav", pieces_of(files, fail)) and not files.unsaved
    flash.failure = 0
    try:
        files.rewrite("large.sav", pieces_of(files, give_up))
        raise AssertionError("the pieces' error was swallowed")
    except ValueError:
        assert flash.dump()["large.sav"] == LARGE
    assert files.rewrite("large.sav", pieces_of(files))
    assert flash.dump()["large.sav"] == LARGE + b"more"

    for data in (b"first", b"other", b"longer now", b"short", b"x" * 600, b"y" * 600, b""):
        files.write("small.sav", data)
        assert flash.dump()["small.sav"] == files.read("small.sav") == data
    files.write("small.sav", b"kept")
    files.set_aside("small.sav")
    files.write("small.sav", b"anew")
    assert (files.read("small.sav.aside1"), files.read("small.sav")) == (b"kept", b"anew")
