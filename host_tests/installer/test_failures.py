"""Each way in which the installer cannot go on, and what it then says."""

import base64
import errno

import pytest

from installer.cable import NoisyBoard, WebBoard
from similarius.builders.page import installer
from similarius.common.errors import ToolError
from support import in_the_soak
from usb import images, releases, rom
from usb.playing import files_of

# esptool-js calls a silent port for six seconds, by this clock.
HURRIED = """{
    const [now, wait] = [Date.now, setTimeout], start = now();
    Date.now = () => start + 20 * (now() - start);
    window.setTimeout = (act, ms) => wait(act, ms / 20);
}"""


def test_a_browser_with_no_web_serial_is_told_which_have_it_even_on_a_phone(arrive):
    visitor = arrive(script="delete Navigator.prototype.serial")
    visitor.page.set_viewport_size({"width": 320, "height": 568})
    assert "Chrome or Edge, on a computer" in visitor.sees("unsupported")
    visitor.page.evaluate("Object.defineProperty(window, 'isSecureContext', { value: false })")
    visitor.click("Français")
    assert "adresse en https" in visitor.sees("unsupported")


def test_a_browser_that_forbids_its_ports(arrive):
    refusal = "new DOMException('Disallowed by permissions policy', 'SecurityError')"
    visitor = arrive(script=f"navigator.serial.requestPort = () => Promise.reject({refusal})")
    assert "Allow serial ports" in visitor.does("Install", "failed-forbidden")


@pytest.mark.parametrize("name", ["micropython.js", *in_the_soak("micropython.wasm", "plan.json")])
def test_a_part_of_the_installer_that_did_not_arrive_is_asked_for_again(arrive, plug, name):
    with plug(kind=WebBoard, no_game=True) as board:
        visitor = arrive()
        visitor.page.route(f"**/{name}*", lambda route: route.abort())
        visitor.page.reload()
        visitor.plug(board)
        assert "internet connection" in visitor.does("Back up", "failed-offline")
        visitor.page.unroute(f"**/{name}*")
        visitor.does("Try again", "failed-noData")


def test_an_empty_or_cancelled_list_a_port_in_use_and_then_a_retry(arrive, plug):
    visitor = arrive()
    visitor.page.emulate_media(color_scheme="dark")
    visitor.sees("home")
    said = visitor.does("Install", "failed-noneChosen")
    assert all(cause in said for cause in ("only charge", "driver", "CH9102", "CP210x"))
    with plug(kind=WebBoard) as board:
        visitor.plug(board)
        visitor.page.evaluate("window.portIsInUse = true")
        assert "close Thonny" in visitor.does("Try again", "failed-inUse")
        visitor.page.evaluate("window.portIsInUse = false")
        assert "already up to date" in visitor.does("Try again", "ready")


def test_a_sleeping_board_is_reset_by_wire(arrive, plug):
    with plug(kind=WebBoard, run_for_ms=8000) as board:
        board.wait_for_start(1)
        arrive(board, first=0.2).does("Install", "ready")
    assert board.chip.is_untouched() and board.resets_by_wire == 2  # and one ends the self-test


def test_a_sleeping_board_with_no_reset_wires_is_left_alone_with_advice(arrive, plug):
    with plug(kind=WebBoard, run_for_ms=8000) as board:
        board.has_wires = False
        board.wait_for_start(1)
        visitor = arrive(board, script=HURRIED, first=0.2, afterReset=0.2, person=0.2)
        said = visitor.does("Install", "failed-silent")
        assert all(cause in said for cause in ("USB mode", "BOOT", "cable", "driver"))
        visitor.does("Back to the start", "home")
        assert "USB mode" in visitor.does("Back up", "failed-asleep")
    assert board.chip.is_untouched()


def test_a_board_of_another_kind_is_left_alone(arrive, tmp_path):
    visitor = arrive()
    boards = {
        "S3": ({"chip": rom.Chip(chip_id=9)}, "otherChip"),
        "C3": ({"chip": rom.Chip(chip_id=5)}, "otherChip"),
        "not made yet": ({"chip": rom.Chip(chip_id=999)}, "otherChip"),
        "S3 with MicroPython": ({"machine": "Generic ESP32S3 module with ESP32S3"}, "otherChip"),
        "one core": ({"chip": rom.Chip(cores=1)}, "smallChip"),
        "2 MB": ({"chip": rom.Chip(megabytes=2)}, "smallChip"),
    }
    for name, (setup, failure) in boards.items():
        with WebBoard(tmp_path / name, **setup) as board:
            visitor.plug(board)
            assert "Nothing on it was changed" in visitor.does("Install", f"failed-{failure}")
            visitor.does("Back to the start", "home")
        assert board.chip.is_untouched() and files_of(board.flash) == {}, name


