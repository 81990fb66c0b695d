"""The keys that visit, from the podium, the screens that the benchmark's game never opens."""

from similarius.bench.timeline import Timeline
from similarius.hosted.device import LocalDevice
from similarius.remote import View

# Items are chosen by their words, so that a reordered menu cannot lead the tour astray.
_STEPS = (
    "menu @Corriger 1 menu menu @Scores menu menu @Aide 1 all menu menu @Ajuster 1 back back "
    "menu @Dernières 1 menu menu @USB menu back menu @Refaire menu ok "
    "menu @Réglages 1 all menu ok ok all all ok ok ok ok"
)
_PRESS_MS = 300


class Tourist(LocalDevice):
    def __init__(self, files: dict[str, bytes], game: Timeline) -> None:
        super().__init__(files, deal_in_order=True)
        self.steps: Timeline = []
        self.screens: set[str] = set()
        self.start()
        for key, ms in game:
            if key:
                self.board.press(key)
            self.wait(ms)
        self.do(_STEPS)

    def press(self, key: str) -> View:
        self.steps.append((key, _PRESS_MS))
        self.screens.add(super().press(key)["screen"])
        return self.view
