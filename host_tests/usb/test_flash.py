"""The real esptool, against a model of the bootloader. The image is made up, in the real layout."""

import hashlib
import io
import random
from pathlib import Path

import pytest
from esptool.bin_image import ESP32FirmwareImage, ImageSegment
from esptool.targets import ESP32S2ROM

from similarius.usb import image
from usb import rom, servers


def program(seed, version="1.29.0"):
    made = ESP32FirmwareImage()
    made.chip_id = 0
    banner = f"3.4.0; MicroPython v{version} on 2026-08-24\0".encode() if version else b""
    made.segments = [ImageSegment(0x3FFB0000, random.Random(seed).randbytes(4000) + banner)]
    made.segments[0].name = ".data"
    return made.save(None)


def whole_image(seed, version="1.29.0"):
    bootloader = program(0, "").ljust(0x7000, b"\xff")
    return bootloader + b"\xaa\x50".ljust(0x8000, b"\xff") + program(seed, version)


PINNED, OTHER = whole_image(1), whole_image(2, "1.30.0-preview.7")


@pytest.fixture(autouse=True)
def site(monkeypatch, tmp_path):
    """Serves the pinned image; a test may change the pages."""
    pages = {"/pinned.bin": PINNED}
    with servers.serving(pages) as (address, asked):
        monkeypatch.setattr(image, "URL", f"{address}/pinned.bin")
        monkeypatch.setattr(image, "SHA256", hashlib.sha256(PINNED).hexdigest())
        monkeypatch.setenv("SIMILARIUS_CACHE", str(tmp_path / "cache"))
        # esptool gives a bootloader a tenth of a second to answer, which a busy machine may miss.
        (tmp_path / "esptool.cfg").write_text("[esptool]\nsync_timeout = 20\ntimeout = 20\n")
        monkeypatch.setenv("ESPTOOL_CFGFILE", str(tmp_path / "esptool.cfg"))
        yield pages, asked


def flash(similarius, chip, *arguments):
    with rom.plugged(chip) as port:
        return similarius("flash", "--port", port, *arguments)


def holds_only(chip, data):
    return chip.flash == (b"\xff" * 0x1000 + data).ljust(len(chip.flash), b"\xff")


def test_after_a_yes_the_flash_is_erased_and_holds_the_download_at_0x1000(similarius, monkeypatch):
    chip = rom.Chip()
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    done = flash(similarius, chip)
    assert done.status == 0, done.err
    assert holds_only(chip, PINNED)
    assert "Found ESP32-D0WDQ6 (revision v0.0), 4 MB of flash" in done.err
    assert done.out.endswith("Next: make deploy\n") and done.out.count("\n") == 1


@pytest.mark.parametrize("answer", ["\n", ""])
def test_without_a_yes_nothing_is_erased(similarius, monkeypatch, answer):
    chip = rom.Chip()
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    done = flash(similarius, chip)
    assert (done.status, chip.is_untouched()) == (1, True)
    assert "Erase it?" in done.err and "nothing was erased" in done.err


def test_a_local_image_needs_no_network_and_a_poor_cable_gets_a_slower_try(similarius, site):
    chip = rom.Chip(fastest_baud=115_200)
    Path("@mine.bin").write_bytes(OTHER)
    done = flash(similarius, chip, "--yes", "--image", "@mine.bin")
    assert done.status == 0, done.err
    assert holds_only(chip, OTHER) and site[1] == []
    assert "not the pinned image" in done.err and "460800 baud failed" in done.err


@pytest.mark.parametrize(
    ("version", "said"), [("1.27.0", "1.27 is too old"), ("1.9.4", "1.9 is"), ("", "no Micro")]
)
def test_a_release_that_deploy_would_refuse_erases_nothing(similarius, version, said):
    chip = rom.Chip()
    Path("old.bin").write_bytes(whole_image(3, version))
    done = flash(similarius, chip, "--yes", "--image", "old.bin")
    assert (done.status, chip.is_untouched()) == (2, True)
    assert said in done.err and "1.29.0" in done.err


def test_a_write_that_keeps_failing_says_what_to_do(similarius):
    class Leaky(rom.Chip):
        def answer(self, packet):
            self.flash[0x2000] = 0x42
            return super().answer(packet)

    done = flash(similarius, Leaky(), "--yes")
    assert (done.status, done.out) == (1, "")
    assert "run `make flash` again" in done.err


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"magic": ESP32S2ROM.MAGIC_VALUE}, "is an ESP32-S2: the firmware needs a classic ESP32"),
        ({"cores": 1}, "UNICORE"),
        ({"megabytes": 2}, "holds 2 MB"),
    ],
)
def test_a_chip_that_the_image_does_not_suit_is_left_alone(similarius, options, said):
    chip = rom.Chip(**options)
    done = flash(similarius, chip, "--yes")
    assert (done.status, chip.is_untouched()) == (1, True)
    assert said in done.err


def test_a_port_with_no_chip_behind_it(similarius):
    done = flash(similarius, None, "--yes")
    assert done.status == 1 and "no ESP32 answers" in done.err and "BOOT" in done.err


def test_a_port_that_does_not_exist(similarius, tmp_path):
    done = similarius("flash", "--port", tmp_path / "ttyUSB9")
    assert done.status == 1 and "no such port" in done.err


def test_a_download_with_the_wrong_hash_is_neither_kept_nor_written(similarius, site, tmp_path):
    chip = rom.Chip()
    site[0]["/pinned.bin"] = OTHER
    done = flash(similarius, chip, "--yes")
    assert (done.status, chip.is_untouched()) == (1, True)
    assert "pinned SHA-256" in done.err and not list(tmp_path.glob("cache/*"))


def test_the_download_is_kept_and_fetched_again_only_if_it_goes_bad(site):
    path = image.pinned()
    assert image.pinned() == path and len(site[1]) == 1
    path.write_bytes(PINNED[:-1])
    assert image.pinned().read_bytes() == PINNED and len(site[1]) == 2


def test_no_network(similarius, monkeypatch):
    with servers.refusing() as address:
        monkeypatch.setattr(image, "URL", f"http://{address}/pinned.bin")
        done = flash(similarius, rom.Chip(), "--yes")
    assert done.status == 1 and "check the network" in done.err and "IMAGE=" in done.err


BAD_IMAGES = {
    "missing": (None, "No such file"),
    "empty": (b"", "not a whole ESP32 image"),
    "web page": (b"<html>" * 20000, "not a whole ESP32 image"),
    "application only": (program(1), "not the .app-bin"),
    "for an S3": (OTHER[:12] + b"\x09" + OTHER[13:], "another chip"),
    "one bit flipped": (OTHER[:-900] + bytes([OTHER[-900] ^ 1]) + OTHER[-899:], "damaged"),
    **{f"cut by {cut}": (OTHER[:-cut], "cut short") for cut in (1, 33, 900, len(program(2)) - 9)},
    "no application": (OTHER[:0xF000], "cut short"),
}


@pytest.mark.parametrize("name", BAD_IMAGES)
def test_a_bad_image_is_refused_before_the_port_is_opened(similarius, tmp_path, name):
    data, said = BAD_IMAGES[name]
    if data is not None:
        Path("mine.bin").write_bytes(data)
    done = similarius("flash", "--image", "mine.bin", "--port", tmp_path / "no-port")
    assert done.status == 2 and done.err.startswith("similarius: mine.bin: ")
    assert said in done.err
