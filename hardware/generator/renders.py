"""The pictures of the case, and of each stage of putting it together."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from manifold3d import Manifold
from PIL import Image, ImageDraw, ImageFont

from . import bought, paths, stamp, stl
from .assembly import Assembly, assemble, kind_of
from .board_file import read_board
from .dimensions import Point, dim
from .png import save_png
from .povray import Body, Camera, render
from .solids import Point3, block, centre_of, deck_to_table, lifted, table_to_deck, union

INK, POINTER = "#1f2937", "#f07d12"
PLASTIC, DARK, STEEL = "#4583ad", "#26282c", "#b9bec6"
COLOURS = {
    "base": PLASTIC, "cover": "#86b3d1", "lid": "#f1ead9", "cradle": "#3b3f47",
    "cap": "#4a5563", "cap 1": "#d9382e", "cap 2": "#f2bc1f", "cap 3": "#2f9e4f",
    "cap 4": "#2f6fd9", "carrier": "#1d7040", "resistor": "#d8bd8a", "panel": "#1c56b8",
    "glass": "#07080b", "feather-sockets": "#e9e4d6", "cell-plug": "#f5f5f0", "cable": "#7c2620",
    "feather": "#33363d", "socket": DARK, "switch": DARK, "buzzer": DARK, "usb-plug": DARK,
}  # fmt: skip
IN_BASE = {"base", "cover", "cell", "cover-screw"}
PLUGS = {"usb-plug", "cell-plug"}
ON_CARRIER = {"carrier", "joints", "buzzer", "switch", "resistor", "socket"}
FEATHER = {"feather", "feather-metal", "feather-sockets"}

Pose = Callable[[Manifold], Manifold]


@dataclass
class Scene:
    camera: Camera
    bodies: list[Body] = field(default_factory=list)
    labels: list[tuple[str, Point3, Point]] = field(default_factory=list)

    def add(self, parts: Assembly, kinds: set[str], pose: Pose) -> None:
        for name, solid in parts.items():
            if kind_of(name) in kinds:
                self.bodies += [
                    Body(pose(b.solid), b.colour, b.finish, b.transparency)
                    for b in _painted(name, solid)
                ]

    def label(self, words: str, point: Point3, pose: Pose, offset: Point) -> None:
        """Points at a place in the deck frame, from `offset` pixels away."""
        anchor = pose(Manifold.cube((1, 1, 1), center=True).translate(point))
        self.labels.append((words, centre_of(anchor), offset))

    def picture(self) -> Image.Image:
        picture = render(self.bodies, self.camera)
        draw, font = ImageDraw.Draw(picture), ImageFont.truetype("DejaVuSans.ttf", 23)
        for words, point, (dx, dy) in self.labels:
            x, y = self.camera.pixel(point)
            left, top, right, bottom = draw.textbbox((x + dx, y + dy), words, font, "mm")
            stop_short = 9 / math.hypot(dx, dy)
            draw.line((x + dx * stop_short, y + dy * stop_short, x + dx, y + dy), POINTER, 3)
            draw.circle((x, y), 11, outline=POINTER, width=3)
            draw.rounded_rectangle((left - 9, top - 8, right + 9, bottom + 8), 6, "white", INK)
            draw.text((x + dx, y + dy), words, INK, font, "mm")
        return picture


def _sample_screen() -> Manifold:
    """An illustration for the panel. The firmware's own screens differ."""
    screen = Image.new("1", (128, 64))
    draw = ImageDraw.Draw(screen)
    draw.polygon([(6, 8), (30, 8), (18, 32), (30, 56), (6, 56), (18, 32)], outline=1)
    draw.polygon([(10, 16), (26, 16), (18, 32)], fill=1)
    draw.text((82, 32), "1:00", 1, ImageFont.truetype("DejaVuSans-Bold.ttf", 35), "mm")
    left, _, bottom, _, back, top = bought.lit_area().bounding_box()
    pitch = dim.panel_lit[0] / screen.width
    return union(
        block((left + (x + 0.5) * pitch, back - (y + 0.5) * pitch), [pitch * 0.98] * 2, bottom, top)
        for x in range(screen.width)
        for y in range(screen.height)
        if screen.getpixel((x, y))
    )


def _painted(name: str, solid: Manifold) -> list[Body]:
    colour = COLOURS.get(name) or COLOURS.get(kind_of(name), STEEL)
    if name == "window":
        return [Body(solid, "#a9d6ee", "diffuse 0.6 specular 0.3", 0.55)]
    if name == "glass":
        return [Body(solid, colour), Body(_sample_screen(), "#e8f6ff", "emission 1")]
    if name == "lid":
        floor = dim.lid_top - dim.engraving_depth
        engraved = solid.slice(floor - 0.01) - solid.slice(floor + 0.01)
        paint = engraved.offset(-0.1).offset(0.1).extrude(dim.engraving_depth - 0.1)
        return [Body(solid, colour), Body(lifted(paint, floor), PLASTIC)]
    if kind_of(name) == "cap":
        mark, rest = solid.split_by_plane((0, 0, 1), dim.cap_top + 0.01)
        return [Body(rest, colour), Body(mark, "#ffffff")]
    return [Body(solid, colour)]


