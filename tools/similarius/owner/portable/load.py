"""From an owner's deck or box file to the file that the device keeps."""

from companion.game.box import Box
from companion.game.seats import SEATS
from companion.store import box_file, deck_file
from similarius.owner.portable import box, deck, kinds, names, slips, table
from similarius.owner.portable.refusal import RefusalError, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    class Reader(Protocol):
        """A host's libraries, at work on one file: `owner/text.py`, or the page's `reader.js`."""

        def text(self) -> bytes:
            """Decoded and normalised, as UTF-8 with plain line ends and spaces."""

        def records(self, separator: str) -> Iterator[table.Record]:
            """The text as CSV."""

        def toml(self) -> dict[str, object] | int:
            """The text as TOML, or the number of the line that is not (0 if unknown)."""


LARGEST_FILE = 1_000_000
_STRAY_NULS = 2
_SEPARATORS = (",", ";", "\t", "|")


class Loaded:
    def __init__(
        self, name: str, content: bytes, parts: list[str], notes: list[tuple[str, str]]
    ) -> None:
        self.name, self.content = name, content  # of the file on the flash
        self.parts = parts  # what it sets, among "cards", "names" and "squares"
        self.notes = notes  # what the owner should know, each in English and in French


def text_file(file_name: str, data: bytes, reader: "Reader", present: Box | None = None) -> Loaded:
    """Raises a ValueError whose `args` are (English, French). A box file adds to `present`."""
    try:
        text = _text(file_name, data, reader)
        if _is_box_file(file_name, text):
            return _box(text, reader, present or Box(("",) * len(SEATS)))
        return cards(table.find(reader.records, _SEPARATORS))
    except RefusalError as error:
        raise error.at(printable(file_name), printable(file_name))


def cards(found: "table.Table") -> Loaded:
    packed, notes = deck.read(*found)
    return Loaded(deck_file.NAME, deck_file.encode(packed), ["cards"], notes)


def _text(file_name: str, data: bytes, reader: "Reader") -> bytes:
    kind = kinds.of(file_name, data)
    if kind:
        raise kinds.refusal(kind)
    text = reader.text()
    if text.count(b"\x00") > _STRAY_NULS:
        raise kinds.refusal("binary")
    if len(data) > LARGEST_FILE:
        raise RefusalError(
            "the file is too large; the limit is 1 MB",
            "le fichier est trop gros ; la limite est de 1 Mo",
        )
    if not text:
        raise RefusalError("the file is empty", "le fichier est vide")
    return text


def _is_box_file(file_name: str, text: bytes) -> bool:
    extension = kinds.extension(file_name)
    if extension in ("toml", "csv", "tsv"):
        return extension == "toml"
    return box.resembles(text)  # Notepad makes box.toml.txt, and Excel's tabs come as .txt


def _box(text: bytes, reader: "Reader", present: Box) -> Loaded:
    slips.check_bulk(text)
    document = reader.toml()
    if isinstance(document, int):
        raise slips.at_line(text, document)
    found, parts = box.read(document, present), box.parts(document)
    notes = names.shared(found.names) if "names" in parts else []
    return Loaded(box_file.NAME, box_file.encode(found), parts, notes)
