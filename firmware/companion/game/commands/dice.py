"""Ages 4-5: rolling the die or copying the features, and looking back."""

from companion.game import outcomes
from companion.game.cards import COPY_GAME
from companion.game.faces import SIDES, FaceGame
from companion.game.outcomes import need
from companion.game.table import PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.game.engine import Engine, Steps


def roll(engine: "Engine") -> "Steps":
    """When copying, the next variant."""
    faces = _faces(engine)
    need(not faces.is_over(), outcomes.GAME_IS_OVER)
    yield
    faces.forward(engine.below)
    if faces.is_over():
        yield outcomes.GAME_OVER
    elif faces.level != COPY_GAME:
        yield outcomes.ROLLED


def skip_feature(engine: "Engine") -> "Steps":
    faces = _faces(engine)
    need(faces.level == COPY_GAME and not faces.is_over())
    yield
    faces.shown += SIDES - faces.shown % SIDES
    if faces.is_over():
        yield outcomes.GAME_OVER


def look_back(engine: "Engine") -> "Steps":
    faces = _faces(engine)
    need(faces.shown, outcomes.AT_THE_START)
    yield
    faces.shown -= 1


def _faces(engine: "Engine") -> FaceGame:
    faces = engine.table.faces
    need(faces and engine.table.setup == PLAYING, outcomes.NO_GAME)
    assert faces
    return faces
