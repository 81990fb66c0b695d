"""Who sits where: at the next table while it is set up, or else in the game being played."""

from companion.game import outcomes, seating, steps
from companion.game.cards import LINES
from companion.game.commands import people as listing
from companion.game.commands.playing import at_home, between_rounds, unfinished
from companion.game.flow import Game
from companion.game.outcomes import need
from companion.game.people import People, Person
from companion.game.seats import EVERYONE, GUEST, NOBODY, SEATS, Player, can_play, members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps


def taken(engine: "Engine") -> int:
    """The seats that these commands see as held: in a game, those of the coming round."""
    game = engine.game()
    return game.sheet.rounds[game.coming_round()].seats if game else engine.table.seats


def chairs(engine: "Engine") -> list[Player]:
    """By seat: who has it, or would have it if it were taken."""
    game, table = engine.game(), engine.table
    return [seating.candidate(table, game, seat) for seat in SEATS] if game else table.chairs


def name_seat(engine: "Engine", seat: int, name: str, *answers: int) -> "Steps":
    """An empty name makes it a guest's. In a game, naming an empty seat fills it."""
    need(seat in SEATS)
    game, people = at_home(engine) if engine.game() else None, engine.people()
    known = listing.identify(people, name, answers) if name else None
    offered = chairs(engine)
    held = {offered[one].person: one for one in members(taken(engine))}
    old_seat = held.get(known.ident, seat) if known else seat
    if old_seat != seat:
        need(outcomes.MOVE in answers, outcomes.ASK_MOVE)
        yield from _swap(engine, seat, old_seat)
    elif game is None:
        yield
    elif _is_arrival(game, seat, known, outcomes.NEWCOMER in answers):
        yield from _arrive(engine, seat, known)
    else:
        renamed = people.get(offered[seat].person) if name and not known else None
        if renamed and outcomes.RENAME in answers:
            known = renamed
        elif _changes_hands(game, seat, known, name):
            question = outcomes.ASK_RENAME if renamed else outcomes.ASK_NEWCOMER
            need(outcomes.ALL_ALONG in answers, question)
        yield
    person = listing.welcome(engine, people, known, name) if name else None
    if game:
        _name_player(engine, game, people, seat, person)
    else:
        _name_chair(engine.table.chairs, people, seat, person)
    listing.keep(engine, people)


def set_child(engine: "Engine", seat: int, lines: int) -> "Steps":
    """For the whole game, and kept with the person. LINES makes it an ordinary seat again."""
    need(seat in SEATS)
    listing.check_lines(lines)
    game = unfinished(engine) if engine.game() else None
    need(not game or taken(engine) >> seat & 1, outcomes.EMPTY_SEAT)
    yield
    player, people = chairs(engine)[seat], engine.people()
    person = people.get(player.person)
    if game:
        _judge_on(game, player, lines)
        _offer_next(engine, game, 1 << seat)
    player.lines = lines
    if person:
        person.lines = lines
        people.put(person)
        listing.keep(engine, people)


def reseat(engine: "Engine", seats: int) -> "Steps":
    """Who plays from the coming round on. `chairs` says who takes an empty seat."""
    game, offered = between_rounds(engine), chairs(engine)
    need(0 <= seats <= EVERYONE and can_play(seats), outcomes.TOO_FEW_PLAYERS)
    seated: list[Player | None] = [None] * len(SEATS)
    for seat in members(seats):
        seated[seat] = Player(seat) if offered[seat] in seated else offered[seat]
    yield from _seat(engine, game, seated)


def start_level(engine: "Engine", seat: int, with_the_last: bool) -> "Steps":
    """Where a latecomer starts: level with the last pion, or on square 0."""
    game = unfinished(engine)
    need(seat in members(seating.latecomers(game)))
    yield
    chairs(engine)[seat].start = min(seating.last_square(game), 0x7FFF) if with_the_last else 0