def test_an_image_that_cannot_be_had_or_is_damaged_erases_nothing(arrive, server, tmp_path):
    def offline():
        raise ToolError("cannot download it: check the network")

    with WebBoard(tmp_path, rom.Chip()) as board:
        visitor = arrive(board)
        server.make_when_asked(installer.IMAGE_FILES, offline)
        assert "could not be downloaded" in visitor.does("Install", "failed-noImage")
        assert "check the network" in visitor.page.text_content("main pre")
        damaged = {installer.IMAGE_FILES[1]: images.PINNED[:-4]}
        server.make_when_asked(installer.IMAGE_FILES, lambda: damaged)
        visitor.does("Try again", "failed-noImage")
        assert "SHA-256" in visitor.page.text_content("main pre")
    assert board.chip.is_untouched()


def test_a_write_that_keeps_failing(arrive, tmp_path):
    class Leaky(rom.Chip):
        def answer(self, packet):
            self.flash[0x2000] = 0x42
            return super().answer(packet)

    with WebBoard(tmp_path, Leaky()) as board:
        assert "shorter cable" in arrive(board).does("Install", "failed-unwritten")
    assert board.chip.erasures == 2


def test_a_board_that_stays_silent_after_its_erase(arrive, tmp_path):
    chip = rom.Chip()
    chip.start = lambda: None
    with WebBoard(tmp_path, chip) as board:
        said = arrive(board).does("Install", "failed-notStarting")
    assert "plug it in again" in said and chip.holds_only(images.PINNED)


def test_noise_on_the_line_is_told_in_either_direction_and_changes_nothing(arrive, plug):
    saves = releases.saves("second")
    with plug(saves | {"companion/safe.mpy": b"older"}, NoisyBoard, no_game=True) as board:
        visitor = arrive(board)
        board.spoil(base64.b64encode(saves["game.sav"])[:4], b"AAAA")
        assert "shorter cable" in visitor.does("Back up", "failed-garbled")
        for noise in (b"', b'////", b"', b'!", b"', b'\n"):  # no deflate, base 64 or Python
            visitor.does("Back to the start", "home")
            board.spoil(b"', b'", noise)
            visitor.does("Install", "failed-garbled")
        assert (board.flash / "companion/safe.mpy").read_bytes() == b"older"
        assert "has kept its games" in visitor.does("Try again", "ready")
    assert visitor.downloads == [] and files_of(board.flash / "saves") == saves


def test_a_flash_that_refuses_a_file_is_offered_an_erase(arrive, plug):
    setup = {"full_at": "companion/safe", "write_error": errno.EIO, "no_game": True}
    with plug({"companion/safe.mpy": b"older"}, WebBoard, **setup) as board:
        said = arrive(board).does("Install", "failed-refused")
    assert "Erase and install again" in said and "Try again" not in said


def test_a_fault_of_the_pages_own_frees_the_port_and_gives_its_details(arrive, plug):
    with plug({"companion/safe.mpy": b"older"}, WebBoard, no_game=True) as board:
        visitor = arrive(board, script="delete window.CompressionStream")
        assert "Nothing is lost" in visitor.does("Install", "failed-unexpected")
        assert "CompressionStream" in visitor.page.text_content("main pre")
        assert visitor.page.evaluate("openPorts") == 0


def test_a_full_board_is_offered_an_erase_that_keeps_its_games(arrive, plug):
    files = releases.saves("second") | {"companion/safe.mpy": b"older", "theirs.bin": b"large"}
    with plug(files, WebBoard, full_at="companion/safe", no_game=True) as board:
        visitor = arrive(board)
        visitor.does("Install", "failed-full")
        visitor.does("Erase and install again", "keptForErase")
        board.unplug_at(b"apply(", 4)  # this model stays full, and its games are back by then
        visitor.does("Go on", "failed-unplugged")
    assert files_of(board.flash / "saves") == releases.saves("second")
    assert not (board.flash / "theirs.bin").exists()


@pytest.mark.parametrize("ending", ["untested", "short"])
def test_a_self_test_that_is_skipped_or_cut_does_not_pass(arrive, plug, ending):
    with plug(kind=WebBoard, nobody=True) as board:
        visitor = arrive(board)
        visitor.does("Test the wiring", "testing")
        visitor.page.locator(".keypad .asked", has_text="BACK").wait_for()
        assert "Press BACK" in visitor.sees("testing")
        if ending == "untested":
            visitor.does("Skip the test", ending)
    visitor.sees(ending)
