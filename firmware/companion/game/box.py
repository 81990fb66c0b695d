"""What an owner told the device about their box."""

from micropython import const

from companion.game.seats import SEATS

UNKNOWN = const(0)
ORANGE = const(1)
YELLOW = const(2)


class Box:
    def __init__(self, names: tuple[str, ...] = (), squares: bytes = b"") -> None:
        self.names = names + ("",) * (len(SEATS) - len(names))  # "" keeps a seat's default colour
        self.squares = squares  # the colours of squares 1, 2, 3...

    def colour(self, square: int) -> int:
        return self.squares[square - 1] if 0 < square <= len(self.squares) else UNKNOWN
