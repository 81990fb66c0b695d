"""Why a box file is not TOML, in an owner's terms. A parser only says where it gave up."""

import re

from similarius.owner.portable.refusal import RefusalError, quoted

# Far beyond any box file. Past them, a parser may take minutes, or all the memory.
_MOST_BYTES = 50_000
_MOST_NESTING_MARKS = 300
_LONGEST_LINE = 400  # MicroPython's `re` recurses on each character
_LINES_LOOKED_BACK = 100
_IN_A_LIST = (
    (
        r"[0-9] *(-|–|\.\.+|à|to) *[0-9]",
        "a range is not understood; list each square, as in [1, 2, 3]",
        "un intervalle n'est pas compris ; citez chaque case, comme [1, 2, 3]",
    ),
    (
        r"[0-9] *;",
        "separate the squares with commas, not semicolons, as in [1, 3, 5]",
        "séparez les cases par des virgules, pas des points-virgules, comme [1, 3, 5]",
    ),
    (
        r"[^0-9]0[0-9]",
        "a number may not start with a zero; write [1, 3], not [01, 03]",
        "un nombre ne commence pas par zéro ; écrivez [1, 3], pas [01, 03]",
    ),
    (
        "[0-9][ \t]+[0-9]",
        "put commas between the squares, as in [1, 3, 5]",
        "mettez des virgules entre les cases, comme [1, 3, 5]",
    ),
    (r", *,", "two commas follow each other", "deux virgules se suivent"),
)
_IN_A_VALUE = (
    (
        r"= *[0-9]+ *[-,; ] *[0-9]",
        "a list goes between brackets, as in orange = [1, 3, 5]",
        "une liste s'écrit entre crochets, comme orange = [1, 3, 5]",
    ),
    (r'^[^"]*"[^"]*$', "a quote is not closed", "un guillemet n'est pas refermé"),
    (r"= *$", "the value is missing after =", "il manque la valeur après ="),
    (
        r"""[0-9] *= *[^ "'0-9]|= *\[ *[A-Za-z]""",
        'a name goes between quotes, as in 1 = "Red"',
        'un nom s\'écrit entre guillemets, comme 1 = "Rouge"',
    ),
)


def check_bulk(text: bytes) -> None:
    size = marks = 0
    for line in text.split(b"\n"):
        if line and not line.lstrip().startswith(b"#"):
            size += len(line.strip())
            marks += line.count(b".") + line.count(b"[") + line.count(b"{")
            if size > _MOST_BYTES or marks > _MOST_NESTING_MARKS:
                raise _too_much()


def at_line(text: bytes, number: int) -> RefusalError:
    if not number:
        return _too_much()
    pieces = text.split(b"\n", number)
    lines = pieces[:number]
    earlier = [_statement(line) for line in lines[-_LINES_LOOKED_BACK:]]
    written = earlier.pop()
    english, french = _cause(written, [line for line in earlier if line], len(pieces) <= number)
    shown = quoted(lines[-1].strip().decode())
    return RefusalError(english, french).at(
        f"line {len(lines)}, {shown}", f"ligne {len(lines)}, {shown}"
    )


def _too_much() -> RefusalError:
    return RefusalError(
        "this is too long or too deeply nested for a box file",
        "c'est trop long ou trop imbriqué pour un fichier de boîte",
    )


def _statement(line: bytes) -> str:
    return line.partition(b"#")[0].strip().decode()[:_LONGEST_LINE]


def _cause(written: str, earlier: list[str], is_last: bool) -> tuple[str, str]:
    key, equals, value = written.partition("=")
    before = "".join(earlier)
    continues = before.count("[") > before.count("]")
    if any(mark in written for mark in "“”«»‘") or re.search("= *’", written):
        return 'use straight quotes (")', 'prenez des guillemets droits (")'
    if continues and (equals or written.startswith("[")):
        return "the list above is not closed; end it with ]", "la liste du dessus attend son ]"
    if not continues and len(key.encode()) > len(key) and (equals or key.startswith("[")):
        return (
            "a section or a key may not have an accent; the sections are [seats] and [squares]",
            "pas d'accent dans une section ou une clé ; les sections sont [places] et [cases]",
        )
    listed = written if continues else value if "[" in value else ""
    for slips, searched in ((_IN_A_LIST, " " + listed), (_IN_A_VALUE, written)):
        for pattern, english, french in slips:
            if re.search(pattern, searched):
                return english, french
    if continues and earlier[-1][-1] not in ",[":
        return "the line above lacks its last comma", "il manque une virgule à la ligne du dessus"
    is_open = (before + written).count("[") > (before + written).count("]")
    if is_open and (is_last or written.startswith("[")):
        return "a [ is not closed; end it with ]", "un [ n'est pas refermé ; terminez par ]"
    if not continues and key.strip() in [line.partition("=")[0].strip() for line in earlier]:
        return "this comes twice; keep one of them", "ceci vient deux fois ; n'en gardez qu'un"
    return (
        'this is not TOML; lines look like [seats], 1 = "Red" or orange = [1, 4]',
        'TOML incorrect ; une ligne ressemble à [places], 1 = "Rouge" ou orange = [1, 4]',
    )
