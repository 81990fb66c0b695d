"""The half of `table_file` that stays in memory, since every press is saved."""

import struct

from micropython import const

from companion.game.table import Table
from companion.store.record import seal
from companion.store.sheet_writer import party_bytes, sheet_bytes

NAME = const("game.sav")
KIND = const(b"SG")
VERSION = const(2)
NO_GAME = const(0)
SCORED = const(1)
FACES = const(2)
SET_UP = const("<BBBBHB")
PLACE = const("<BBBI")


def encode(table: Table) -> bytes:
    game, faces = table.game, table.faces
    content = SCORED if game else FACES if faces else NO_GAME
    choices = (table.setup, table.seats, table.level, table.length)
    out = struct.pack(SET_UP, *choices, table.serial, content) + party_bytes(table.party)
    if game:
        if table.setup:  # or else the two are one
            out += party_bytes(game.sheet.party)
        out += sheet_bytes(game.sheet)
        out += struct.pack(PLACE, game.round, game.step, game.line, game.filed)
        out += bytes((len(game.home),) + game.home + (len(game.entry),)) + game.entry
    elif faces:
        out += struct.pack("<BBH", faces.seats, faces.level, faces.shown) + faces.rolls
    return seal(KIND, VERSION, out, padded=True)
