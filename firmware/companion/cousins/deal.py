"""The deal: a seed of 30 bits decides every cousin of a game, so the seed is all that is saved.

A cousin is seven bytes: the variants of its six features, from 0, then the number of its name.
Saved games rely on the deal never changing, and so on the order of the names.
"""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    # The cards as laid out; the same once mixed; the mystery; six names, one of them its own.
    Hand = tuple[list[bytes], list[bytes], bytes, bytes]

_FAMILY = const(5)
_NAMES = const(125)
_LONGEST = const(6)
# In alphabetical order, so that neighbours look alike.
_SPELLING = const(
    "Ada   Adam  AlbertAldo  Alice Alma  Amir  Anton Arlo  ArthurBella Ben   Bob   Boris Bosco "
    "Bruno Carlo CarmenClara Coco  Cora  Dan   Dario David Diego Dino  Dora  Doris Edna  Elsa  "
    "Elvis Emma  Enzo  Fabio Fifi  Flo   Flora Fred  Frida GastonGigi  Gilda Gina  Gino  Gloria"
    "Greta Gus   HectorHilda Hugo  Ida   Igor  Iris  Irma  Jim   Jojo  Julia Kim   Lara  Lina  "
    "Linda Lino  Lola  Lulu  Luna  Manon MarcelMarco Maria Mario MarionMariusMartinMax   Mia   "
    "Milan Milo  Mimi  Mina  Momo  Mona  Nadia NestorNina  Nino  Nora  Norma Odile Olaf  Olga  "
    "Omar  Oscar Pablo Paco  Paula Pedro PepitaPetra Pia   Rita  RobertRobin Roger Rosa  Rufus "
    "Salma Sam   Samir SandraSimon StellaTara  Ted   Tim   Tina  Tito  Tom   Toto  UrsulaVictor"
    "Viola Wanda Yoko  Zelda Zita  "
)


def name(number: int) -> str:
    return _SPELLING[_LONGEST * number : _LONGEST * (number + 1)].strip()


def card(cousin: bytes) -> bytes:
    """With the letters of its name, if it has one yet, in place of the number."""
    return cousin[:6] + name(cousin[6]).encode() if cousin[6:] else cousin


def nickname(rolls: bytes) -> str:
    """Ages 4-5: a name for the finished face, which the die decides."""
    number = 0
    for roll in rolls:
        number = (6 * number + roll) % _NAMES
    return name(number)


def likeness(one: bytes, other: bytes) -> int:
    """On how many lines the two agree."""
    count = 0
    for line in range(len(one)):
        count += one[line] == other[line]
    return count


def hand(seed: int, number: int, count: int) -> "Hand":
    """`count` cousins of the seed's family of that number, from 0 to 24."""
    for family in families(seed):
        if not number:
            dice = _dice(seed ^ family[0][6] << 20 ^ family[1][6] << 10 ^ family[2][6])
            break
        number -= 1
    laid = _mixed(family, dice)[:count]
    mystery = laid[next(dice) % count]
    first = mystery[6] - next(dice) % 6
    names = bytes((first + at) % _NAMES for at in range(6))
    return laid, _mixed(laid, dice), mystery, names


def families(seed: int) -> "Iterator[list[bytes]]":
    """25 of five. In each, any two share one to three features. No face or name comes twice."""
    dice, names, faces = _dice(seed), list(range(_NAMES)), set()
    while names:
        family: list[bytes] = []
        while len(family) < _FAMILY:
            a, b = next(dice), next(dice)
            face = bytes((a % 6, a // 6 % 6, a // 36 % 6, b % 6, b // 6 % 6, b // 36 % 6))
            for other in family:
                if not 1 <= likeness(face, other) <= 3:
                    break
            else:
                if face not in faces:
                    faces.add(face)
                    family.append(face + bytes((names.pop(next(dice) % len(names)),)))
        yield family


def _mixed(cards: list[bytes], dice: "Iterator[int]") -> list[bytes]:
    mixed: list[bytes] = []
    for card in cards:
        mixed.insert(next(dice) % (len(mixed) + 1), card)
    return mixed


def _dice(seed: int) -> "Iterator[int]":
    """Wichmann and Hill's three generators: alike on every runtime, and never a big integer."""
    a, b, c = seed % 30268 + 1, seed // 30268 % 30306 + 1, seed % 181 * (seed % 167) + 1
    while True:
        a, b, c = a * 171 % 30269, b * 172 % 30307, c * 170 % 30323
        yield a + b + c
