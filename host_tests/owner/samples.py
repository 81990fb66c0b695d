"""The examples as people save them, and files that must be refused."""

import csv
import io
import unicodedata

from companion.game.box import ORANGE, YELLOW, Box
from support import ROOT

DECK = (ROOT / "examples/deck.csv").read_text(encoding="utf-8")
BOX = (ROOT / "examples/box.toml").read_text(encoding="utf-8")
CARDS = [
    {"points": [2, 1, 1, 1, 2, 1, 1], "star": "nose"},
    {"points": [1, 2, 1, 1, 1, 2, 1], "star": "head"},
    {"points": [1, 1, 2, 2, 1, 1, 1], "star": "eyes"},
    {"points": [2, 1, 1, 1, 1, 1, 2], "star": "mouth"},
    {"points": [1, 2, 1, 1, 2, 1, 1], "star": "extra"},
    {"points": [1, 1, 1, 2, 1, 2, 1], "star": "hair"},
    {"points": [3, 1, 1, 1, 1, 1, 1], "star": "eyes"},
    {"points": [1, 1, 3, 0, 1, 1, 2], "star": "name"},
]
EXAMPLE_BOX = Box(("Mamie", "Pépé", "Violet", "Rose"), bytes((ORANGE, YELLOW) * 35))

ENGLISH = ["head", "eyes", "nose", "mouth", "hair", "extra", "name", "star"]
FRENCH = ["tête", "yeux", "nez", "bouche", "cheveux", "petit truc", "prénom", "étoile"]
HEADER = ",".join(ENGLISH) + "\n"
CARD = "2,1,1,1,2,1,1,nose\n"
ROWS = [ENGLISH] + [[*map(str, card["points"]), card["star"]] for card in CARDS]
FRENCH_ROWS = [[dict(zip(ENGLISH, FRENCH, strict=True)).get(c, c) for c in row] for row in ROWS]


def saved(rows, delimiter=",", **dialect):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, **dialect).writerows(rows)
    return file.getvalue()


def through_a_spreadsheet(text, opened_with, saved_with):
    """Every row comes back as wide as the widest, and quoted where the new separator needs it."""
    rows = list(csv.reader(io.StringIO(text), delimiter=opened_with))
    width = max(map(len, rows))
    return saved([row + [""] * (width - len(row)) for row in rows], saved_with)


def _cells(change, rows=FRENCH_ROWS):
    return [[change(cell) for cell in row] for row in rows]


def _numbers(form):
    return _cells(lambda cell: form.format(cell) if cell.isdigit() else cell)


def _numbered(heading, form):
    return [[form.format(at) if at else heading, *row] for at, row in enumerate(ROWS)]


def _without_accents(cell):
    return unicodedata.normalize("NFD", cell).encode("ascii", "ignore").decode()


def _encoded(text):
    return {
        "utf-8": text.encode(),
        "utf-8 with a mark": text.encode("utf-8-sig"),
        "windows-1252": text.encode("cp1252"),
        "utf-16 le": ("\ufeff" + text).encode("utf-16-le"),
        "utf-16 be": ("\ufeff" + text).encode("utf-16-be"),
        "utf-16 le without a mark": text.encode("utf-16-le"),
        "utf-16 be without a mark": text.encode("utf-16-be"),
        "decomposed accents": unicodedata.normalize("NFD", text).encode(),
        "windows line ends": text.replace("\n", "\r\n").encode(),
        "old mac line ends": text.replace("\n", "\r").encode(),
        "no last line end": text.rstrip("\n").encode(),
        "no-break spaces": text.replace(" ", "\u00a0").encode(),
        "code fence": f"```\n{text}```\n".encode(),
        "dos end of file": text.encode() + b"\x1a",
        "two encodings": "# é\n".encode("cp1252") + text.encode(),
    }


def _as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


