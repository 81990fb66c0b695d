"""Every word that the device says. A language is one generated file, and `word` has the keys.

A language comes in parts. Each is one bytes object, read at first use, since a string apiece and
its name would take twice the heap. The words of a list have consecutive keys.
"""

from micropython import const

from companion import modules
from companion.words.word import LANGUAGES

_PART_SIZE = const(512)
_language = LANGUAGES[0]
_parts: dict[int, tuple[bytes, bytes]] = {}  # where each word ends, and the words


def known(language: str) -> str:
    return language if language in LANGUAGES else str(LANGUAGES[0])


def speak(language: str) -> None:
    global _language
    if language != _language:
        _language = language
        _parts.clear()


def after(language: str) -> str:
    return str(LANGUAGES[(LANGUAGES.index(known(language)) + 1) % len(LANGUAGES)])


def say(key: int, *values: object) -> str:
    number = key // _PART_SIZE
    if number not in _parts:
        _parts[number] = load(known(_language), key)
    return pick(_parts[number], key, values)


def load(language: str, key: int) -> tuple[bytes, bytes]:
    """The part that holds this key."""
    path = "companion.words." + language
    ends, text = __import__(path, None, None, ("PARTS",)).PARTS[key // _PART_SIZE]
    modules.drop(path)
    return ends, text.encode()


def pick(part: tuple[bytes, bytes], key: int, values: tuple[object, ...]) -> str:
    ends, text = part
    at = key % _PART_SIZE * 2
    found = text[ends[at] | ends[at + 1] << 8 : ends[at + 2] | ends[at + 3] << 8].decode()
    return found.format(*values) if values else found


def forget_rare() -> None:
    for number in list(_parts):
        if number:
            del _parts[number]
