"""Which screen shows the table as it stands. The saved state decides, never a call stack."""

from companion.game.sheet import ADJUSTMENT, BONUS, RETOUCHE_POINTS, SABOTAGE
from companion.game.table import CHOOSING_LEVEL, CHOOSING_PLAYERS
from companion.ui.screens import entries, judging, preparing, results, setup
from companion.ui.screens.base import GameScreen, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from companion.ui.session import Session

# In the order of the steps in `game/flow.py`.
_STEPS: tuple[type[GameScreen], ...] = (
    preparing.KeyCard,
    preparing.Pointage,
    preparing.Observe,
    preparing.Draw,
    preparing.LastMinute,
    judging.Predict,
    judging.Judge,
    judging.Total,
    judging.Predictions,
    results.Sentier,
    results.Podium,
)
_ENTRIES: dict[int, type[GameScreen]] = {
    RETOUCHE_POINTS: entries.Retouche,
    SABOTAGE: entries.Sabotage,
    BONUS: entries.Bonus,
    ADJUSTMENT: entries.Adjustment,
}


def screen_for(ui: "Session", current: Screen | None) -> Screen:
    """Keeps the current screen while it is of the right kind."""
    table = ui.table
    kind: type[Screen]
    if table.setup == CHOOSING_PLAYERS:
        kind = setup.Players
    elif table.setup == CHOOSING_LEVEL:
        kind = setup.Level
    elif table.game:
        entry = table.game.entry
        kind = _ENTRIES[entry[0]] if entry else _STEPS[table.game.step]
    else:
        from companion.ui.screens.faces import Faces  # rare, so it costs memory only when used

        kind = Faces
    return current if current is not None and type(current) is kind else kind(ui)
