"""Ages 4-5: rolling the die, and looking back."""

from companion.game import outcomes
from companion.game.outcomes import need

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps


def roll(engine: "Engine") -> "Steps":
    faces = engine.table.faces
    need(faces and not faces.is_over())
    assert faces
    yield
    faces.forward(engine.below)
    yield outcomes.GAME_OVER if faces.is_over() else outcomes.ROLLED


def look_back(engine: "Engine") -> "Steps":
    faces = engine.table.faces
    need(faces and faces.shown)
    assert faces
    yield
    faces.back()
