"""Tells what a file is from its bytes, so that the wrong one is refused in words that fit it."""

from similarius.owner.portable.refusal import RefusalError

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PICTURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF87a", b"GIF89a", b"II*\x00", b"MM\x00*")
_PICTURE_BRANDS = (b"WEBP", b"heic", b"heix", b"mif1", b"avif")  # at byte 8
# The first that a container mentions wins: a document may have a workbook inside it.
_PARTS = (
    ("document", b"word/document"),
    ("document", b"W\x00o\x00r\x00d\x00D\x00o\x00c\x00"),
    ("document", b"mimetypeapplication/vnd.oasis.opendocument.text"),
    ("slides", b"ppt/presentation"),
    ("workbook", b"xl/work"),
    ("workbook", b"W\x00o\x00r\x00k\x00b\x00o\x00o\x00k\x00"),
    ("workbook", b"application/vnd.oasis.opendocument.spreadsheet"),
)
_EXTENSIONS = {
    "xlsx": "workbook",
    "xls": "workbook",
    "ods": "workbook",
    "numbers": "numbers",
    "docx": "document",
    "doc": "document",
    "odt": "document",
    "pages": "document",
}
_WANTED = (
    "; cards come from a spreadsheet saved as CSV, and names from a plain text file",
    " ; les cartes viennent d'un tableur enregistré en CSV, les prénoms d'un fichier texte",
)
_NAMES = {
    "picture": ("this is a picture", "c'est une image"),
    "pdf": ("this is a PDF", "c'est un PDF"),
    "document": ("this is a word processor's document", "c'est un document de traitement de texte"),
    "slides": ("this is a presentation", "c'est une présentation"),
    "archive": ("this is a ZIP archive", "c'est une archive ZIP"),
    "markup": ("this is a web page or XML", "c'est une page web ou du XML"),
    "backup": ("this is a backup of games", "c'est une sauvegarde de parties"),
    "numbers": ("this is a Numbers workbook", "c'est un classeur Numbers"),
    "binary": ("this is not a text file", "ce n'est pas un fichier texte"),
}


def extension(file_name: str) -> str:
    return file_name.rpartition(".")[2].lower()


def of(file_name: str, data: bytes) -> str:
    """Empty if it may be a deck or a box file in plain text."""
    if data[:4] in (_ZIP, _OLE):
        for kind, part in _PARTS:
            if part in data:
                return kind
        return _EXTENSIONS.get(extension(file_name), "archive" if data[:4] == _ZIP else "binary")
    if any(data.startswith(start) for start in _PICTURES) or data[8:12] in _PICTURE_BRANDS:
        return "picture"
    for kind, start in (("pdf", b"%PDF"), ("document", b"{\\rtf")):
        if data.startswith(start):
            return kind
    if any(data[:9].lower().startswith(start) for start in (b"<?xml", b"<!doctype", b"<html")):
        return "markup"
    return "backup" if data[:1] == b"{" and b'"similarius-backup"' in data[:100] else ""


def refusal(kind: str) -> RefusalError:
    if kind == "workbook":  # only the command line reads one
        return RefusalError(
            "this is a workbook; in the spreadsheet, use Save As and choose CSV",
            "c'est un classeur ; dans le tableur, faites Enregistrer sous, en CSV",
        )
    english, french = _NAMES[kind]
    return RefusalError(english + _WANTED[0], french + _WANTED[1])
