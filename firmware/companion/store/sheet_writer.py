"""A score sheet as bytes, in game.sav and in the history alike."""

import struct

from micropython import const

from companion.game.seats import Party
from companion.game.sheet import Sheet

HEADER = const("<HBBBHIH")
CLOCK = const("<BI")
PLAY = const("<BBh")
HAS_OWN_CARD = const(0x10)
HAS_CLOCKS = const(0x20)


def party_bytes(party: Party) -> bytes:
    names = "\n".join(party.names).rstrip("\n").encode()
    return halved(party.lines) + struct.pack("<H", len(names)) + names


def sheet_bytes(sheet: Sheet) -> bytearray:
    """Without its party."""
    shape = (sheet.level, len(sheet.rounds) << 4 | sheet.length, sheet.own_cards)
    out = bytearray(
        struct.pack(HEADER, sheet.serial, *shape, sheet.day, sheet.cousins, len(sheet.plays))
    )
    for this in sheet.rounds:
        is_own = this.card is not this.dealt
        flags = this.reached | HAS_OWN_CARD * is_own | HAS_CLOCKS * bool(this.clocks)
        out += bytes((this.seats, flags, this.restarts << 4 | len(this.answers)))
        out += halved(this.dealt + this.card if is_own else this.dealt) + this.answers
        if this.is_judged():
            out += this.ticks
        elif this.clocks:
            out.append(this.flipper)
            for clock in this.clocks:
                out += struct.pack(CLOCK, *clock)
    for play in sheet.plays:
        out += struct.pack(PLAY, play.kind << 4 | play.round, play.seat, play.value)
    return out


def halved(values: bytes | bytearray) -> bytes:
    """Two values a byte, the first in the high half."""
    return bytes([values[at] << 4 | values[at + 1] for at in range(0, len(values), 2)])
