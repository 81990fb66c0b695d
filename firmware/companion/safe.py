"""The screen that ends a run of faults. It reads no saved file, so none can break it."""

from micropython import const

from companion.device import faults
from companion.device.board import Board
from companion.store.table_writer import NAME as GAME_FILE
from companion.ui.canvas import Canvas
from companion.ui.font import BOLD

_SLEEP_AFTER_MS = const(600_000)
_OFFER = ("⏎ Réessayer / Try again", "① Autre partie / New game")
_CONFIRM = ("Mettre la partie de côté ?", "Set the game aside?", "∷ Oui / Yes   ← Non / No")


class SafeScreen:
    def __init__(self, board: Board) -> None:
        self.finished = False
        self._board = board
        self.canvas = Canvas(board.panel.frame)
        self._idle_ms = 0
        self._confirming = False
        board.stay_awake = True
        board.panel.set_look(127, False)
        self._draw()

    def step(self, keys: list[str], elapsed_ms: int) -> int:
        self._idle_ms = 0 if keys else self._idle_ms + elapsed_ms
        for key in keys:
            if key == ("all" if self._confirming else "ok"):
                if self._confirming:
                    self._board.files.set_aside(GAME_FILE)
                faults.forgive()
                self.finished = True
                break
            self._confirming = key == "1"
            self._draw()
        if self._idle_ms >= _SLEEP_AFTER_MS and self._board.pins.SLEEP:
            self._board.switch_off()
        return 1000

    def snapshot(self) -> dict[str, object]:
        return {"screen": "safe", "text": self.canvas.strings()}

    def _draw(self) -> None:
        self.canvas.clear()
        self.canvas.centred("Panne / Fault", 2, BOLD)
        for row, line in enumerate(_CONFIRM if self._confirming else _OFFER):
            self.canvas.text(line, 0, 20 + 14 * row)
        self._board.show(afresh=True)
