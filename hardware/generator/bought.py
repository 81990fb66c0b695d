"""Stand-ins for the bought parts, in the deck frame.

What is soldered stands where the saved circuit board puts it, not where the case expects it.
"""

from manifold3d import Manifold

from .board_file import Board, Footprint
from .dimensions import Point, dim
from .solids import Point3, block, lifted, rod, table_to_deck, union, wire

BOARD_BOTTOM = -dim.board[2]
SCREW_CORE = 2.4  # the thread beyond it is meant to cut into the plastic


def carrier(board: Board) -> Manifold:
    holes = [rod(p.at, p.drill, -5, 5) for f in board.footprints.values() for p in f.pads]
    holes.append(block(dim.cable_slot_at, dim.cable_slot, -5, 5, 1.5))
    plate = block((0, board.size[1] / 2), board.size, BOARD_BOTTOM, 0, dim.board_radius)
    return plate - union(holes)


def solder_joints(board: Board) -> Manifold:
    return union(
        rod(pad.at, 1.7, 0, dim.lead_length)
        if footprint.underneath
        else rod(pad.at, 2, BOARD_BOTTOM, BOARD_BOTTOM - dim.lead_length)
        for footprint in board.footprints.values()
        for pad in footprint.pads
        if pad.number
    )


def switch(footprint: Footprint) -> Manifold:
    body = block(footprint.centre, dim.switch_body, 0, dim.switch_body[2], 0.5)
    return body + block(footprint.centre, [dim.switch_plunger] * 2, 1, dim.switch_height)


def resistor(footprint: Footprint) -> Manifold:
    length, diameter = dim.resistor
    (x1, y1), (x2, y2) = (pad.at for pad in footprint.pads)
    legs = wire([(x1, y1, 0.3), (x1, y1, 1.3), (x2, y2, 1.3), (x2, y2, 0.3)], 0.6)
    turn = (90, 0, 0) if abs(y2 - y1) > abs(x2 - x1) else (0, 90, 0)
    body = rod((0, 0), diameter, -length / 2, length / 2).rotate(turn)
    return legs + body.translate((*footprint.centre, 1.3))


def buzzer(footprint: Footprint) -> Manifold:
    diameter, height = dim.buzzer
    return rod(footprint.centre, diameter, 0, height) - rod(footprint.centre, 2, height - 1, height)


def socket(footprint: Footprint) -> Manifold:
    """With the plastic strip of the header that it holds."""
    size = (len(footprint.pads) * dim.feather_pitch + 0.5, dim.feather_pitch)
    return block(footprint.centre, size, BOARD_BOTTOM, dim.feather_face + dim.feather[2])


def screw(centre: Point, seat: float) -> Manifold:
    """Points up, with its head under `seat`."""
    diameter, height = dim.screw_head
    head = rod(centre, diameter, seat - height, seat)
    slots = union(block(centre, size, seat - height, seat - 1) for size in ((3, 0.7), (0.7, 3)))
    return head - slots + rod(centre, SCREW_CORE, seat - 0.5, seat + dim.screw[1])


def cover_screw(side: int) -> Manifold:
    downward = screw((0, 0), 0).rotate((180, 0, 0))
    seat = (side * dim.cover_screw[0], dim.cover_screw[1], dim.pocket_top + dim.cover_ear)
    return table_to_deck(downward.translate(seat))


def cell(grow: float = 0, swell: float = 0) -> Manifold:
    size = (dim.cell[0] + 2 * grow, dim.cell[1] + 2 * grow)
    lying = block((0, dim.pocket_middle), size, 0, dim.cell[2] + swell, 1)
    return table_to_deck(lifted(lying, dim.floor_thickness))


