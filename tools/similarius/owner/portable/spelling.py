"""The many ways to type one word or one number. The host has already normalised the text."""

_TYPOGRAPHY = (
    ("‘’ʼ′´", "'"),
    ("“”„«»", '"'),
    ("‐‑‒–—−", "-"),
    ("œ", "oe"),
    ("Œ", "Oe"),
    ("æ", "ae"),
    ("Æ", "Ae"),
    ("ß", "ss"),
)
_TYPED = [(char, typed) for chars, typed in _TYPOGRAPHY for char in chars]
# Only the accents of the words that we look up. MicroPython's `lower` knows none.
_BARE = [(char, "e") for char in "éèêëÉÈÊË"] + [(char, "i") for char in "îïÎÏ"]
_PUNCTUATION = "_-.:'"
_DIGITS = {str(digit): digit for digit in range(10)}
_LONGEST_NUMBER = 30
_UNITS = ("points", "point", "pts", "pt")


def tidy(text: str) -> str:
    """Single spaces and plain punctuation."""
    if text in _DIGITS:
        return text
    text = (
        _replaced(text, _TYPED).replace("`", "'").replace("\t", " ").replace("\n", " ").strip(" ")
    )
    return " ".join(word for word in text.split(" ") if word) if "  " in text else text


def words(text: str) -> list[str]:
    """Without their case, accents and light punctuation."""
    text = _replaced(tidy(text), _BARE).lower()
    for mark in _PUNCTUATION:
        text = text.replace(mark, " ")
    return [word for word in text.split(" ") if word]


def key(text: str) -> str:
    """Ready to be looked up."""
    return "".join(words(text))


def whole_number(text: str) -> int | None:
    """Reads 2, +2, 2,0, 2.00E+00 and 2 pts, exactly: the board's floats would round."""
    if text in _DIGITS:
        return _DIGITS[text]
    if not 0 < len(text) <= _LONGEST_NUMBER or text[0] not in "0123456789+-.,":
        return None
    text = text.lower()
    for unit in _UNITS:
        if text.endswith(unit):
            text = text[: -len(unit)].rstrip()
            break
    mantissa, marker, exponent = text.partition("e")
    units, _, decimals = mantissa.replace(",", ".").partition(".")
    digits = _integer(units + decimals) if _are_digits(decimals) else None
    power = _integer(exponent) if marker else 0
    if digits is None or power is None or abs(power) > _LONGEST_NUMBER:
        return None
    power -= len(decimals)
    number: int = digits * 10 ** max(power, 0)
    divisor: int = 10 ** max(-power, 0)
    return None if number % divisor else number // divisor


def _integer(text: str) -> int | None:
    digits = text[1:] if text[:1] in ("+", "-") else text
    return int(text) if digits and _are_digits(digits) else None


def _are_digits(text: str) -> bool:
    return all(char in "0123456789" for char in text)


def _replaced(text: str, pairs: list[tuple[str, str]]) -> str:
    """None of the pairs is for an ASCII character."""
    for old, new in pairs if len(text.encode()) > len(text) else ():
        if old in text:
            text = text.replace(old, new)
    return text
