"""game.sav: the set-up, then the score sheet and the place, or the face game."""

import struct

from companion.game import entry, flow
from companion.game.cards import FACE_GAME, HIGHEST_VALUE, NO_STAR, ROUNDS, STAR
from companion.game.faces import SIDES, FaceGame
from companion.game.seats import EVERYONE, can_play
from companion.game.sheet import ADJUSTMENT, CORBEILLE, LARGEST_MOVE, SABOTAGE, Play, Round, Sheet
from companion.game.table import CHOOSING_LEVEL, PLAYING, Table
from companion.store.record import DamagedError, Reader, require, seal

NAME = "game.sav"
_KIND = b"SG"
_NO_GAME, _SCORED, _FACES = 0, 1, 2
_SHEET = "<HBBB"
_PLACE = "<BBBBBI"
_PLAY = "<Bb"


def encode(table: Table) -> bytes:
    payload = bytes((table.setup, table.seats, table.level))
    if table.game:
        payload += bytes((_SCORED,)) + _encode_game(table.game)
    elif table.faces:
        faces = table.faces
        payload += struct.pack("<BBH", _FACES, faces.seats, faces.shown) + faces.rolls
    else:
        payload += bytes((_NO_GAME,))
    return seal(_KIND, payload, padded=True)


def decode(data: bytes) -> Table:
    reader = Reader(_KIND, data)
    table = Table()
    table.setup, table.seats, table.level, content = reader.take(4)
    require(table.setup <= CHOOSING_LEVEL and table.seats <= EVERYONE and table.level <= FACE_GAME)
    require(table.setup != CHOOSING_LEVEL or can_play(table.seats))
    if content == _SCORED:
        table.game = _decode_game(reader)
    elif content == _FACES:
        table.faces = _decode_faces(reader)
    elif content != _NO_GAME or table.setup == PLAYING:
        raise DamagedError
    return table


def _encode_game(game: flow.Game) -> bytes:
    sheet = game.sheet
    out = bytearray(struct.pack(_SHEET, sheet.serial, sheet.level, sheet.length, sheet.own_cards))
    place = (game.round, game.step, game.line, game.flipper, game.length_s, game.ms_left)
    out.extend(struct.pack(_PLACE, *place))
    for this in sheet.rounds:
        nibbles = this.card + this.ticks + bytes((this.seats, this.predictors, this.predicted_best))
        for at in range(0, 18, 2):
            out.append(nibbles[at] << 4 | nibbles[at + 1])
        out.append(this.judged)
    out.append(len(game.entry))
    out.extend(game.entry)
    for play in sheet.plays:
        out.extend(struct.pack(_PLAY, play.kind << 5 | play.round << 2 | play.seat, play.value))
    return bytes(out)


def _decode_game(reader: Reader) -> flow.Game:
    serial, level, length, own_cards = reader.numbers(_SHEET)
    round_, step, line, flipper, length_s, ms_left = reader.numbers(_PLACE)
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
    packed, value = reader.numbers(_PLAY)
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
