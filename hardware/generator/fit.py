"""What the assembled device must satisfy. Each check returns the faults that it finds."""

import itertools
import math
from collections.abc import Iterable

from manifold3d import Manifold

from . import bought
from .assembly import Assembly, kind_of
from .circuit import KEYS
from .dimensions import Point, dim
from .solids import centre_of, deck_to_table, lifted, rod, table_to_deck

TOUCHING = 0.02  # cubic millimetres: the rounding of faces that rest on each other
OUTSIDE = -80
LEAST_SOUND_AREA = 15
LEAST_THREAD = 4
JOINT_MARGIN = 0.5
SEAT_DISTANCE, EYE_HEIGHT, SEAT_ANGLES = 500, 300, (-45, 0, 45)


def _overlap(a: Manifold, b: Manifold) -> bool:
    return bool((a ^ b).volume() > TOUCHING)


def _met_by(probe: Manifold, parts: Assembly, ignoring: Iterable[str] = ()) -> list[str]:
    return [name for name in sorted(parts.keys() - set(ignoring)) if _overlap(probe, parts[name])]


def _axis(solid: Manifold) -> Point:
    x, y, _ = centre_of(solid)
    return x, y


def collisions(parts: Assembly) -> list[str]:
    pairs = itertools.combinations(sorted(parts), 2)
    return [f"{a} collides with {b}" for a, b in pairs if _overlap(parts[a], parts[b])]


def joints(parts: Assembly) -> list[str]:
    """Hand-made joints vary, so they need more than a bare miss."""
    return [
        f"a solder joint is within {JOINT_MARGIN} mm of the {name}"
        for name in parts
        if name in ("base", "cover") or kind_of(name).endswith("screw")
        if parts["joints"].min_gap(parts[name], 1) < JOINT_MARGIN
    ]


def closing(parts: Assembly) -> list[str]:
    """The lid, with all that is fixed to it, must slide into the base."""
    staying = {"base", "cover", "cell", "cover-screw", "case-screw", "usb-plug"}
    return [
        f"{name} catches on the base"
        for name, solid in parts.items()
        if kind_of(name) not in staying
        and any(_overlap(lifted(solid, height), parts["base"]) for height in range(1, 42, 2))
    ]


def caps(parts: Assembly) -> list[str]:
    faults = []
    for key in KEYS:
        name, switch = f"cap {key}", f"switch {key}"
        cap = parts[name]
        x, y = _axis(cap)
        if math.dist((x, y), _axis(parts[switch])) > 0.1:
            faults.append(f"{name} is off its switch")
        pressed = lifted(cap, -dim.switch_travel)
        if (met := _met_by(pressed, parts, [name])) != [switch]:
            faults.append(f"{name}, pressed, meets {met}")
        pulled = lifted(cap, dim.cap_play + dim.flange_thickness / 2)
        caught = (pulled ^ parts["lid"]).project()
        if caught.is_empty() or (cap.slice(dim.lid_top) - caught.hull()).area() > 0:
            faults.append(f"{name} is not held on every side")
        turned = cap.translate((-x, -y, 0)).rotate((0, 0, 10)).translate((x, y, 0))
        if not _overlap(turned, parts["lid"]):
            faults.append(f"{name} can turn")
    return faults


def rim(parts: Assembly) -> list[str]:
    """A flat lid, at any angle, touches only the base's convex hull."""
    guarded = parts["base"].hull()
    return [
        f"cap {key} is not 1 mm under the rim"
        for key in KEYS
        if (lifted(parts[f"cap {key}"], dim.cap_play + 1) - guarded).volume() > TOUCHING
    ]


