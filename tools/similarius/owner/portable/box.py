"""From a parsed box file to the seats' names and the squares' colours."""

from companion.game.box import ORANGE, UNKNOWN, YELLOW, Box
from companion.game.seats import SEATS
from similarius.owner.portable import names, spelling
from similarius.owner.portable.refusal import RefusalError, printable, quoted

LAST_SQUARE = 70
_SQUARE_NUMBERS = {str(square) for square in range(1, LAST_SQUARE + 1)}
_TOO_LONG_TO_SHOW = 10**18
_SEATS, _SQUARES = 0, 1
_SECTIONS = {
    "seats": _SEATS,
    "players": _SEATS,
    "places": _SEATS,
    "joueurs": _SEATS,
    "squares": _SQUARES,
    "cases": _SQUARES,
}
_RESEMBLING = list(_SECTIONS) + ["sieges"]  # refused, but in words that fit a box file
_LINES_SEARCHED = 500
_LONGEST_KEY = 40
_SEAT_KEYS = {str(seat + 1): seat for seat in SEATS}
_COLOURS = {
    "orange": ORANGE,
    "oranges": ORANGE,
    "yellow": YELLOW,
    "jaune": YELLOW,
    "jaunes": YELLOW,
}


def resembles(text: bytes) -> bool:
    """Whether one of the first lines opens a section of a box file."""
    for line in text.split(b"\n", _LINES_SEARCHED)[:_LINES_SEARCHED]:
        if b"[" in line or b"=" in line:
            word = line.replace(b"[", b"")
            for end in (b"]", b"=", b"."):
                word = word.partition(end)[0]
            if len(word) < _LONGEST_KEY and spelling.key(word.decode()) in _RESEMBLING:
                return True
    return False


def read(document: dict[str, object], present: Box) -> Box:
    """A section that the file leaves out stays as it is in `present`."""
    sections = _entries(document, "", _SECTIONS, ("[seats] or [squares]", "[places] ou [cases]"))
    if not sections:
        raise RefusalError(
            "line 1: there is neither a [seats] nor a [squares] section",
            "ligne 1 : il n'y a ni section [places] ni section [cases]",
        )
    box = Box(present.names, present.squares)
    for section, place, value in sections:
        if section == _SEATS:
            box.names = _seats(place, value)
        else:
            box.squares = _squares(place, value)
    return box


def parts(document: dict[str, object]) -> list[str]:
    """Which of "names" and "squares" a valid file sets."""
    return sorted(("names", "squares")[_SECTIONS[spelling.key(key)]] for key in document)


def squares_of(box: Box, colour: int) -> list[int]:
    return [square for square, found in enumerate(box.squares, 1) if found == colour]


def _entries(
    table: object, place: str, known: dict[str, int], expected: tuple[str, str]
) -> list[tuple[int, str, object]]:
    """Each key's meaning, place and value. Sorted, as MicroPython keeps no order of its own."""
    if not isinstance(table, dict):
        raise _refusal(
            place,
            f"expected a section, with the keys {expected[0]}",
            f"il faut une section, avec les clés {expected[1]}",
        )
    entries = []
    seen: dict[int, str] = {}
    for key in sorted(table):
        here = (place + "." if place else "") + printable(key[:_LONGEST_KEY])
        meaning = known.get(spelling.key(key))
        if meaning is None:
            raise _refusal(
                here,
                f"unknown key; expected {expected[0]}",
                f"clé inconnue ; il faut {expected[1]}",
            )
        if meaning in seen:
            raise _refusal(
                here,
                f"{seen[meaning]} means the same; keep one of them",
                f"{seen[meaning]} a le même sens ; n'en gardez qu'un",
            )
        seen[meaning] = here
        entries.append((meaning, here, table[key]))
    return entries


def _seats(place: str, section: object) -> tuple[str, ...]:
    if isinstance(section, list):
        section = {str(number): name for number, name in enumerate(section[: len(SEATS) + 1], 1)}
    seats = [""] * len(SEATS)
    expected = f"1 to {len(SEATS)}", f"1 à {len(SEATS)}"
    for seat, here, name in _entries(section, place, _SEAT_KEYS, expected):
        if not isinstance(name, str):
            raise _refusal(
                here,
                'expected a name between quotes, such as "Red"',
                'il faut un nom entre guillemets, comme "Rouge"',
            )
        try:
            seats[seat] = names.drawable(name)
        except RefusalError as error:
            raise error.at(here, here)
    return tuple(seats)


def _squares(place: str, section: object) -> bytes:
    colours = bytearray(LAST_SQUARE)
    lists = _entries(section, place, _COLOURS, ("orange or yellow", "orange ou jaune"))
    for colour, here, squares in lists:
        if not isinstance(squares, list):
            raise _refusal(
                here,
                "expected a list of squares, such as [1, 4, 5]",
                "il faut une liste de cases, comme [1, 4, 5]",
            )
        for position, item in enumerate(squares, 1):
            square = _square(here, position, item)
            if colours[square - 1] not in (UNKNOWN, colour):
                raise _refusal(
                    here,
                    f"square {square} is both orange and yellow; keep it in one list",
                    f"la case {square} est à la fois orange et jaune ; gardez-la dans une liste",
                )
            colours[square - 1] = colour
    return bytes(colours) if any(colours) else b""  # with a map, the Sentier makes room for it


def _square(place: str, position: int, item: object) -> int:
    if isinstance(item, int) and not isinstance(item, bool) and abs(item) < _TOO_LONG_TO_SHOW:
        item = str(item)
    if isinstance(item, str) and item in _SQUARE_NUMBERS:
        return int(item)
    shown = f" ({quoted(item)})" if isinstance(item, str) else ""
    raise _refusal(
        place,
        f"item {position}{shown} is not a square from 1 to {LAST_SQUARE}",
        f"l'élément {position}{shown} n'est pas une case de 1 à {LAST_SQUARE}",
    )


def _refusal(place: str, english: str, french: str) -> RefusalError:
    return RefusalError(english, french).at(place, place)
