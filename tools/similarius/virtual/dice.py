"""A small seeded generator that gives the same numbers on every runtime."""

_MASK = 0xFFFFFFFF


class Dice:
    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def bits(self, count: int) -> int:
        """A counter put through an avalanche mixer, so that neighbouring seeds are unalike."""
        self._state = value = (self._state + 0x9E3779B9) & _MASK
        for factor in (0x21F0AAAD, 0x735A2D97):
            value = (value ^ value >> 15) * factor & _MASK
        return (value ^ value >> 15) >> 32 - count

    def below(self, limit: int) -> int:
        while (value := self.bits(30)) >= (1 << 30) // limit * limit:
            pass
        return value % limit


class LoadedDice(Dice):
    """Always the first choice, which deals a deck in its own order."""

    def below(self, limit: int) -> int:
        return 0
