"""Reads the parts and pads of a saved KiCad board without KiCad, in the deck frame."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import paths
from .dimensions import Point

Node = list[Any]


@dataclass(frozen=True)
class Pad:
    number: str  # empty for a bare hole
    net: str
    at: Point
    drill: float


@dataclass(frozen=True)
class Footprint:
    value: str
    underneath: bool
    pads: list[Pad]

    @property
    def centre(self) -> Point:
        xs, ys = zip(*(pad.at for pad in self.pads), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    @property
    def nets(self) -> set[str]:
        return {pad.net for pad in self.pads if pad.net}


@dataclass(frozen=True)
class Board:
    size: Point
    footprints: dict[str, Footprint]

    def named(self, prefix: str) -> dict[str, Footprint]:
        return {
            reference: footprint
            for reference, footprint in sorted(self.footprints.items())
            if reference.rstrip("0123456789") == prefix
        }


def _parse(text: str) -> Node:
    stack: list[Node] = [[]]
    for token in re.findall(r'"(?:\\.|[^"\\])*"|[()]|[^\s()]+', text):
        if token == "(":
            stack.append([])
        elif token == ")":
            finished = stack.pop()
            stack[-1].append(finished)
        else:
            stack[-1].append(token.strip('"'))
    root: Node = stack[0][0]
    return root


def _children(node: Node, kind: str) -> list[Node]:
    return [child[1:] for child in node if isinstance(child, list) and child[0] == kind]


def _numbers(node: Node, kind: str) -> list[float]:
    return [float(word) for word in _children(node, kind)[0]]


def _footprint(node: Node, origin: Point) -> tuple[str, Footprint]:
    x, y, degrees = [*_numbers(node, "at"), 0][:3]
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    pads = []
    for pad in _children(node, "pad"):
        dx, dy = _numbers(pad, "at")[:2]
        # KiCad's y axis points down the page.
        at = (x + dx * cos + dy * sin - origin[0], origin[1] - (y - dx * sin + dy * cos))
        net = next((name for _, name in _children(pad, "net")), "")
        pads.append(Pad(pad[0], net, at, _numbers(pad, "drill")[0]))
    texts = {text[0]: text[1] for text in _children(node, "fp_text")}
    underneath = _children(node, "layer") == [["B.Cu"]]
    return texts["reference"], Footprint(texts["value"], underneath, pads)


def read_board(file: Path = paths.BOARD) -> Board:
    root = _parse(file.read_text(encoding="utf-8"))
    edges = [n for n in _children(root, "gr_line") if _children(n, "layer") == [["Edge.Cuts"]]]
    xs, ys = zip(*(_numbers(edge, "start") for edge in edges), strict=True)
    origin = ((min(xs) + max(xs)) / 2, max(ys))
    footprints = dict(_footprint(node, origin) for node in _children(root, "footprint"))
    return Board((max(xs) - min(xs), max(ys) - min(ys)), footprints)
