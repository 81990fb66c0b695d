"""Sauvegarde: export, import, the way back, and the games as a spreadsheet."""

import json

import pytest

from similarius.cli.main import main
from similarius.exchange import importing
from similarius.usb import archive
from support import ROOT, in_the_soak
from web import household

FIRST_RELEASE = {p.name: p.read_bytes() for p in (ROOT / "host_tests/saves/v1").glob("*.sav")}


@pytest.fixture
def backup_of(tmp_path):
    def saved(files):
        (tmp_path / "backup.json").unlink(missing_ok=True)
        archive.save(tmp_path / "backup.json", files)
        return (tmp_path / "backup.json").read_bytes()

    return saved


def column(table, number):
    return table.page.locator(f".comparison tbody td:nth-of-type({number})").all_inner_texts()


def open_backup(table, data):
    table.tap("Menu", "Sauvegarde")
    table.choose_file("Importer", "backup.json", data)


def test_another_phones_games_are_added_once_and_a_replacement_is_taken_back(sit, backup_of):
    ours = household.files(players=2, games=2)
    theirs = household.Household().seat("Maxime", "Саша").deal(1).play(1).files()
    table = sit(files=ours)
    before = table.files()
    open_backup(table, backup_of(theirs))
    assert column(table, 1)[:3] == ["tour 3, 2\xa0joueurs", "2", "Léa, Maxime"]
    assert column(table, 2)[:3] == ["–", "1", "Maxime, Саша"]
    assert "(1 partie finie ; Саша)" in table.text and table.files() == before
    table.tap("Ajouter", "Compris")
    both = importing.summary(table.files())
    assert both == importing.summary(ours) | {"games": 3, "names": ["Léa", "Maxime", "Саша"]}

    open_backup(table, backup_of(theirs))
    assert "ni partie finie ni prénom à ajouter" in table.text
    table.tap("Tout remplacer", "Compris")
    assert importing.summary(table.files()) == importing.summary(theirs)
    table.reload()
    table.tap("Menu", "Sauvegarde", "Avant l’import")
    table.tap("Tout remplacer", "Compris")
    assert importing.summary(table.files()) == both and table.step == "pointage"


@pytest.mark.parametrize("games", [100, *in_the_soak(1000)])
def test_a_long_history_goes_to_a_computer_a_spreadsheet_and_back(
    sit, tmp_path, capsysbinary, games
):
    table = sit(files=household.history(8, games))
    table.tap("Menu", "Sauvegarde")
    (tmp_path / "phone.json").write_bytes(exported := table.export())
    assert archive.load(tmp_path / "phone.json") == table.files()
    assert main(["history", str(tmp_path / "phone.json")]) == 0
    printed = capsysbinary.readouterr().out
    assert table.download("Parties pour un tableur") == printed
    assert printed.count(b"\r\n") == 1 + 8 * games

    table = sit()
    open_backup(table, exported.decode().encode("utf-16"))
    table.tap("Ajouter")
    assert importing.summary(table.files())["games"] == games


def test_a_bad_file_or_a_full_browser_changes_nothing(sit, backup_of):
    faces = FIRST_RELEASE | {"game.sav": (ROOT / "host_tests/saves/v1/game.faces").read_bytes()}
    table = sit(files=household.files(games=0))
    table.tap("Menu", "Sauvegarde")
    good, before = backup_of(faces | {"game.sav.aside1": bytes(600_000)}), table.files()
    whole = json.loads(backup_of(faces))
    bad = {
        b"": "pas une sauvegarde",
        b"seats = ['Zoe']": "sous Ma boîte",
        b"[" * 50_000 + b"]" * 50_000: "Rien n’a été modifié",
        good[:9]: "incomplète",
        good[:-200]: "incomplète",
        json.dumps(whole).encode().replace(b'"sha256": "', b'"sha256": "0'): "abîmé",
        json.dumps(whole).encode().replace(b"game.sav", b"main.py"): "main.py",
        json.dumps(whole | {"version": 2}).encode(): "plus récente",
    }
    for data, told in bad.items():
        table.choose_file("Importer", "backup.json", data)
        assert told in table.text and table.files() == before
        table.tap("Compris")

    table.choose_file("Importer", "backup.json", good)
    assert column(table, 2)[0].startswith("4-5 ans")
    table.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException() } }")
    table.tap("Tout remplacer")
    assert "Import impossible" in table.text and table.files() == before
    assert table.step == "pointage"
