"""A board's data, to and from a file and the table view."""

import pytest

from companion.store import box_file
from installer.cable import WebBoard
from similarius.exchange import importing
from similarius.usb import archive
from support import in_the_soak
from usb import releases
from usb.playing import FIXTURE, files_of, from_a_later_release, saves_of, waiting_in_rtc_memory
from web import household, tapping

OWNERS = {name: releases.saves("second")[name] for name in ("box.sav", "deck.sav")}
FILL_STORAGE = """() => {
    for (let size = 1 << 23; size > 100; size >>= 1) {
        try { localStorage[`another page's ${size}`] = "x".repeat(size); } catch {}
    }
}"""


def restore(visitor, path, screen):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.leaves()
        visitor.click("Restore")
    chooser.value.set_files(path)
    return visitor.sees(screen)


@pytest.mark.parametrize("games", [60, *in_the_soak(1000)])
def test_games_are_backed_up_and_restored_over_others_that_are_kept_first(arrive, plug, games):
    long, short = household.history(4, games), household.history(2, 3)
    with plug(long | {"deck.sav": b"torn"}, WebBoard) as board:
        visitor = arrive(board)
        assert "similarius-backup-20" in visitor.does("Back up", "backedUp")
    backup = visitor.downloaded()
    assert archive.load(backup) == files_of(board.flash / "saves")
    with plug(short, WebBoard, name="other") as other:
        visitor.plug(other)
        visitor.does("Back to the start", "home")
        restore(visitor, backup, "readyToRestore")
        assert f"Games 3 {games} People Léa, Maxime Hugo" in visitor.does("Go on", "restore")
        visitor.does("Replace its data", "restored")
    assert files_of(other.flash / "saves") == archive.load(backup)
    assert importing.summary(archive.load(visitor.downloaded(2)))["games"] == 3


def test_a_bad_backup_is_refused_before_a_port_is_asked_for(arrive, tmp_path):
    visitor, path = arrive(locale="fr-FR"), tmp_path / "bad.json"
    visitor.click("English")
    bad = {
        "cut short": FIXTURE.read_bytes()[:400],
        "not a backup": b"\x89PNG\r\n\x1a\n\xff",
        "since it was saved": FIXTURE.read_bytes().replace(b"U0", b"V0"),
    }
    for said, data in bad.items():
        path.write_bytes(data)
        assert said in restore(visitor, path, "failed-badBackup")
        visitor.does("Back to the start", "home")


def test_an_earlier_release_gives_its_games_but_takes_none_before_an_install(arrive, tmp_path):
    releases.lay_out("first", tmp_path / "flash")
    before = files_of(tmp_path / "flash")
    with WebBoard(tmp_path) as board:
        visitor = arrive(board)
        visitor.does("Back up", "backedUp")
        visitor.does("Back to the start", "home")
        restore(visitor, visitor.downloaded(), "readyToRestore")
        visitor.does("Go on", "failed-installFirst")
    assert archive.load(visitor.downloaded()) == releases.saves("first")
    assert files_of(board.flash) == before


def test_a_backup_resets_a_sleeping_board_only_if_asked_and_has_what_waits_in_its_memory(
    arrive, plug
):
    deck = waiting_in_rtc_memory("deck.sav", OWNERS["deck.sav"])
    with plug(kind=WebBoard, rtc=deck, full_at="deck", unreadable=["pinmap.py"]) as board:
        visitor = arrive(board)
        visitor.does("Back up", "backedUp")
    assert archive.load(visitor.downloaded()) == {"deck.sav": OWNERS["deck.sav"]}
    with plug(kind=WebBoard, run_for_ms=8000) as board:
        board.wait_for_start(1)
        visitor = arrive(board, first=0.2)
        assert "USB mode" in visitor.does("Back up", "asleep") and board.resets_by_wire == 0
        visitor.does("Restart it", "failed-noData")


def test_the_box_and_the_people_go_to_a_board_that_keeps_its_own_games(arrive, plug):
    squares = box_file.encode(box_file.Box(squares=b"\2\2"))
    browser = household.history(4, 2) | OWNERS
    with plug(household.history(2, 3) | {"box.sav": squares}, WebBoard) as board:
        assert arrive().does("Send the box", "failed-nothingToSend")
        visitor = arrive(board, script=tapping.storing(browser))
        stored = visitor.stored()
        visitor.does("Send the box", "sendBox")
        visitor.does("Replace its box", "sent")
        visitor.does("Back to the start", "home")
        visitor.does("Send the box", "sent")  # with nothing left to ask
    there, here = (importing.summary(files) for files in (saves_of(board.flash), browser))
    assert there == here | {"games": 3} and here["cards"] and visitor.stored() == stored
    assert archive.load(visitor.downloaded())["box.sav"] == squares


def test_a_boards_games_are_added_once_to_the_table_view_that_is_open_in_another_tab(
    arrive, plug, server
):
    browser = household.files(players=4, games=1, rounds=1)
    with plug(household.history(2, 3), WebBoard) as board:
        visitor = arrive(board, script=tapping.storing(browser))
        table = visitor.page.context.new_page()
        table.goto(server.url + "#table")
        table.locator("#table [data-step], #table[data-step]").first.wait_for(state="attached")
        assert "3 games added" in visitor.does("Fetch the games", "fetched")
        visitor.does("Back to the start", "home")
        assert "No new game" in visitor.does("Fetch the games", "fetched")
    now, before = (importing.summary(x) for x in (tapping.stored_files(visitor.page), browser))
    assert now == before | {"games": 4} and before["game"]


def test_games_of_a_later_release_are_not_taken_for_none(arrive, plug):
    with plug({"game.sav": from_a_later_release(), "main.py": b""}, WebBoard) as board:
        arrive(board).does("Fetch the games", "failed-tooNew")


def test_a_browser_with_no_room_says_so_and_keeps_what_it_had(arrive, plug):
    with plug(household.history(2, 3), WebBoard) as board:
        visitor = arrive(board, script=tapping.storing(household.history(4, 2)))
        visitor.page.evaluate(FILL_STORAGE)
        assert "device still has them" in visitor.does("Fetch the games", "failed-notKept")
    assert tapping.stored_files(visitor.page) == household.history(4, 2)
