"""The half of `table_file` that stays in memory, since every press is saved."""

import struct

from micropython import const

from companion.game import flow
from companion.game.table import Table
from companion.store.record import seal

KIND = b"SG"
NO_GAME = const(0)
SCORED = const(1)
FACES = const(2)
SHEET = const("<HBBB")
PLACE = const("<BBBBBI")
PLAY = const("<Bb")


def encode(table: Table) -> bytes:
    payload = bytes((table.setup, table.seats, table.level))
    if table.game:
        payload += bytes((SCORED,)) + _encode_game(table.game)
    elif table.faces:
        faces = table.faces
        payload += struct.pack("<BBH", FACES, faces.seats, faces.shown) + faces.rolls
    else:
        payload += bytes((NO_GAME,))
    return seal(KIND, payload, padded=True)


def _encode_game(game: flow.Game) -> bytes:
    sheet = game.sheet
    out = bytearray(struct.pack(SHEET, sheet.serial, sheet.level, sheet.length, sheet.own_cards))
    place = (game.round, game.step, game.line, game.flipper, game.length_s, game.ms_left)
    out.extend(struct.pack(PLACE, *place))
    for this in sheet.rounds:
        nibbles = this.card + this.ticks + bytes((this.seats, this.predictors, this.predicted_best))
        for at in range(0, 18, 2):
            out.append(nibbles[at] << 4 | nibbles[at + 1])
        out.append(this.judged)
    out.append(len(game.entry))
    out.extend(game.entry)
    for play in sheet.plays:
        out.extend(struct.pack(PLAY, play.kind << 5 | play.round << 2 | play.seat, play.value))
    return bytes(out)
