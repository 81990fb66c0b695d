"""Times one waking from deep sleep, in an interpreter that has never seen the firmware."""

from similarius.bench.probe.start import answer, press_to_wake, wired
from similarius.virtual import assumptions
from similarius.virtual.rig import has_screen


def main() -> None:
    rig = wired()
    board, lit_at = rig.board, []
    board.on_time = lambda _: lit_at.append(board.now_us) if board.oled.is_lit() else None
    press_to_wake(board)
    while not has_screen(board, rig.runner):
        rig.wait(1)
    ready_us = max(board.now_us, lit_at[0] + assumptions.PANEL_LIGHTS_US)
    reads, screen = board.flash.reads, rig.observe()["screen"]  # type: ignore[attr-defined]
    rig.press("ok")
    if screen != "home" or rig.observe()["screen"] == "home" or board.serial:
        raise RuntimeError("it did not wake to a home screen that takes a press")
    answer({"ms": ready_us / 1000, "reads": reads})