def view(parts: Assembly) -> list[str]:
    """Every pixel must be seen by a seated child, from straight ahead and from either side."""
    # The pixels lie behind the front glass, about half way through the panel.
    pixels = lifted(bought.lit_area(), -dim.panel_glass_height / 2)
    x, y, _ = centre_of(deck_to_table(pixels))
    faults = []
    for degrees in SEAT_ANGLES:
        angle = math.radians(degrees)
        seat = (x + SEAT_DISTANCE * math.sin(angle), y - SEAT_DISTANCE * math.cos(angle))
        eye = table_to_deck(rod(seat, 1, EYE_HEIGHT, EYE_HEIGHT + 1))
        hiding = _met_by(Manifold.batch_hull([pixels, eye]), parts, ["glass", "window"])
        faults += [f"{name} hides the panel from {degrees} degrees" for name in hiding]
    return faults


def panel(parts: Assembly) -> list[str]:
    """Neither the panel nor the window may shift, and the window must not reach the glass."""
    faults = [
        f"the {name} is loose"
        for name in ("panel", "window")
        for axis, distance in itertools.product(range(3), (-0.5, 0.5))
        if not any(
            _overlap(parts[name].translate([distance * (i == axis) for i in range(3)]), parts[by])
            for by in ("lid", "cradle")
        )
    ]
    if parts["window"].min_gap(parts["glass"], 1) < 0.3:
        faults.append("the window rests on the glass")
    return faults


def sound(parts: Assembly) -> list[str]:
    open_area = (parts["buzzer"].project() - parts["lid"].project()).area()
    return [] if open_area >= LEAST_SOUND_AREA else ["no sound holes over the buzzer"]


def reach(parts: Assembly, feather: bought.Feather) -> list[str]:
    """What must be reached from outside the closed case."""
    start = dim.feather_face - dim.feather_parts_height
    probes = {
        "the reset button": rod(feather.point(dim.feather_reset), 1.6, start, OUTSIDE),
        "the charge light": rod(feather.point(dim.feather_charge_led), 1.6, start, OUTSIDE),
        "the USB socket": Manifold.batch_hull(
            [feather.usb_plug(), feather.usb_plug().translate((OUTSIDE, 0, 0))]
        ),
    }
    for name, screw in parts.items():
        if kind_of(name) == "case-screw":
            probes[name] = rod(_axis(screw), dim.screw_head[0], screw.bounding_box()[2], OUTSIDE)
    return [
        f"{blocker} blocks {name}"
        for name, probe in probes.items()
        for blocker in _met_by(probe, parts, ["usb-plug"])
    ]


def screws(parts: Assembly) -> list[str]:
    """Each must cut enough thread, and end inside the plastic."""
    thread_section = math.pi / 4 * (dim.screw[0] ** 2 - dim.pilot_hole**2)
    faults = []
    for name, screw in parts.items():
        if not kind_of(name).endswith("screw"):
            continue
        host = parts["lid"]
        if kind_of(name) == "cover-screw":
            screw, host = (deck_to_table(s).rotate((180, 0, 0)) for s in (screw, parts["base"]))
        tip = screw.bounding_box()[5]
        thread = rod(_axis(screw), dim.screw[0], tip - dim.screw[1], tip)
        if (thread ^ host).volume() < LEAST_THREAD * thread_section:
            faults.append(f"{name} does not bite")
        if not _overlap(rod(_axis(screw), 1, tip, tip + 5), host):
            faults.append(f"{name} ends in the open")
    return faults


def cell(parts: Assembly) -> list[str]:
    """It can swell freely, and plastic stands between it and everything else."""
    swollen = bought.cell(grow=1, swell=2)
    faults = [f"a swollen cell meets {name}" for name in _met_by(swollen, parts, ["cell"])]
    pocket = deck_to_table(parts["base"] + parts["cover"])
    lying = deck_to_table(parts["cell"])
    for axis, distance in itertools.product(range(3), (-3, 3)):
        moved = lying.translate([distance * (i == axis) for i in range(3)])
        if not _overlap(moved, pocket):
            faults.append(f"the cell is not walled in at {distance:+} along {'xyz'[axis]}")
    return faults
