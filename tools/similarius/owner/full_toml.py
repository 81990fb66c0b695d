"""All of TOML, through the standard library, with refusals worded like the page's."""

import re
import tomllib

from similarius.owner.portable.plain_toml import syntax_error
from similarius.owner.portable.refusal import RefusalError

_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")


def parse(text: bytes) -> dict[str, object]:
    try:
        return tomllib.loads(text.decode())
    except (ValueError, RecursionError) as error:
        place = _PLACE.search(str(error))
        if not place:
            raise RefusalError(
                "a value is too long or too deeply nested",
                "une valeur est trop longue ou trop imbriquée",
            ) from error
        line = int(place[1]) if place[1] else text.rstrip().count(b"\n") + 1
        cause = str(error)[: place.start()]
        raise syntax_error(text, line, cause[0].lower() + cause[1:], "TOML incorrect") from error
