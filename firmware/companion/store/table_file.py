"""game.sav: the set-up, then the score sheet and the place, or the face game."""

from companion.game import entry, flow
from companion.game.cards import FACE_GAME, HIGHEST_VALUE, NO_STAR, ROUNDS, STAR
from companion.game.faces import SIDES, FaceGame
from companion.game.seats import EVERYONE, can_play
from companion.game.sheet import ADJUSTMENT, CORBEILLE, LARGEST_MOVE, SABOTAGE, Play, Round, Sheet
from companion.game.table import CHOOSING_LEVEL, PLAYING, Table
from companion.store import table_writer
from companion.store.record import DamagedError, Reader, require
from companion.store.table_writer import FACES, KIND, NO_GAME, PLACE, PLAY, SCORED, SHEET

NAME = "game.sav"
encode = table_writer.encode


def decode(data: bytes) -> Table:
    reader = Reader(KIND, data)
    table = Table()
    table.setup, table.seats, table.level, content = reader.take(4)
    require(table.setup <= CHOOSING_LEVEL and table.seats <= EVERYONE and table.level <= FACE_GAME)
    require(table.setup != CHOOSING_LEVEL or can_play(table.seats))
    if content == SCORED:
        table.game = _decode_game(reader)
    elif content == FACES:
        table.faces = _decode_faces(reader)
    elif content != NO_GAME or table.setup == PLAYING:
        raise DamagedError
    return table


def _decode_game(reader: Reader) -> flow.Game:
    serial, level, length, own_cards = reader.numbers(SHEET)
    round_, step, line, flipper, length_s, ms_left = reader.numbers(PLACE)
    require(level < FACE_GAME and round_ < length <= ROUNDS and step <= flow.PODIUM)
    sheet = Sheet(serial, level, 0, [])
    require(line < sheet.lines and flipper <= flow.NOBODY and ms_left <= length_s * 1000)
    require(step == flow.DRAW or bool(ms_left) == (step in (flow.OBSERVE, flow.LAST_MINUTE)))
    sheet.length, sheet.own_cards = length, bool(own_cards)
    sheet.rounds = [_decode_round(reader, sheet) for _ in range(ROUNDS)]
    game = flow.Game(sheet)
    game.go(step, length_s, line)
    game.round, game.flipper, game.ms_left = round_, flipper, ms_left
    game.pause()
    game.entry = reader.counted()
    require(entry.is_valid(game.entry))
    while reader.left():
        sheet.plays.append(_decode_play(reader, sheet.lines))
    return game


def _decode_round(reader: Reader, sheet: Sheet) -> Round:
    nibbles = bytes(byte >> shift & 15 for byte in reader.take(9) for shift in (4, 0))
    this = Round(nibbles[:8], nibbles[15])
    this.ticks = bytearray(nibbles[8:15])
    this.predictors, this.predicted_best = nibbles[16:]
    this.judged = bool(reader.take(1)[0])
    star = this.card[STAR]
    require(max(nibbles[:STAR]) <= HIGHEST_VALUE and can_play(this.seats))
    require(star < sheet.lines or (star == NO_STAR and sheet.own_cards))
    return this


def _decode_play(reader: Reader, lines: int) -> Play:
    packed, value = reader.numbers(PLAY)
    play = Play(packed >> 5, packed >> 2 & 7, packed & 3, value)
    require(play.kind <= ADJUSTMENT and play.round < ROUNDS)
    if play.kind <= SABOTAGE:
        require(0 <= value < (lines if play.kind <= CORBEILLE else 4))
    else:
        require(0 < (abs(value) if play.kind == ADJUSTMENT else value) <= LARGEST_MOVE)
    return play


def _decode_faces(reader: Reader) -> FaceGame:
    seats, shown = reader.numbers("<BH")
    require(seats <= EVERYONE and can_play(seats))
    faces = FaceGame(seats)
    faces.rolls, faces.shown = reader.take(reader.left()), shown
    require(shown <= len(faces.rolls) + 1 and all(1 <= roll <= SIDES for roll in faces.rolls))
    return faces
