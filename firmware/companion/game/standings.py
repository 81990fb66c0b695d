"""Who stands where on the Sentier."""

from companion.game.seats import Player
from companion.game.sheet import Sheet


class Standing:
    def __init__(self, pion: int, player: Player, seat: int, square: int, is_gone: bool) -> None:
        self.pion, self.player, self.square = pion, player, square
        self.seat = seat  # someone who is gone may share it with whoever took it
        self.is_gone = is_gone
        self.rank = 1


def standings(sheet: Sheet, counted: int, round_: int) -> list[Standing]:
    """After `counted` rounds, with the seats as they are in `round_`."""
    squares, holders = sheet.squares(counted), list(sheet.rounds[round_].holders)
    staying = list(sheet.rounds[min(counted, sheet.length - 1)].holders)
    found = []
    for pion in sheet.ranked():
        seat = holders.index(pion) if pion in holders else sheet.last_seat(pion)
        found.append(Standing(pion, sheet.players[pion], seat, squares[pion], pion not in staying))
    return ranked(found)


def ranked(found: list[Standing]) -> list[Standing]:
    """In the order of the seats. Ties share the place: 1, 1, 3."""
    squares = sorted([one.square for one in found], reverse=True)
    for one in found:
        one.rank = squares.index(one.square) + 1
    return sorted(found, key=lambda one: (one.seat, one.is_gone, one.pion))


def by_rank(found: list[Standing]) -> list[Standing]:
    return sorted(found, key=lambda one: (one.rank, one.seat, one.pion))
