import pytest

from companion.game import flow
from similarius.folding import fold

SOURCE = '''"""A module."""
from companion.game import flow
from companion.game.flow import JUDGE, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
OWN = const(-7)

def steps(
    game: Game,
) -> "Any":
    """Its text."""
    total: int = flow.TOTAL
    if game:
        raise ValueError(f"{JUDGE}\\n{OWN:+d}")
    return total
'''


def test_constants_become_values_and_nothing_is_left_for_the_heap_to_keep():
    scope = {}
    exec(fold(SOURCE), scope)
    assert scope["steps"](None) == flow.TOTAL
    assert scope.keys() == {"__builtins__", "steps"}


def test_a_traceback_names_the_line_of_the_source():
    scope = {}
    exec(fold(SOURCE), scope)
    with pytest.raises(ValueError, match=f"{flow.JUDGE}\n-7") as caught:
        scope["steps"](1)
    assert "raise" in SOURCE.split("\n")[caught.tb.tb_next.tb_lineno - 1]


def test_a_constant_cannot_be_assigned():
    with pytest.raises(SyntaxError, match="JUDGE is a constant"):
        fold("from companion.game.flow import JUDGE\nJUDGE = 3")
