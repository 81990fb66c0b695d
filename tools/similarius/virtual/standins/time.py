"""`time`, on the virtual clock. Ticks wrap at 2^30."""

from similarius.virtual import board as _board

_PERIOD = _board.TICKS_PERIOD
_HALF = _PERIOD // 2


def ticks_us() -> int:
    board = _board.enter()
    board.spend(1)  # so that a loop which waits on the clock ends
    return board.ticks_us() % _PERIOD


def ticks_ms() -> int:
    board = _board.enter()
    board.spend(1)
    return board.ticks_us() // 1000 % _PERIOD


def ticks_diff(end: int, start: int) -> int:
    return (end - start + _HALF) % _PERIOD - _HALF


def ticks_add(ticks: int, delta: int) -> int:
    if not -_HALF < delta < _HALF:
        raise OverflowError("ticks interval overflow")
    return (ticks + delta) % _PERIOD


def sleep_ms(ms: int) -> None:
    _board.enter().rest(_board.AWAKE, max(0, ms) * 1000)


def sleep_us(us: int) -> None:
    """Spins, as the last 10 ms of any `sleep_ms` do. Both draw the full waking current."""
    _board.enter().spend(max(0, us))
