"""The plain part of TOML, for the page: sections, one-line strings, integers, lists, comments.

Whatever it accepts, it reads as `tomllib` does.
"""

from similarius.owner.portable.encoding import is_character
from similarius.owner.portable.refusal import RefusalError, quoted

_DIGITS = b"0123456789"
_BARE_KEY = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_-" + _DIGITS
_BLANK = b" \t"
_CONTROLS = bytes(code for code in range(0x20) if code != 9) + b"\x7f"
_ESCAPES = {b"b": "\b", b"t": "\t", b"n": "\n", b"f": "\f", b"r": "\r", b'"': '"', b"\\": "\\"}
_HEX_LENGTHS = {b"u": 4, b"U": 8}
_LONGEST_INTEGER = 18


def parse(text: bytes) -> dict[str, object]:
    return _Reader(text).document()


def syntax_error(text: bytes, line: int, english: str, french: str) -> RefusalError:
    written = text.split(b"\n", line)[line - 1].strip().decode()
    if any(mark in written for mark in "“”«»‘"):
        english += '; use straight quotes (")'
        french += ' ; prenez des guillemets droits (")'
    else:
        english += '; lines look like [seats], 1 = "Red" or orange = [1, 4]'
        french += ' ; une ligne ressemble à [places], 1 = "Rouge" ou orange = [1, 4]'
    shown = quoted(written)
    return RefusalError(english, french).at(f"line {line}, {shown}", f"ligne {line}, {shown}")


class _Reader:
    def __init__(self, text: bytes) -> None:
        self._text = text
        self._at = 0

    def document(self) -> dict[str, object]:
        document: dict[str, object] = {}
        section = document
        self._skip_lines()
        while self._peek():
            if self._take(b"["):
                section = {}
                document[self._new_key(document, b"]")] = section
            else:
                key = self._new_key(section, b"=")
                section[key] = self._list() if self._take(b"[") else self._scalar()
            self._skip_comment()
            if self._peek() and not self._take(b"\n"):
                raise self._error("expected the end of the line", "il faut finir la ligne")
            self._skip_lines()
        return document

    def _new_key(self, section: dict[str, object], closing: bytes) -> str:
        self._run(_BLANK)
        key = self._string() if self._at_quote() else self._run(_BARE_KEY).decode()
        self._run(_BLANK)
        if not key or not self._take(closing):
            mark = closing.decode()
            raise self._error(
                f"expected a key without accents, then {mark}",
                f"il faut une clé sans accent, puis {mark}",
            )
        if key in section:
            raise self._error(f"{quoted(key)} is given twice", f"{quoted(key)} figure deux fois")
        self._run(_BLANK)
        return key

    def _list(self) -> list[str | int]:
        items: list[str | int] = []
        self._skip_lines()
        while not self._take(b"]"):
            items.append(self._scalar())
            self._skip_lines()
            if self._peek() != b"]" and not self._take(b","):
                raise self._error("expected a comma or ]", "il faut une virgule ou ]")
            self._skip_lines()
        return items

    def _scalar(self) -> str | int:
        if self._at_quote():
            return self._string()
        negative = self._take(b"-")
        if not negative:
            self._take(b"+")
        digits = self._run(_DIGITS).decode()
        if not 0 < len(digits) <= _LONGEST_INTEGER or (digits[0] == "0" and digits != "0"):
            raise self._error(
                "expected a name between quotes, a number with no leading zero, or a list",
                "il faut un nom entre guillemets, un nombre sans zéro devant, ou une liste",
            )
        return -int(digits) if negative else int(digits)

    def _string(self) -> str:
        quote = self._next()
        content = bytearray()
        while not self._take(quote):
            if not self._peek() or self._peek() in _CONTROLS:
                raise self._error("a quote is not closed", "un guillemet n'est pas refermé")
            if quote == b'"' and self._take(b"\\"):
                content.extend(self._escape().encode())
            else:
                content.extend(self._next())
        return bytes(content).decode()

    def _escape(self) -> str:
        letter = self._peek()
        if letter in _ESCAPES:
            return _ESCAPES[self._next()]
        if letter in _HEX_LENGTHS:
            start, length = self._at + 1, _HEX_LENGTHS[letter]
            self._at += 1
            digits = self._run(_DIGITS + b"abcdefABCDEF")[:length].decode()
            if len(digits) == length and is_character(int(digits, 16)):
                self._at = start + length
                return chr(int(digits, 16))
        raise self._error("a backslash starts no known escape", "barre oblique inverse mal placée")

    def _skip_lines(self) -> None:
        self._skip_comment()
        while self._take(b"\n"):
            self._skip_comment()

    def _skip_comment(self) -> None:
        self._run(_BLANK)
        if self._take(b"#"):
            while self._peek() and self._peek() not in _CONTROLS:
                self._at += 1

    def _at_quote(self) -> bool:
        return self._peek() in (b'"', b"'")

    def _peek(self) -> bytes:
        return self._text[self._at : self._at + 1]

    def _next(self) -> bytes:
        self._at += 1
        return self._text[self._at - 1 : self._at]

    def _take(self, wanted: bytes) -> bool:
        found = self._peek() == wanted
        self._at += found
        return found

    def _run(self, allowed: bytes) -> bytes:
        start = self._at
        while self._peek() and self._peek() in allowed:
            self._at += 1
        return self._text[start : self._at]

    def _error(self, english: str, french: str) -> RefusalError:
        end = min(self._at, len(self._text.rstrip()))
        return syntax_error(self._text, self._text[:end].count(b"\n") + 1, english, french)
