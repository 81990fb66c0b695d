"""`random`, from the board's seeded dice, so that a run can be repeated."""

from similarius.virtual import board as _board


def seed(value: int | None = None) -> None:
    """Ignored: the deal follows the board's seed alone."""


def getrandbits(count: int) -> int:
    if not 0 <= count <= 32:
        raise ValueError("bits must be 32 or less")
    return _board.enter().dice.bits(count)


def randrange(limit: int) -> int:
    if limit <= 0:
        raise ValueError
    return _board.enter().dice.below(limit)
