"""history.sav"""

import struct

from companion.game.cards import FACE_GAME, ROUNDS
from companion.game.history import RESULT_SIZE, History
from companion.game.seats import EVERYONE
from companion.store.record import Reader, require, seal

NAME = "history.sav"
_KIND = b"SH"


def encode(history: History) -> bytes:
    return seal(_KIND, struct.pack("<I", history.older_record) + history.packed)


def decode(data: bytes) -> History:
    reader = Reader(_KIND, data)
    history = History()
    history.older_record = reader.numbers("<I")[0]
    history.packed = reader.take(reader.left())
    require(len(history.packed) % RESULT_SIZE == 0)
    for game in history.results:
        require(game.level < FACE_GAME and 0 < game.rounds <= ROUNDS and 0 < game.seats <= EVERYONE)
    return history