def _face_down(height: float = 0) -> Pose:
    """As the lid lies on the bench, keys nearest."""
    return lambda solid: lifted(solid.rotate((0, 180, 0)), dim.cap_top + dim.mark_height + height)


def _device(parts: Assembly) -> Scene:
    scene = Scene(Camera((0, 42, 23), -24, 40, 450, (1400, 1050)))
    scene.add(parts, set(map(kind_of, parts)) - PLUGS - {"window"}, deck_to_table)
    return scene


def _printed_parts(_: Assembly) -> Scene:
    scene = Scene(Camera((0, 20, 5), 0, 52, 760))
    places = {"base": (-75, 20), "lid": (55, 25), "caps": (-90, -60), "cradle": (-5, -98)}
    for name, (x, y) in (places | {"cover": (85, -55)}).items():
        solid = stl.read(name).translate((x, y, 0))
        scene.bodies.append(Body(solid, COLOURS[name.removesuffix("s")]))
        front = (centre_of(solid)[0], solid.bounding_box()[1] + (9 if name == "base" else 1), 1)
        scene.label(f"{name}.stl", front, lambda same: same, (0, 55))
    return scene


def _filling_the_lid(parts: Assembly) -> Scene:
    scene = Scene(Camera((4, 48, 30), 28, 33, 520))
    scene.add(parts, {"lid"}, _face_down())
    for kinds, height, words, point, offset in (
        ({"cap"}, 14, "1. Caps: MENU is at this end", (-32, dim.command_row, 7), (290, 100)),
        ({"window"}, 14, "2. Window", (-19, 70, 9), (260, -20)),
        ({"panel", "glass"}, 32, "3. Panel: notch to the keys", (-14, 72, 5), (240, -30)),
        ({"cradle"}, 52, "4. Cradle: wide gap at the cable", (21, 66, 0), (-170, -70)),
    ):
        scene.add(parts, kinds, _face_down(height))
        scene.label(words, point, _face_down(height), offset)
    scene.label("The cable's socket", (17.7, 66, 3.5), _face_down(32), (-220, -10))
    return scene


def _board_on_the_lid(parts: Assembly) -> Scene:
    scene, pose = Scene(Camera((0, 46, 16), 14, 46, 470)), _face_down()
    scene.add(parts, set(map(kind_of, parts)) - IN_BASE - PLUGS - {"case-screw"}, pose)
    feather = bought.Feather(read_board())
    cell_socket = (*feather.point(dim.feather_cell_socket), dim.feather_face - 5.6)
    x, y = dim.board_screws[1]
    scene.label("Two screws", (x, y, -4), pose, (-300, 40))
    scene.label("Panel's cable", (20, 66, -14), pose, (-150, -110))
    scene.label("Cell's socket", cell_socket, pose, (210, 70))
    scene.label("USB-C", (*dim.feather_at, dim.feather_face - 3), pose, (130, -60))
    return scene


def _cell_in_the_base(parts: Assembly) -> Scene:
    def aside(solid: Manifold) -> Manifold:
        return lifted(deck_to_table(solid), -dim.pocket_top).translate((108, 10, 0))

    scene = Scene(Camera((45, 45, 15), 0, 68, 580))
    scene.add(parts, {"base", "cell"}, deck_to_table)
    scene.add(parts, {"cover"}, aside)
    for words, point, offset in (
        ("Cell", (10, 25, 7), (0, 200)),
        ("The lead leaves here", (-32, 42, 7), (200, -130)),
        ("Cover, with two screws", (108, 38, 2), (0, -120)),
    ):
        scene.label(words, point, lambda same: same, offset)
    return scene


def _underside(parts: Assembly) -> Scene:
    pose = _face_down(dim.rim_guard)
    scene = Scene(Camera((6, 46, 24), 32, 48, 500))
    scene.add(parts, set(map(kind_of, parts)) - PLUGS, pose)
    feather = bought.Feather(read_board())
    table = table_to_deck(block((0, 0), (400, 400), -1, 0))
    for words, point, offset in (
        ("Reset", feather.point(dim.feather_reset), (-150, 0)),
        ("Charge light", feather.point(dim.feather_charge_led), (170, -50)),
        ("Four screws", dim.case_screws[1], (-50, -130)),
    ):
        mouth = block(point, (0.1, 0.1), -99, 0) ^ table
        scene.label(words, centre_of(mouth), pose, offset)
    scene.label("USB-C", (-51, 66, -16), pose, (160, 60))
    return scene


SCENES = {
    "device": _device,
    "printed-parts": _printed_parts,
    "step-lid": _filling_the_lid,
    "step-board": _board_on_the_lid,
    "step-cell": _cell_in_the_base,
    "underside": _underside,
}


def write() -> None:
    parts = assemble(read_board())
    for name, scene in SCENES.items():
        save_png(scene(parts).picture(), paths.PICTURES / f"{name}.png", stamp.for_render())
