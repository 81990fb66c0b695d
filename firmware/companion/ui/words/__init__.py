"""One module per language, each with a class `Words`. Only the one in use stays in memory."""

from companion import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.words.fr import Words

LANGUAGES = ("fr", "en")


def load(language: str) -> "type[Words]":
    name = language if language in LANGUAGES else LANGUAGES[0]
    path = __name__ + "." + name
    words: type[Words] = __import__(path, None, None, ("Words",)).Words
    modules.forget(path)
    return words


def after(language: str) -> str:
    index = LANGUAGES.index(language) if language in LANGUAGES else 0
    return LANGUAGES[(index + 1) % len(LANGUAGES)]
