"""The page runs the parser on MicroPython, and must get what the command line gets."""

import random
from pathlib import Path

from owner import load_files, samples
from support import on_micropython

BATCH = 100  # an order and its answers must fit the heap together
SLIPS = [b"", b"\xff", b"\xc0\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"\xe0\x80\x80"] + [
    char.encode() for char in ",;\"'#\n\r\t\0\x0b\x1c\x85 =[]\\e.-09É²٣İ\u0301\u2028😀"
]
GOOD = [("deck.csv", data) for data in samples.SAME_DECK.values()] + [
    ("box.toml", data) for data in samples.SAME_BOX.values()
]


def outcomes_on_both(files):
    order = [(name, data.hex()) for name, data in files]
    here = [load_files.outcome(*file) for file in order]
    there = []
    for start in range(0, len(order), BATCH):
        there += on_micropython(Path(load_files.__file__), order[start : start + BATCH])
    for file, on_cpython, on_the_page in zip(files, here, there, strict=True):
        assert on_the_page == on_cpython, file
    return there


def test_every_way_of_saving_gives_the_same_flash_file():
    assert len({outcome["content"] for outcome in outcomes_on_both(GOOD)}) == 2


def test_every_refusal_has_the_same_words():
    files = [(name, data) for name, data, _ in samples.REFUSED if len(data) < 10_000]
    assert all("french" in outcome for outcome in outcomes_on_both(files))


def test_damaged_files_fare_the_same_and_crash_neither():
    chance = random.Random(0)
    files = []
    for name, data in GOOD * 5:
        for _ in range(2):
            at = chance.randrange(len(data))
            data = data[:at] + chance.choice(SLIPS) + data[at + chance.randrange(2) :]
        files.append((chance.choice([name, "é.txt"]), data))
    refused = sum("english" in outcome for outcome in outcomes_on_both(files))
    assert 0 < refused < len(files)
