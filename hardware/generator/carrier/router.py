"""A maze router on a 1 mm grid. Every pad goes through the board, so it needs no vias."""

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass

from ..dimensions import Point

TRACK_WIDTH = 0.4
CLEARANCE = 0.25
# A diagonal step passes closer to a pad than either of its ends does.
KEEP_AWAY = TRACK_WIDTH / 2 + CLEARANCE + 0.2
STEPS = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
BEND_COST = 2.0
LAYERS = (0, 1)
NO_NET = ""

Cell = tuple[int, int]
State = tuple[Cell, int, int]  # cell, layer, index of the step that led there


@dataclass(frozen=True)
class Track:
    net: str
    layer: int
    points: list[Point]


def _cell(point: Point) -> Cell:
    return round(point[0]), round(point[1])


def _corners(cells: list[Cell]) -> list[Point]:
    bends = [
        b
        for a, b, c in zip(cells, cells[1:], cells[2:], strict=False)
        if (b[0] - a[0], b[1] - a[1]) != (c[0] - b[0], c[1] - b[1])
    ]
    return [cells[0], *bends, cells[-1]]


class Router:
    def __init__(self, columns: range, rows: range) -> None:
        self._columns, self._rows = columns, rows
        self._owners: dict[tuple[Cell, int], str] = {}

    def reserve(self, centre: Point, radius: float, net: str = NO_NET) -> None:
        """Keeps every net but `net` away from a pad or a hole."""
        reach = radius + KEEP_AWAY
        x, y = _cell(centre)
        span = range(-math.ceil(reach) - 1, math.ceil(reach) + 2)
        for cell in ((x + dx, y + dy) for dx in span for dy in span):
            if math.dist(cell, centre) < reach:
                for layer in LAYERS:
                    if self._owners.setdefault((cell, layer), net) != net:
                        self._owners[cell, layer] = NO_NET

    def join(self, net: str, pads: list[Point]) -> Iterator[Track]:
        """Grows a tree of tracks from the first pad, always to the nearest pad left."""
        joined, waiting = pads[:1], pads[1:]
        while waiting:
            start, end = min(
                ((a, b) for a in joined for b in waiting), key=lambda pair: math.dist(*pair)
            )
            layer, cells = self._search(net, _cell(start), _cell(end))
            self._owners.update({(cell, layer): net for cell in cells})
            yield Track(net, layer, [start, *_corners(cells), end])
            waiting.remove(end)
            joined.append(end)

    def _is_free(self, net: str, cell: Cell, layer: int) -> bool:
        inside = cell[0] in self._columns and cell[1] in self._rows
        return inside and self._owners.get((cell, layer), net) == net

    def _moves(self, net: str, state: State) -> Iterator[tuple[float, State]]:
        (x, y), layer, heading = state
        for turn in (-1, 0, 1):
            direction = (heading + turn) % len(STEPS)
            dx, dy = STEPS[direction]
            # Two diagonal tracks could otherwise cross between four cells.
            open_side = any(self._is_free(net, c, layer) for c in ((x + dx, y), (x, y + dy)))
            if open_side and self._is_free(net, (x + dx, y + dy), layer):
                cost = math.hypot(dx, dy) + BEND_COST * abs(turn)
                yield cost, ((x + dx, y + dy), layer, direction)

    def _search(self, net: str, start: Cell, goal: Cell) -> tuple[int, list[Cell]]:
        queue: list[tuple[float, float, State, tuple[Cell, ...]]] = [
            (0, 0, (start, layer, heading), (start,))
            for layer in LAYERS
            for heading in range(len(STEPS))
        ]
        seen: set[State] = set()
        while queue:
            _, spent, state, cells = heapq.heappop(queue)
            if state[0] == goal:
                return state[1], list(cells)
            if state in seen:
                continue
            seen.add(state)
            for cost, after in self._moves(net, state):
                # Rounded, so that ties break alike on every processor.
                total = round(spent + cost, 3)
                estimate = round(total + math.dist(after[0], goal), 3)
                heapq.heappush(queue, (estimate, total, after, (*cells, after[0])))
        raise RuntimeError(f"no route for {net} from {start} to {goal}")
