"""Tracks for every net, and a ground pour on both faces."""

import itertools
import math
from collections import defaultdict
from typing import Any

import pcbnew

from ..dimensions import Point, dim
from . import drawing
from .placement import GROUND, SUPPLY
from .router import CLEARANCE, TRACK_WIDTH, Router, Track

LAYERS = (pcbnew.F_Cu, pcbnew.B_Cu)
EDGE_MARGIN = 2


def add_track(board: Any, track: Track) -> None:
    for start, end in itertools.pairwise(track.points):
        if math.dist(start, end) > 1e-3:
            segment = pcbnew.PCB_TRACK(board)
            segment.SetStart(drawing.at(*start))
            segment.SetEnd(drawing.at(*end))
            segment.SetWidth(pcbnew.FromMM(TRACK_WIDTH))
            segment.SetLayer(LAYERS[track.layer])
            segment.SetNet(board.FindNet(track.net))
            board.Add(segment)


def _empty_router() -> Router:
    half_width = int(dim.board[0] / 2) - EDGE_MARGIN
    router = Router(
        range(-half_width, half_width + 1), range(EDGE_MARGIN, int(dim.board[1]) - EDGE_MARGIN + 1)
    )
    for centre in dim.case_screws + dim.board_screws:
        router.reserve(centre, dim.post_diameter / 2)
    router.reserve(dim.cable_slot_at, dim.cable_slot[1] / 2 + 0.5)
    return router


def route(board: Any) -> None:
    router = _empty_router()
    pads: dict[str, list[Point]] = defaultdict(list)
    for pad in board.GetPads():
        radius = pcbnew.ToMM(pad.GetSize().x) / 2
        if pad.GetShape() == pcbnew.PAD_SHAPE_RECT:
            radius *= math.sqrt(2)
        router.reserve(drawing.position(pad), radius, pad.GetNetname())
        pads[pad.GetNetname()].append(drawing.position(pad))
    signals = sorted(pads.keys() - {"", GROUND, SUPPLY})
    for net in [SUPPLY, *signals]:
        for track in router.join(net, sorted(pads[net])):
            add_track(board, track)


def pour_ground(board: Any) -> None:
    x, y = dim.board[0] / 2, dim.board[1]
    for layer in LAYERS:
        zone = pcbnew.ZONE(board)
        zone.SetLayer(layer)
        zone.SetNet(board.FindNet(GROUND))
        zone.SetLocalClearance(pcbnew.FromMM(2 * CLEARANCE))  # forgiving of a wandering iron
        zone.SetPadConnection(pcbnew.ZONE_CONNECTION_THERMAL)
        zone.Outline().NewOutline()
        for corner in ((-x, 0), (x, 0), (x, y), (-x, y)):
            point = drawing.at(*corner)
            zone.Outline().Append(point.x, point.y)
        board.Add(zone)
    board.BuildConnectivity()
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
