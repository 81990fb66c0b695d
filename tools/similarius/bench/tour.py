"""The keys that visit, from the podium, the screens that the benchmark's game never opens."""

from similarius.bench.timeline import Timeline
from similarius.hosted.device import LocalDevice
from similarius.remote import View

# Items are chosen by their words, so that a reordered menu cannot lead the tour astray.
_STEPS = (
    # The self-test, on top of all that a game leaves behind, as far as its deep sleep.
    "menu @Autotest back 1 2 3 4 menu all ok ok ok 3s ok back 2s ok "
    "menu @Corriger 1 menu menu @Scores menu menu @Aide 1 all menu menu @Ajuster 1 back back "
    "menu @Dernières 1 menu menu @USB menu back menu @Refaire menu ok "
    "menu @Réglages 1 all menu ok ok all all ok ok ok ok"
)
_PRESS_MS = 300


class Tourist(LocalDevice):
    """Plays the game and then the tour, and keeps the steps of both."""

    def __init__(self, files: dict[str, bytes], game: Timeline) -> None:
        super().__init__(files, deal_in_order=True)
        self.steps: Timeline = []
        self.screens: list[str] = [self.start()["screen"]]  # and then after each step
        for key, ms in game:
            self._step(key, ms)
        self.do(_STEPS)

    def press(self, key: str) -> View:
        return self._step(key, _PRESS_MS)

    def wait(self, ms: int) -> View:
        return self._step(None, ms)

    def _step(self, key: str | None, ms: int) -> View:
        if key:
            self.board.press(key)
        self.steps.append((key, ms))
        self.screens.append(super().wait(ms)["screen"])
        return self.view