def _is_arrival(game: Game, seat: int, known: Person | None, is_newcomer: bool) -> bool:
    """Another pion takes the seat. Otherwise the name is for the pion that is there."""
    here, theirs = seating.holders(game)[seat], seating.pion_of(game.sheet, _ident(known))
    if theirs != NOBODY:
        return theirs != here
    return is_newcomer or here == NOBODY


def _arrive(engine: "Engine", seat: int, known: Person | None) -> "Steps":
    game = between_rounds(engine)
    seated, theirs = seating.seated(game), seating.pion_of(game.sheet, _ident(known))
    seated[seat] = Player(seat) if theirs == NOBODY else game.sheet.players[theirs]
    yield from _seat(engine, game, seated)


def _changes_hands(game: Game, seat: int, known: Person | None, name: str) -> bool:
    """The name would give what the seat's pion has won to someone else."""
    pion = seating.holders(game)[seat]
    holder = game.sheet.players[pion]
    is_same = holder.person == known.ident if known else not (name or holder.name)
    return not is_same and seating.has_played(game.sheet, pion)


def _name_player(
    engine: "Engine", game: Game, people: People, seat: int, person: Person | None
) -> None:
    pion = seating.holders(game)[seat]
    player = game.sheet.players[pion]
    if person and person.ident != player.person and game.step != steps.PODIUM:
        _inherit_lines(people, person, player)
        _judge_on(game, player, person.lines)
    elif player.name and not (person or seating.has_played(game.sheet, pion)):
        player.lines = LINES
    player.person, player.name = _ident(person), person.name if person else ""
    _offer_next(engine, game, 1 << seat)


def _name_chair(chairs_: list[Player], people: People, seat: int, person: Person | None) -> None:
    if person:
        _inherit_lines(people, person, chairs_[seat])
        _give_chair(chairs_, Player(seat, person.ident, person.name))
    elif chairs_[seat].name:
        chairs_[seat] = Player(seat)


def _inherit_lines(people: People, person: Person, holder: Player) -> None:
    """A seat may be marked as a child's before it is named."""
    if holder.person == GUEST and person.lines == LINES:
        person.lines = holder.lines
        people.put(person)


def _ident(person: Person | None) -> int:
    return person.ident if person else GUEST


def _swap(engine: "Engine", one: int, other: int) -> "Steps":
    if engine.game():
        game = between_rounds(engine)
        seated = seating.seated(game)
        seated[one], seated[other] = seated[other], seated[one]
        yield from _seat(engine, game, seated)
        return
    yield
    table = engine.table
    table.chairs[one], table.chairs[other] = (
        table.chairs[other].at(one),
        table.chairs[one].at(other),
    )
    if not table.seats >> one & 1:
        table.seats ^= 1 << one | 1 << other


def _seat(engine: "Engine", game: Game, seated: list[Player | None]) -> "Steps":
    need(seating.has_room(game, seated), outcomes.TOO_MANY_PLAYERS)
    yield
    before = seating.seated(game)
    seating.seat(game, seated)
    _offer_next(
        engine, game, sum([1 << seat for seat in SEATS if seated[seat] is not before[seat]])
    )


def _judge_on(game: Game, player: Player, lines: int) -> None:
    game.remember()
    player.lines = lines
    game.ask_again()


def _offer_next(engine: "Engine", game: Game, changed: int) -> None:
    """The next table starts as this one ends."""
    table, seated = engine.table, seating.seated(game)
    for seat in () if game.is_reopened else members(changed):
        player = seated[seat]
        table.seats &= ~(1 << seat)
        if player:
            table.seats |= 1 << seat
            _give_chair(table.chairs, player.at(seat))


def _give_chair(chairs_: list[Player], player: Player) -> None:
    for chair in chairs_:
        if chair.person == player.person != GUEST:
            chairs_[chair.seat] = Player(chair.seat)
    chairs_[player.seat] = player
