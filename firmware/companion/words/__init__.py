"""Every word that the device says. `word` has the keys; those of a list are consecutive.

A language is one generated file of parts, each read at its first use. The file starts with where
each part starts, and a part with where each word does: two bytes apiece, and one more for the end.
"""

from micropython import const

from companion.words.word import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PART_SIZE = const(512)  # in keys
_FOLDER = __file__[: __file__.rfind("words")] + "words/"


def known(language: str) -> str:
    return language if language in LANGUAGES else str(LANGUAGES[0])


def after(language: str) -> str:
    return str(LANGUAGES[(LANGUAGES.index(known(language)) + 1) % len(LANGUAGES)])


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.parts: dict[int, bytes] = {}

    def say(self, key: int, *values: object) -> str:
        number, at = key // _PART_SIZE, key % _PART_SIZE * 2
        part = self.parts.get(number) or self._read(number)
        found = part[part[at] | part[at + 1] << 8 : part[at + 2] | part[at + 3] << 8].decode()
        return found.format(*values) if values else found

    def say_once(self, key: int) -> str:
        """Reads that word alone: a refusal can come when the heap has no run free for its part."""
        with self._open() as file:
            part = _span(file, 0, key // _PART_SIZE)[0]
            return _piece(file, part, key % _PART_SIZE).decode()

    def speak(self, code: str) -> None:
        if code != self.code:
            self.code, self.parts = code, {}

    def forget_rare(self) -> None:
        """All but the first part, which every screen needs."""
        self.parts = {0: self.parts[0]} if 0 in self.parts else {}

    def _read(self, number: int) -> bytes:
        with self._open() as file:
            self.parts[number] = _piece(file, 0, number)
        return self.parts[number]

    def _open(self) -> "Any":
        return open(_FOLDER + known(self.code) + ".bin", "rb")


def _span(file: "Any", index: int, number: int) -> list[int]:
    """Where a piece starts and ends in the file, by the index at that place."""
    file.seek(index + 2 * number)
    return [index + int.from_bytes(file.read(2), "little") for _ in range(2)]


def _piece(file: "Any", index: int, number: int) -> bytes:
    start, end = _span(file, index, number)
    file.seek(start)
    piece: bytes = file.read(end - start)
    return piece


_spoken = Language(LANGUAGES[0])
say, say_once = _spoken.say, _spoken.say_once
speak, forget_rare = _spoken.speak, _spoken.forget_rare
