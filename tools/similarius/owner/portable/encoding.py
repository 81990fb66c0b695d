"""From a file as an editor or a spreadsheet saved it, to UTF-8 with plain line ends and spaces."""

_WINDOWS_0X80 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ"
_REPLACED = (
    ("\r\r\n", "\n"),  # what a script on Windows makes of CR LF
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("\ufeff", ""),  # a byte-order mark; files joined end to end have several
    ("\u00a0", " "),
    ("\u202f", " "),
)
_SAMPLE = 200
_UNREADABLE = 0xFFFD
# These start the forms that MicroPython decodes although UTF-8 forbids them.
_DOUBTFUL_LEADS = b"\xc0\xc1\xe0\xed\xf0\xf4\xf5\xf6\xf7"


def plain_text(data: bytes) -> bytes:
    """Reads UTF-8, UTF-16 and Windows-1252. Every line keeps its number."""
    order = _utf16_order(data)
    if order:
        data = _from_utf16(data, order == "big")
    elif data.startswith(b"\xef\xbb\xbf"):
        data = data[3:]
    if not _is_utf8(data):
        # Line by line, since a file may have been through two editors.
        lines = data.split(b"\n")
        data = b"\n".join(line if _is_utf8(line) else _from_windows(line) for line in lines)
    for old, new in _REPLACED:
        data = data.replace(old.encode(), new.encode())
    if b"```" in data:  # the fence around a text copied from a message
        data = b"\n".join(b"" if _is_fence(line) else line for line in data.split(b"\n"))
    return data.rstrip(b"\x00\x1a")


def _is_fence(line: bytes) -> bool:
    return line.strip() in (b"```", b"```csv", b"```tsv", b"```toml", b"```text")


def _utf16_order(data: bytes) -> str:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return "little" if data[0] == 0xFF else "big"
    pairs = range(0, min(len(data), _SAMPLE) - 1, 2)
    for order, high in (("big", 0), ("little", 1)):
        if 2 * sum(data[at + high] == 0 for at in pairs) > len(pairs):
            return order
    return ""


def _from_utf16(data: bytes, big: bool) -> bytes:
    text = bytearray()
    pending = 0  # the first half of a surrogate pair
    for at in range(0, len(data) - 1, 2):
        code = data[at] << 8 | data[at + 1] if big else data[at + 1] << 8 | data[at]
        if pending and 0xDC00 <= code < 0xE000:
            code = 0x10000 + ((pending - 0xD800) << 10) + code - 0xDC00
        elif pending:
            _append(text, _UNREADABLE)
        pending = code if 0xD800 <= code < 0xDC00 else 0
        if not pending:
            _append(text, _UNREADABLE if _is_surrogate(code) else code)
    if pending:
        _append(text, _UNREADABLE)
    return bytes(text)


def _from_windows(line: bytes) -> bytes:
    text = bytearray()
    for byte in line:
        _append(text, ord(_WINDOWS_0X80[byte - 0x80]) if 0x80 <= byte < 0xA0 else byte)
    return bytes(text)


def _append(text: bytearray, code: int) -> None:
    if code < 0x80:
        text.append(code)
    else:
        text.extend(chr(code).encode())


def _is_utf8(data: bytes) -> bool:
    try:
        text = data.decode()
    except UnicodeError:
        return False
    if not any(bytes((lead,)) in data for lead in _DOUBTFUL_LEADS):
        return True
    shortest = 0
    for char in text:
        code = ord(char)
        if not is_character(code):
            return False
        shortest += 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000)
    return shortest == len(data)


def is_character(code: int) -> bool:
    return code <= 0x10FFFF and not _is_surrogate(code)


def _is_surrogate(code: int) -> bool:
    return 0xD800 <= code < 0xE000
