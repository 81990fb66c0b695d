"""The random source."""

import random
import time


def below(limit: int) -> int:
    # With the radios off the chip's seed may repeat; the moment of a human press does not.
    random.seed(random.getrandbits(30) ^ time.ticks_us())  # type: ignore[operator]
    random.getrandbits(30)  # the first value after a seed is poorly mixed
    return random.randrange(limit)
