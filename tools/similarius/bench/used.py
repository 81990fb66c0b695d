"""The files of a device that has been in use for a while."""

from companion.game import cards
from companion.game.deal import default_deck
from companion.store import deck_file, table_file
from similarius.animateur import deck_files
from similarius.gamefile import GameFile
from similarius.hosted.device import LocalDevice

GAMES = 20  # enough to fill the history
_QUICK_GAME = "ok ok ok " + "ok all all ok 1 ok ok ok ok ok ok ok ok 2 ok ok " * 5
_FAULT_LOG = {"faults.log": b"watchdog reset\n\n" * 93}  # as long as it gets


def files(game: GameFile) -> dict[str, bytes]:
    """A full history, a full fault log, and the largest deck, with this game's cards on top."""
    size = deck_file.MOST_CARDS * cards.CARD_SIZE
    deck = deck_file.decode(deck_files(game)[deck_file.NAME]) + default_deck() * size
    found = {deck_file.NAME: deck_file.encode(deck[:size])} | _FAULT_LOG
    for _ in range(GAMES):
        device = LocalDevice(found, deal_in_order=True)
        device.start()
        assert device.do(_QUICK_GAME)["screen"] == "podium"
        found = device.board.flash.dump()
        del found[table_file.NAME]
    return found