class Feather:
    """Hangs face down from the sockets, wherever the board has them."""

    def __init__(self, board: Board) -> None:
        x, y = next(pad.at for pad in board.footprints["J1"].pads if pad.number == "1")
        self._corner = (x - dim.feather_long_row[0], y + dim.feather_long_row[1])

    def point(self, drawn: Point) -> Point:
        return self._corner[0] + drawn[0], self._corner[1] - drawn[1]

    def _on_face(self, drawn: Point, size: Point, height: float) -> Manifold:
        return block(self.point(drawn), size, dim.feather_face, dim.feather_face - height)

    def board(self) -> Manifold:
        middle = self.point((dim.feather[0] / 2, dim.feather[1] / 2))
        return block(middle, dim.feather, dim.feather_face, dim.feather_face + dim.feather[2], 2.54)

    def metal(self) -> Manifold:
        length, width, height = dim.usb_socket
        middle = dim.feather[1] / 2
        usb = self._on_face((length / 2 - dim.usb_overhang, middle), (length, width), height)
        module = self._on_face((42, middle), (16.6, 13.2), dim.feather_parts_height)
        return usb + module + self._on_face(dim.feather_reset, (4.6, 2.8), dim.feather_parts_height)

    def sockets(self) -> Manifold:
        cell_socket = self._on_face(dim.feather_cell_socket, (8, 7.5), 5.6)
        return cell_socket + self._on_face(dim.feather_cable_socket, (3, 6), 4.3)

    def usb_plug(self) -> Manifold:
        x, y = self.point((-dim.usb_overhang, dim.feather[1] / 2))
        grip = block((0, 0), dim.usb_plug, 0, 22, 1.5).rotate((90, 0, -90))
        return grip.translate((x, y, dim.feather_face - dim.usb_socket[2] / 2))

    def cell_plug(self) -> Manifold:
        """With room for its wires to bend."""
        x, y = dim.feather_cell_socket
        return lifted(self._on_face((x, y + 7.75), (6, 8), 4.6), -0.5)

    def cable_route(self) -> list[Point3]:
        """From the panel's right socket, through the slot, to the Feather's upright socket."""
        x, y = self.point(dim.feather_cable_socket)
        slot_x, slot_y = dim.cable_slot_at
        start = (dim.panel_at[0] + dim.panel[0] / 2 + 0.6, dim.panel_at[1], dim.panel_back - 1.5)
        low = dim.feather_face - 9
        return [
            start,
            (slot_x - 2, slot_y, start[2]),
            (slot_x, slot_y, 1),
            (slot_x, slot_y, -8),
            (slot_x - 14, slot_y, low + 2),
            (x + 4, y, low),
            (x, y, low + 2),
            (x, y, dim.feather_face - 4.9),
        ]

    def cable(self) -> Manifold:
        strand = wire(self.cable_route(), 1.2)
        x, y, z = self.cable_route()[0]
        plug = block((x + 0.7, y), (2.6, 7), z - 1.4, z + 1.4)
        return plug + union(strand.translate((0, offset, 0)) for offset in (-1.5, -0.5, 0.5, 1.5))


def _on_panel(shift: float) -> Point:
    return dim.panel_at[0], dim.panel_at[1] + shift


def panel_board() -> Manifold:
    x, y = dim.panel_at
    plate = block((x, y), dim.panel, dim.panel_back, dim.panel_face, 2.54)
    notch = block(_on_panel(-dim.panel[1] / 2), (25.4, 10.16), -20, 20)
    holes = [
        rod((x + dx * dim.panel_holes[0], y + dy * dim.panel_holes[1]), dim.panel_hole, -20, 20)
        for dx in (-0.5, 0.5)
        for dy in (-0.5, 0.5)
    ]
    sockets_top = dim.panel_back - dim.panel_back_height
    sockets = block((x, y), (dim.panel[0], 6.2), sockets_top, dim.panel_back)
    chips = block((x, y), (26, 21), dim.panel_back - 1.8, dim.panel_back)
    return plate - notch - union(holes) + sockets + chips


def panel_glass() -> Manifold:
    top = dim.panel_face + dim.panel_glass_height
    return block(_on_panel(dim.panel_glass_shift), dim.panel_glass, dim.panel_face, top)


def lit_area() -> Manifold:
    top = dim.panel_face + dim.panel_glass_height
    return block(_on_panel(dim.panel_lit_shift), dim.panel_lit, top, top + 0.02)


def window() -> Manifold:
    top = dim.lid_bottom + dim.window_thickness
    return block(_on_panel(dim.window_shift), dim.window, dim.lid_bottom, top)