_FRENCH_DECK = saved(FRENCH_ROWS, ";", lineterminator="\n")
_COMMENTED = '# Une note; avec, des "guillemets"\n' + DECK + "# The end, 1, 2\n"
_DECKS = {
    "tabs": saved(FRENCH_ROWS, "\t"),
    "capitals": saved(_cells(str.upper)),
    "no accents": saved(_cells(_without_accents)),
    "stray spaces": saved(_cells(lambda cell: f"  {cell} ")),
    "all quoted": saved(FRENCH_ROWS, quoting=csv.QUOTE_ALL),
    "spaces around quotes": saved(ROWS, quoting=csv.QUOTE_ALL).replace(",", " , "),
    "decimal commas": saved(_numbers("{},0"), ";"),
    "quoted decimal commas": saved(_numbers("{},00")),
    "decimal points": saved(_numbers("{}.0")),
    "exponents": saved(_numbers("{},00E+00"), ";"),
    "units in cells": saved(_numbers("+{} pts")),
    "units in headings": saved([[f"{name} (pts)" for name in FRENCH], *ROWS[1:]]),
    "a row of units": saved([ENGLISH, ["pts"] * 7 + ["-"], *ROWS[1:]]),
    "articles": saved(FRENCH_ROWS).replace("petit", "Le petit").replace("étoile", "L’étoile"),
    "languages mixed": saved([FRENCH, *ROWS[1:]]),
    "empty rows": DECK.replace("nose\n", "nose\n\n,,,,,,,\n   \n") + ",,,\n\n",
    "a title": 'Nos cartes; "Pointage", 2 boîtes\n\nTête;yeux\n' + _FRENCH_DECK,
    "a sep line": "sep=;\n" + _FRENCH_DECK,
    "columns reversed": saved([row[::-1] for row in ROWS]),
    "an empty first column": saved([["", *row] for row in ROWS]),
    "a last separator": saved([[*row, ""] for row in ROWS]),
    "a sheet's whole width": saved([row + [""] * 1016 for row in ROWS]),
    "numbered cards": saved(_numbered("#", "{}")),
    "cards numbered with #": saved(_numbered("carte", "#{}")),
    "numbered rows left unfilled": saved([*_numbered("", "{}"), ["9"], ["10", ""]]),
    "notes": saved([[*ENGLISH, "note"]] + [[*row, 'a "b",\nc'] for row in ROWS[1:]]),
    "sums": saved([[*ENGLISH, ""]] + [[*row, "9"] for row in ROWS[1:]]),
    "two files joined": saved(ROWS[:4]) + "\ufeff" + saved(r[::-1] for r in [FRENCH, *ROWS[4:]]),
    "cards set aside": DECK + "#" + CARD + "# " + CARD,
    "a stray quote in a comment": DECK.replace("nose\n", 'nose\n# a,"b\n') + '# c"\n',
    "a comment that lists the columns": "# " + HEADER + _FRENCH_DECK,
    "excel for macintosh": _FRENCH_DECK.encode("mac-roman"),
    "excel for ms-dos": _FRENCH_DECK.encode("cp850"),
    "utf-8 opened as windows-1252": _FRENCH_DECK.encode().decode("cp1252"),
    **{f"example, {way}": data for way, data in _encoded(DECK).items()},
    **{f"french, {way}": data for way, data in _encoded(_FRENCH_DECK).items()},
    **{
        f"opened with {opened!r}, saved with {kept!r}": through_a_spreadsheet(
            _COMMENTED, opened, kept
        )
        for opened in ",;\t"
        for kept in ",;\t"
    },
}
SAME_DECK = {way: _as_bytes(content) for way, content in _DECKS.items()}

_SQUARES = BOX[BOX.index("[squares]") :]
_BOXES = {
    **_encoded(BOX),
    "french keys": BOX.replace("[seats]", "[places]")
    .replace("[squares]", "[cases]")
    .replace("yellow =", "jaune ="),
    "capitals": BOX.replace("[seats]", "[Seats]").replace("orange =", "ORANGE ="),
    "stray spaces": BOX.replace('"Rose"', '"  Rose "').replace("\n", " \t\n  "),
    "single quotes": BOX.replace('"', "'"),
    "escapes": BOX.replace("Pépé", "P\\u00e9p\\U000000E9"),
    "quoted squares": BOX.replace(" 70,", ' "70",'),
    "a square listed twice": BOX.replace(" 70,", " 70, 70"),
    "seats as a list": 'seats = ["Mamie", "Pépé", "Violet", "Rose"]\n' + _SQUARES,
}
SAME_BOX = {way: _as_bytes(content) for way, content in _BOXES.items()}

