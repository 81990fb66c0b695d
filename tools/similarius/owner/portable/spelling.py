"""The many ways to type one word or one number."""

# A combining mark, the letters that take it, and those letters in one piece.
_ACCENTS = (
    ("\u0300", "AEIOUaeiou", "ÀÈÌÒÙàèìòù"),
    ("\u0301", "AEIOUYaeiouy", "ÁÉÍÓÚÝáéíóúý"),
    ("\u0302", "AEIOUaeiou", "ÂÊÎÔÛâêîôû"),
    ("\u0303", "ANOano", "ÃÑÕãñõ"),
    ("\u0308", "AEIOUYaeiouy", "ÄËÏÖÜŸäëïöüÿ"),
    ("\u030a", "Aa", "Åå"),
    ("\u0327", "Cc", "Çç"),
)
_COMPOSED = {
    letter + mark: whole
    for mark, letters, wholes in _ACCENTS
    for letter, whole in zip(letters, wholes)
}
_BARE = {whole: pair[0] for pair, whole in _COMPOSED.items()}
_TYPOGRAPHY = (
    ("‘’ʼ′´`", "'"),
    ("“”„«»", '"'),
    ("‐‑‒–—−", "-"),
    ("\t\n\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
    ("\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", ""),
    ("œ", "oe"),
    ("Œ", "Oe"),
    ("æ", "ae"),
    ("Æ", "Ae"),
    ("ß", "ss"),
)
_TYPED = {char: typed for chars, typed in _TYPOGRAPHY for char in chars}
_FULL_WIDTH = range(0xFF01, 0xFF5F)
_FULL_WIDTH_OFFSET = 0xFEE0
_LONGEST_WORD = 80
_LONGEST_NUMBER = 30
_UNITS = ("points", "point", "pts", "pt")


def tidy(text: str) -> str:
    """Single spaces, plain punctuation, and each accent joined to its letter."""
    chars: list[str] = []
    for char in text:
        if ord(char) in _FULL_WIDTH:
            chars.append(chr(ord(char) - _FULL_WIDTH_OFFSET))
        elif chars and chars[-1] + char in _COMPOSED:
            chars[-1] = _COMPOSED[chars[-1] + char]
        else:
            chars.append(_TYPED.get(char, char))
    return " ".join(word for word in "".join(chars).split(" ") if word)


def key(text: str) -> str:
    """A word without its case, accents, spaces and light punctuation, ready to be looked up."""
    if len(text) > _LONGEST_WORD:
        return text
    letters = (_BARE.get(char, char) for char in tidy(text) if char not in " _-.:'")
    return "".join(_lower(letter) for letter in letters)


def whole_number(text: str) -> int | None:
    """Reads 2, +2, 2,0, 2.00E+00 and 2 pts, exactly: the board's floats would round."""
    if len(text) > _LONGEST_NUMBER:
        return None
    text = "".join(_lower(char) for char in text)
    for unit in _UNITS:
        if text.endswith(unit):
            text = tidy(text[: -len(unit)])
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


def _lower(char: str) -> str:
    return char.lower() if ord(char) < 0x80 else char
