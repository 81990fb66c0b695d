"""Eyes, noses, mouths and petits trucs. Each keeps to its own band of the face."""

from similarius.cousins.heads import TRIANGLE, Head
from similarius.cousins.shapes import INK, Part, fine, oval, pair, path, solid, spot, whole

_WHITE = "#ffffff"
_RED = "#ee5a52"
_PINK = "#f79bb0"
_BLUE = "#3f8fd6"
_GOLD = "#f7c531"
_JADE = "#35b6a4"


def _pupil(centre: complex, across: float, down: float = 0) -> Part:
    glint = oval(centre + 1 - 1j, 0.7, fill=_WHITE)
    return spot(oval(centre, across, down, INK)), spot(glint)


def _wide_eye(x: float) -> Part:
    return oval(x + 26j, 4.1, fill=_WHITE), *_pupil(x + 26j, 2.3)


def _sly_eye(x: float) -> Part:
    white = path("M-4,25 L4,25 L4,26 C4,31.4 -4,31.4 -4,26 Z", _WHITE)
    pupil = spot(path("M-0.4,25 L3.6,25 L3.6,26.6 C3.6,29.2 -0.4,29.2 -0.4,26.6 Z", INK))
    return white.placed(x), pupil.placed(x)


WIDE = (*_wide_eye(-6), *_wide_eye(6))
BEADY = (*_pupil(-6 + 27j, 2.4, 3.4), *_pupil(6 + 27j, 2.4, 3.4))
MERRY = pair(path("M3,29 C3,22.6 11,22.6 11,29"))
ASLEEP = pair(*map(path, ("M3,24 C4,28 10,28 11,24", "M5,27 L3,29", "M7,27 L7,30", "M9,27 L11,29")))
WINK = (*_wide_eye(-6), path("M10,23 L4,26 L10,29"))
SLY = (*_sly_eye(-6), *_sly_eye(6))
EYES = (WIDE, BEADY, MERRY, ASLEEP, WINK, SLY)

BALL = (solid(oval(35j, 3.2, fill=_RED)), spot(oval(1 + 34j, 0.7, fill=_WHITE)))
KITTEN = (whole(path("M0,33 L5,33 L0,38", _PINK)),)
POINTED = (path("M-1,32 L5,38 L-3,38"),)
SNOUT = (oval(35j, 5.2, 3, _PINK), *pair(spot(oval(2 + 35j, 0.8, 1.3, INK))))
SCOOP = (whole(path("M0,38 C1.6,38 2,37 2,36 L2,32")),)
CLOVER = (whole(path("M0,38 C1,38 2,37.6 2.6,36.6 C7,38.4 7.4,33 4,33")),)
NOSES = (BALL, KITTEN, POINTED, SNOUT, SCOOP, CLOVER)

SMILE = (whole(path("M0,50 C4,50 7,48 9,45")),)
LAUGH = (
    whole(path("M0,45 L7,45 C7,49 4,52 0,52", INK)),
    spot(whole(path("M0,48.7 Q2.6,48.7 3.6,50.2 Q2,51.4 0,51.4", _RED))),
)
OH = (oval(49j, 3, 3.4, INK),)
TONGUE = (
    path("M-1,48 L0,51 C1.4,54.4 7,52.6 6,49 L5,47", _RED),
    whole(path("M0,48 Q6,48 9,45")),
)
TEETH = (
    whole(path("M0,46 L4,46 L4,51 L0,51", _WHITE)),
    path("M0,46 L0,51"),
    whole(path("M0,46 L6,46 Q8,46 9,45")),
)
ZIGZAG = (whole(path("M0,50 L3,47 L6,49 L9,45")),)
MOUTHS = (SMILE, LAUGH, OH, TONGUE, ZIGZAG, TEETH)

BOW_TIE = (
    *pair(solid(path("M0,60.5 L5.6,58 L8,58 L8,63 L5.6,63 Z", _BLUE))),
    fine(oval(60.5j, 2.3, fill=INK)),
    fine(oval(60.5j, 1.2, fill=_BLUE)),
)
FRECKLES = pair(
    *(spot(oval(at, 0.95, fill=INK)) for at in (10.5 + 34.5j, 14.5 + 36.5j, 10.5 + 38.5j))
)
MOUSTACHE = pair(
    spot(
        path(
            "M0,41 C2,39 6,40.2 9,39.8 Q12.6,39.4 12.6,35.6 C16.4,39 13,43.2 7,43.2 Q2,43.2 0,42",
            INK,
        )
    )
)
KISS = (solid(whole(path("M0,-1 C1,-4.4 4.4,-3.4 4,-0.6 Q3.6,1.4 0,4", _RED))).placed(12 + 37j),)
BEADS = (
    fine(whole(path("M0,60.5 Q7,60.5 12,59.4 L12,60.6 Q7,61.7 0,61.7", INK))),
    *pair(*(solid(oval(at, 2, fill=_JADE)) for at in (61j, 6 + 61j, 12 + 60j))),
)
BEE = (
    oval(-1 - 5j, 2, 2.4, _WHITE),
    oval(3 - 5j, 2, 2, _WHITE),
    solid(oval(0j, 5, 3, _GOLD)),
    path("M0,-2.4 L0,2.4"),
    path("M2.6,-2 Q3.4,0 2.6,2"),
    spot(oval(-3 + 0j, 0.7, fill=INK)),
)


def extras(head: Head) -> tuple[Part, ...]:
    corner = 26 + (7j if head is TRIANGLE else 60j)  # one that neither head nor hair reaches
    return BOW_TIE, FRECKLES, MOUSTACHE, KISS, BEADS, tuple(shape.placed(corner) for shape in BEE)
