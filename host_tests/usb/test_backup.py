import base64
import errno
import hashlib
import json
import os
from pathlib import Path
from unittest import mock

import pytest

from similarius.common.errors import BadInputError
from similarius.exchange import importing
from similarius.usb import archive
from support import in_the_soak, on_micropython, started
from usb import releases, rom
from usb.bridge import PtyBoard
from usb.playing import (
    FIXTURE,
    files_of,
    from_a_later_release,
    mid_game,
    place,
    resumed,
    saves_of,
    waiting_in_rtc_memory,
)
from web import household


def entry(data):
    return {"sha256": hashlib.sha256(data).hexdigest(), "base64": base64.b64encode(data).decode()}


def test_a_game_moves_to_another_board_and_resumes(plug, similarius):
    saves, before = mid_game()
    extras = {"history.sav.aside1": bytes(range(256)) * 9, "faults.log": b"earlier\n"}
    with plug(saves | extras | {"notes.txt": b"mine", "game.sav.new": b"half"}) as board:
        made = similarius("backup", "--port", board.port)
    (path,) = Path().iterdir()
    assert (made.status, made.out) == (0, f"{path}\n")
    assert archive.load(path) == saves | extras
    with plug(name="other") as other:
        assert similarius("restore", path, "--port", other.port).status == 0
    assert (saves | extras).items() <= files_of(other.flash).items()
    assert place(resumed(other.flash)) == place(before)
    assert list(Path().iterdir()) == [path]


def test_a_backup_from_the_first_release_still_restores(plug, similarius):
    with plug() as board:
        assert similarius("restore", FIXTURE, "--port", board.port).status == 0
    view = resumed(board.flash)
    assert (view["screen"], view["language"], view["round"]) == ("judge", "en", 1)
    assert view["jetons"] == {"1": 1, "2": 2, "3": 1, "4": 0}


def test_the_first_releases_board_is_backed_up_but_needs_a_deploy_before_a_restore(
    similarius, tmp_path
):
    releases.lay_out("first", tmp_path / "flash")
    before = files_of(tmp_path / "flash")
    with PtyBoard(tmp_path) as board:
        assert similarius("backup", "out.json", "--port", board.port).status == 0
        done = similarius("restore", FIXTURE, "--port", board.port)
    assert archive.load(Path("out.json")) == releases.saves("first")
    assert done.status == 1 and "run `make deploy`" in done.err
    assert files_of(board.flash) == before


@pytest.mark.parametrize("games", [300, *in_the_soak(1000)])
def test_many_games_go_to_a_backup_and_onto_another_board(plug, similarius, games):
    files = household.history(4, games)
    with plug(files) as board:
        assert " files." in similarius("backup", "out.json", "--port", board.port).err
    with plug(name="other") as other:
        assert similarius("restore", "out.json", "--port", other.port).status == 0
    assert len(files) > games / 25 and saves_of(other.flash) == saves_of(board.flash)
    assert importing.summary(saves_of(other.flash))["games"] == games


def test_a_restore_wins_and_keeps_what_it_replaces(plug, similarius):
    saves, _ = mid_game()
    newest = started("ok ok ok").board.flash.dump()["game.sav"]
    archive.save(Path("only-game.json"), {"game.sav": saves["game.sav"]})
    with plug(saves, rtc=waiting_in_rtc_memory("game.sav", newest)) as board:
        done = similarius("restore", "only-game.json", "--port", board.port)
        assert b"unsaved" not in bytes.fromhex(board.state()["rtc"])
    assert saves_of(board.flash) == {"game.sav": saves["game.sav"]}
    (keepsake,) = Path().glob("similarius-before-restore-*.json")
    assert str(keepsake) in done.err and "Removed " in done.err and "settings.sav" in done.err
    assert archive.load(keepsake) == saves | {"game.sav": newest}


def test_a_save_that_the_flash_refused_is_in_the_backup(plug, similarius):
    game = mid_game()[0]["game.sav"]
    with plug(rtc=waiting_in_rtc_memory("game.sav", game), full_at="game") as board:
        similarius("backup", "out.json", "--port", board.port)
    assert archive.load(Path("out.json")) == {"game.sav": game} and not saves_of(board.flash)


def test_a_damaged_save_is_backed_up_under_another_name(plug, similarius):
    files = {"deck.sav": b"torn", "deck.sav.aside1": b"first"}
    with plug(files | {"main.py": b""}, chip=rom.Chip("1.22.0")) as board:
        done = similarius("backup", "out.json", "--port", board.port)
    assert "deck.sav is damaged" in done.err
    assert archive.load(Path("out.json")) == {
        "deck.sav.aside1": b"first",
        "deck.sav.aside2": b"torn",
    }


