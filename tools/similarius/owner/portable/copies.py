"""The column that says how many copies of each card the box has, if there is one."""

from companion.store.deck_file import FEWEST_CARDS
from similarius.owner.portable import spelling
from similarius.owner.portable.spelling import whole_number

_COUNTING = spelling.words(
    "exemplaires exempl copies qté fois times "
    "occurrence occurrences occurence occurences répétitions repeat repeats effectif combien many "
    "amount fréquence frequency multiplicité multiplicity"
)
# These may also head the cards' own numbers, so the values decide.
_VAGUE = spelling.words("nb nbr nbre nombre count x × ex exemplaire copie copy")
_NUMBER = spelling.words("number num no #")
_FILLERS = spelling.words(
    "carte cartes card cards identiques identical boîte box paquet deck jeu game total "
    "de d du la le en par dans of the in per how s"
)


def copies_in(cell: str) -> int | None:
    """Reads 3, x3 and 3×. An empty cell is the one card of its row."""
    return whole_number(cell.lower().replace("×", "x").strip("x ")) if cell else 1


def is_count(heading: str, cells: list[str]) -> bool:
    words = _words(heading)
    if not all(word in _COUNTING + _VAGUE + _NUMBER + _FILLERS for word in words):
        return False  # such as "Nb points"
    numbers = [copies_in(cell) for cell in cells if cell and copies_in(cell) is not None]
    if any(word in _NUMBER for word in words):
        if "of" in words or (words[0] in _NUMBER and words[-1] in ("copies", "exemplaires")):
            return True
        # "Card number" is no count. "Number" is one only if it plainly numbers nothing.
        return words == ["number"] and 0 < 2 * len(set(numbers)) <= len(numbers)
    if any(word in _COUNTING for word in words):
        return True
    vague = [word for word in words if word in _VAGUE]
    if len(vague) > 1 or (vague and ("cartes" in words or "card" in words)):
        return True  # "Nb exemplaire", "Nb de cartes", "Card count"
    return bool(vague and numbers) and not FEWEST_CARDS <= len(numbers) == len(set(numbers))


def _words(heading: str) -> list[str]:
    """NbExemplaires and Qté (boîte) are two words each."""
    spaced = ""
    for char in heading:
        spaced += " " + char if "A" <= char <= "Z" and "a" <= spaced[-1:] <= "z" else char
    for mark in "()/?":
        spaced = spaced.replace(mark, " ")
    words = spelling.words(spaced)
    # Quantité, Qty and the like, even with the accent garbled by a Macintosh or MS-DOS file.
    return ["qte" if word.startswith("quantit") or word[:2] == "qt" else word for word in words]
