"""From an owner's deck or box file to the file that the device keeps."""

from companion.store import box_file, deck_file
from similarius.owner.portable import box, deck, encoding, plain_toml
from similarius.owner.portable.refusal import RefusalError, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    TomlParser = Callable[[bytes], dict[str, object]]

LARGEST_FILE = 1_000_000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
_DOCUMENTS = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"<?xml")


def flash_file(
    file_name: str, data: bytes, parse_toml: "TomlParser" = plain_toml.parse
) -> tuple[str, bytes]:
    """The flash file's name and content, or a ValueError whose `args` are (English, French)."""
    try:
        text = _text(bytes(data))
        if _is_box_file(file_name, text):
            return box_file.NAME, box_file.encode(box.read(parse_toml(text)))
        return deck_file.NAME, deck_file.encode(deck.read(text))
    except RefusalError as error:
        raise error.at(printable(file_name), printable(file_name))


def _text(data: bytes) -> bytes:
    if data[:4] in _WORKBOOKS:
        raise RefusalError(
            "this is a workbook, not CSV; in the spreadsheet, use Save As and choose CSV",
            "c'est un classeur, pas un CSV ; dans le tableur, faites Enregistrer sous, en CSV",
        )
    if any(data.startswith(signature) for signature in _DOCUMENTS):
        raise RefusalError(
            "this is not plain text; save a deck as CSV, and a box file as plain text",
            "ce n'est pas du texte brut ; enregistrez un paquet en CSV, une boîte en texte brut",
        )
    if len(data) > LARGEST_FILE:
        raise RefusalError(
            "the file is too large; the limit is 1 MB",
            "le fichier est trop gros ; la limite est de 1 Mo",
        )
    text = encoding.plain_text(data)
    if not text.strip():
        raise RefusalError("the file is empty", "le fichier est vide")
    return text


def _is_box_file(file_name: str, text: bytes) -> bool:
    extension = file_name.rpartition(".")[2].lower()
    if extension in ("toml", "csv", "tsv"):
        return extension == "toml"
    return box.resembles(text)  # Notepad makes box.toml.txt, and Excel's tabs come as .txt