def test_a_restore_that_does_not_fit_changes_no_save(plug, similarius):
    saves, _ = mid_game()
    with plug(saves, full_at="settings") as board:
        done = similarius("restore", FIXTURE, "--port", board.port)
    assert done.status == 1 and "No space left" in done.err
    assert saves_of(board.flash) == saves


def test_a_backup_replaces_no_file(similarius, tmp_path):
    Path("precious.json").write_text("mine")
    for name, said in (("precious.json", "exists already"), ("nowhere/new.json", "no such folder")):
        done = similarius("backup", name, "--port", tmp_path / "no-port")
        assert done.status == 2 and said in done.err
    assert Path("precious.json").read_text() == "mine"


def test_a_backup_that_fails_leaves_no_file_in_the_way_of_the_next(plug, similarius):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    saves, _ = mid_game()
    with plug(saves) as board:
        with mock.patch("os.fsync", full):
            failed = similarius("backup", "out.json", "--port", board.port)
        assert failed.status and "No space left" in failed.err and not Path("out.json").exists()
        assert similarius("backup", "out.json", "--port", board.port).status == 0
    assert archive.load(Path("out.json")) == saves


def test_a_file_that_the_firmware_does_not_know_is_backed_up_so_that_it_restores(plug, similarius):
    with plug({"other.sav": b"mine"}) as board:
        similarius("backup", "out.json", "--port", board.port)
    assert archive.load(Path("out.json")) == {"other.sav.aside1": b"mine"}


def test_micropython_checks_and_writes_a_backup_as_the_command_line_does():
    whole = json.loads(FIXTURE.read_text())
    mistyped = json.loads(BAD_BACKUPS["a mistyped name"][0])
    rewritten, refusal = on_micropython("backups.py", [whole, mistyped])
    assert rewritten == whole and "'gmae.sav': not one of" in refusal


def altered(**changes):
    return json.dumps(json.loads(FIXTURE.read_text()) | changes).encode()


BAD_BACKUPS = {
    "empty": (b"", "not a backup"),
    "cut short": (FIXTURE.read_bytes()[:400], "backup is cut short"),
    "cut between lines": (FIXTURE.read_bytes().rstrip()[:-1], "backup is cut short"),
    "a comma lost": (FIXTURE.read_bytes().replace(b",", b"", 1), "line 3: damaged"),
    "a mistyped name": (FIXTURE.read_bytes().replace(b"game.", b"gmae."), "'gmae.sav': not one of"),
    "a name twice": (FIXTURE.read_bytes().replace(b"game.", b"settings."), "comes twice"),
    "binary": (b"\xff\xfe\xfd", "not a backup"),
    "too deep": (b"[" * 100_000, "not a backup"),
    "too large": (b" " * 10_000_001, "too large"),
    "other JSON": (b"[1]", "not a backup"),
    "later format": (altered(version=2), "later release"),
    "no version": (altered(version=None), "damaged"),
    "no files": (altered(files=[]), "damaged"),
    "code": (altered(files={"main.py": entry(b"")}), "'main.py': not one of"),
    "a path": (altered(files={"../game.sav": entry(b"")}), "not one of"),
    "edited": (
        altered(files={"faults.log": entry(b"a") | {"base64": "Yg=="}}),
        "'faults.log': damaged",
    ),
    "no contents": (altered(files={"faults.log": 3}), "'faults.log': damaged"),
    "unreadable save": (altered(files={"game.sav": entry(b"torn")}), "'game.sav': damaged"),
    "later save": (altered(files={"game.sav": entry(from_a_later_release())}), "later release"),
}


@pytest.mark.parametrize("name", BAD_BACKUPS)
def test_a_bad_backup_is_refused_before_the_port_is_opened(similarius, tmp_path, name):
    data, said = BAD_BACKUPS[name]
    Path("bad.json").write_bytes(data)
    done = similarius("restore", "bad.json", "--port", tmp_path / "no-port")
    assert done.status == 2 and done.err.startswith("similarius: bad.json")
    assert said in done.err and done.err.count("\n") == 1


@pytest.mark.parametrize(("line_end", "padding"), [(b"\n", b""), (b"\r\n", bytes(512))])
def test_a_backup_that_was_cut_anywhere_is_called_cut_short(tmp_path, line_end, padding):
    whole, path = FIXTURE.read_bytes().rstrip().replace(b"\n", line_end), tmp_path / "cut.json"
    for length in range(2, len(whole)):
        path.write_bytes(whole[:length] + padding)
        with pytest.raises(BadInputError, match="backup is cut short"):
            archive.load(path)
