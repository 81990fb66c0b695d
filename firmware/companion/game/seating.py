"""Who holds which seat in a game, from the coming round on. A pion stays with its player."""

from companion.game.flow import Game
from companion.game.seats import GUEST, NOBODY, SEATS, Player, members
from companion.game.sheet import MOST_PLAYERS, Sheet
from companion.game.table import Table


def holders(game: Game) -> list[int]:
    """The pion in each seat, or NOBODY."""
    return list(game.sheet.rounds[game.coming_round()].holders)


def has_played(sheet: Sheet, pion: int) -> bool:
    return pion in sheet.pions_of([this for this in sheet.rounds if this.is_judged()])


def pion_of(sheet: Sheet, person: int) -> int:
    """Or NOBODY, as for any guest."""
    for pion in sheet.pions_of(sheet.rounds):
        if sheet.players[pion].person == person != GUEST:
            return pion
    return NOBODY


def candidate(table: Table, game: Game, seat: int) -> Player:
    """Who has a seat, or would take it: whoever left it last, or else the next table's choice."""
    sheet, now = game.sheet, holders(game)
    if now[seat] != NOBODY:
        return sheet.players[now[seat]]
    for this in reversed(sheet.rounds[: game.coming_round()]):
        pion = this.holders[seat]
        if pion != NOBODY and pion not in now and sheet.last_seat(pion) == seat:
            return sheet.players[pion]
    chair = Player(seat) if game.is_reopened else table.chairs[seat]
    pion = pion_of(sheet, chair.person)
    if pion == NOBODY:
        return chair.at(seat)
    return Player(seat) if pion in now else sheet.players[pion]


def has_room(game: Game, seated: list[Player | None]) -> bool:
    sheet = game.sheet
    kept = [sheet.players[pion] for pion in _kept(game)]
    return len(kept) + sum(bool(one and one not in kept) for one in seated) <= MOST_PLAYERS


def seat(game: Game, seated: list[Player | None]) -> None:
    """By seat. A new player takes the place on the sheet of one who left no trace, if any."""
    sheet, players, kept = game.sheet, game.sheet.players, _kept(game)
    free = [pion for pion, one in enumerate(players) if pion not in kept and one not in seated]
    for place, player in enumerate(seated):
        if player and player not in players:
            pion = free.pop(0) if free else len(players)
            players[pion : pion + 1] = [player]
        if player:
            player.seat = place
    pions = bytes([players.index(player) if player else NOBODY for player in seated])
    for this in sheet.rounds[game.coming_round() :]:
        if not this.is_judged():
            this.seat(pions)


def seated(game: Game) -> list[Player | None]:
    """By seat."""
    return [None if pion == NOBODY else game.sheet.players[pion] for pion in holders(game)]


def latecomers(game: Game) -> int:
    """The seats of those who join a game under way, and may still choose where they start."""
    sheet, now = game.sheet, holders(game)
    judged = b"".join([this.holders for this in sheet.rounds if this.is_judged()])
    new = [seat for seat in SEATS if now[seat] != NOBODY and now[seat] not in list(judged)]
    return sum([1 << seat for seat in new]) if judged else 0


def last_square(game: Game) -> int:
    """Where a latecomer may start: level with the last of those who stay."""
    sheet, now = game.sheet, holders(game)
    staying = sheet.rounds[game.coming_round()].seats & ~latecomers(game)
    squares = sheet.squares(game.rounds_counted())
    return min([squares[now[seat]] for seat in members(staying)] or [0])


def _kept(game: Game) -> list[int]:
    rounds, coming = game.sheet.rounds, game.coming_round()
    return game.sheet.pions_of(rounds[:coming] + [one for one in rounds if one.is_judged()])
