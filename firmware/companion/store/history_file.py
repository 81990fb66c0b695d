"""history.sav"""

import struct

from companion.game.cards import FACE_GAME, ROUNDS
from companion.game.history import History, Result
from companion.game.seats import EVERYONE
from companion.store.record import Reader, require, seal

NAME = "history.sav"
_KIND = b"SH"
_RESULT = "<HBBB4I"


def encode(history: History) -> bytes:
    payload = struct.pack("<I", history.older_record)
    for game in history.results:
        payload += struct.pack(
            _RESULT, game.serial, game.level, game.rounds, game.seats, *game.pions
        )
    return seal(_KIND, payload)


def decode(data: bytes) -> History:
    reader = Reader(_KIND, data)
    history = History()
    history.older_record = reader.numbers("<I")[0]
    while reader.left():
        serial, level, rounds, seats, *pions = reader.numbers(_RESULT)
        require(level < FACE_GAME and 0 < rounds <= ROUNDS and 0 < seats <= EVERYONE)
        history.results.append(Result(serial, level, rounds, seats, pions))
    return history