_FIVE = HEADER + CARD * 5
_STAR_FIRST = saved(row[::-1] for row in ROWS)
# The content, then how the message goes on after the file's name.
_BAD_DECKS = [
    (_FIVE + "2,1,10,1,2,1,1,nose", "row 7, column C (nose): '10' is not a whole number from 0"),
    (_FIVE + "2,-1,1,1,2,1,1,nose", "row 7, column B (eyes): '-1' is not"),
    (_FIVE + '"1,5",1,1,1,2,1,1,nose', "row 7, column A (head): '1,5' is not"),
    (_FIVE + "²,1,1,1,2,1,1,nose", "row 7, column A (head): '²' is not"),
    (_FIVE + "2" + " " * 300 + "5" + CARD[1:], "row 7, column A (head): '2…' is not"),
    (_FIVE + "#N/A,1,1,1,2,1,1,nose", "row 7, column A (head): '#N/A' is not"),
    (_FIVE + "#REF!," * 8, "row 7, column A (head): '#REF!' is not"),
    (_FIVE + "2,1,,1,2,1,1,nose", "row 7, column C (nose): the cell is empty"),
    (_FIVE + "2,1,1", "row 7, column D (mouth): the cell is empty"),
    (_FIVE + "2,1,1,1,2,1,1,", "row 7, column H (star): the cell is empty"),
    (_FIVE + "2,1,1,1,2,1,1,3", "row 7, column H (star): '3' is not a feature"),
    (_FIVE + "2,1,1,1,2,1,1,star", "row 7, column H (star): 'star' is not a feature"),
    (_FIVE + "2,1,1,1,2,1,1,nez yeux", "row 7, column H (star): 'nez yeux' is not a feature"),
    (_FIVE + "2,1,1,1,2,1,1,\x1b[2J", "row 7, column H (star): '?[2J' is not a feature"),
    (_FIVE + "2,1,1,1,2,1,1,nez,yeux", "row 7, column I: 'yeux' is under no heading"),
    (_FIVE + "2,0,1,1,1,2,1,1,nose", "row 7, column I: the row has more cells than the header"),
    (_STAR_FIRST + "nose,2,0,1,1,1,2,1,1", "row 10, column I: the row has more cells"),
    (_FIVE + "Total,5,5,5,10,5,5,", "row 7, column A (head): 'Total' is not"),
    (_FIVE + '2,"1,1,1,2,1,1,nose\n' + CARD, 'row 7, column B: a quote (") opens here'),
    (_FIVE + CARD[:-1] + ',"a\n' + CARD[:-1] + ',b"', 'row 7, column I: a quote (") opens here'),
    ('"Title\n' + _FIVE, 'row 1, column A: a quote (") opens here'),
    (CARD + _FIVE, "row 1, column A (head): this card is above the header"),
    (saved([*_numbered("n", "{}"), ["#9", *ROWS[1]]]), "row 10, column A (n): this may be a card"),
    (saved([*_numbered("n", "{}"), ["9;2;1;nose"]]), "row 10, column B (head): the cell is empty"),
    (saved(_numbered("Quantité", "{}")), "row 3, column A (Quantité): copies are not counted"),
    (saved([[*row, row[2]] for row in ROWS]), "row 1, column I (nose): an earlier column means"),
    (_FIVE.replace("mouth", "moth"), "row 1: the header has no column for mouth (bouche)"),
    (CARD * 6, "row 1: no header"),
    ('{"a": 1},' * 101, "row 1: more than 100 cells are filled"),
    (HEADER + CARD * 4, "too few cards (4) under the header of row 1; a deck has 5 to 200"),
    (HEADER + CARD * 201, "row 202: too many cards; a deck has 5 to 200"),
    (_FIVE.ljust(1_000_001), "the file is too large; the limit is 1 MB"),
    ("\ufeff \r\n", "the file is empty"),
    (b"PK\x03\x04" + bytes(30), "this is a workbook, not CSV; in the spreadsheet, use Save As"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "this is a workbook, not CSV"),
    (b"%PDF-1.7", "this is not plain text"),
    (_FIVE.encode() + b"\xed\xa0\x80" + CARD[1:].encode(), "row 7, column A (head): 'í €' is not"),
]
_BAD_BOXES = [
    ("# nothing\n", "line 1: there is neither a [seats] nor a [squares] section"),
    ("[seat]\n1 = 'Rose'", "seat: unknown key; expected [seats] or [squares]"),
    ("[seats]\n[places]", "seats: places means the same"),
    ("seats = 'Rose'", "seats: expected a section, with the keys 1, 2, 3 or 4"),
    ("[seats]\n0 = 'Rose'", "seats.0: unknown key; expected 1, 2, 3 or 4"),
    ("seats = ['a', 'b', 'c', 'd', 'e']", "seats.5: unknown key"),
    ("[seats]\n1 = 4", "seats.1: expected a name between quotes"),
    ("[seats]\n2 = 'Arrière-grand-mère'", "seats.2: 'Arrière-grand-mère' is "),
    ("[places]\n3 = 'Мама'", "places.3: the screen cannot draw 'М' (U+041C)"),
    ('[seats]\n1 = "a\\u0001"', "seats.1: the screen cannot draw '?' (U+0001)"),
    ("[seats]\n1 = 'Rose 🌹'".encode("utf-16"), "seats.1: the screen cannot draw '🌹' (U+1F339)"),
    ("[squares]\nred = [1]", "squares.red: unknown key; expected orange or yellow"),
    ("[squares]\norange = '1-5'", "squares.orange: expected a list of squares"),
    ("[squares]\norange = [1, 71]", "squares.orange: item 2 ('71') is not a square from 1 to 70"),
    ("[squares]\norange = [0]", "squares.orange: item 1 ('0') is not a square"),
    ("[cases]\norange = [4]\njaune = [4]", "cases.orange: square 4 is both orange and yellow"),
    ("[cases]\nyellow = [4]\njaune = [5]", "cases.yellow: cases.jaune means the same"),
    ("[seats]\n1 = Rose", "line 2, '1 = Rose': "),
    ("[seats]\n\n1 = “Rose”\n", "line 3, '1 = “Rose”': "),
    ("[seats]\n1 = 'a'\n1 = 'b'\n", "line 3, '1 = 'b'': "),
    ("[squares]\norange = [1, 2\n\n", "line 2, 'orange = [1, 2': "),
    ("{\\rtf1\\ansi [seats]}", "this is not plain text"),
]
REFUSED = [
    (name, _as_bytes(content), message)
    for name, cases in (("deck.csv", _BAD_DECKS), ("box.toml", _BAD_BOXES))
    for content, message in cases
]
