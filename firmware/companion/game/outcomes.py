"""What a command returns: what happened, or why it was refused."""

from micropython import const

DONE = const(0)
TICKED = const(1)
UNTICKED = const(2)
CLOCK_STARTED = const(3)
TEN_SECONDS_LEFT = const(4)
TIME_UP = const(5)
PLAYED = const(6)
TAKEN_BACK = const(7)
PIONS_MOVED = const(8)
NEXT_ROUND = const(9)
GAME_OVER = const(10)
REOPENED = const(11)
ROLLED = const(12)

# Any outcome from here on is a refusal.
REFUSED = const(32)
NOT_NOW = const(32)
TOO_FEW_PLAYERS = const(33)
NO_STAR = const(34)


class RefusedError(Exception):
    pass


def need(condition: object, reason: int = NOT_NOW) -> None:
    if not condition:
        raise RefusedError(reason)
