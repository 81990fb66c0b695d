"""The buttons' contacts, which bounce on both edges."""

from similarius.virtual.assumptions import BOUNCE_US
from similarius.virtual.dice import Dice


class Contacts:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)
        self._edges: list[tuple[int, int, bool]] = []  # time, GPIO, closed; the earliest last
        self._closed = 0
        self._counting = True
        self.rises = [0] * 40  # by GPIO, bounces included

    def move(self, gpio: int, at_us: int, closed: bool, bounce: bool = True) -> None:
        self._edges.append((at_us, gpio, closed))
        if bounce:
            slots = 2 * self._dice.below(4)
            for slot in range(slots):
                width = BOUNCE_US // slots
                late = slot * width + 1 + self._dice.below(width)
                self._edges.append((at_us + late, gpio, closed == bool(slot % 2)))
        self._edges.sort(reverse=True)

    def closed(self, now_us: int) -> int:
        """One bit a GPIO."""
        edges = self._edges
        while edges and edges[-1][0] <= now_us:
            _, gpio, closed = edges.pop()
            if closed and self._counting and not self._closed >> gpio & 1:
                self.rises[gpio] += 1
            self._closed = self._closed | 1 << gpio if closed else self._closed & ~(1 << gpio)
        return self._closed

    def count(self, now_us: int, counting: bool) -> None:
        """The pulse counters' clock stops in sleep."""
        self.closed(now_us)
        self._counting = counting

    def next_edge(self) -> int | None:
        return self._edges[-1][0] if self._edges else None
