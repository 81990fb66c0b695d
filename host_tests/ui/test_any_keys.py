"""Any key at any time, in both languages."""

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from companion.game.box import Box
from companion.store import box_file, table_file
from companion.ui.canvas import Canvas
from similarius.remote import KEYS
from stories import ROUND, TO_JUDGE, TO_PODIUM, TO_TOTAL, assert_tidy
from support import started

WIDEST_NAMES = Box(("MMMMMMMM", "Émmanuelle", "WWWWWWWW", "Maximilien"), bytes((1, 2) * 35))
OPENINGS = (
    "",
    f"ok ok ok {TO_JUDGE}",
    f"ok 3 ok all ok {TO_JUDGE}",
    f"ok ok ok {TO_JUDGE} all {TO_TOTAL}",
    f"ok ok ok {ROUND} ok {ROUND}",
    f"ok ok ok {TO_PODIUM}",
    "ok ok all all ok",
    "menu 2 4 all 1 1 3 menu ok ok ok",
)
STEPS = ("pointage", "predict", "judge", "total", "predictions", "sentier", "podium")


class AnyKeys(RuleBasedStateMachine):
    @initialize(english=st.booleans(), owner=st.booleans(), opening=st.sampled_from(OPENINGS))
    def switch_on(self, english, owner, opening):
        files = {box_file.NAME: box_file.encode(WIDEST_NAMES)} if owner else {}
        self.device = started("2 " * english + opening, files=files)

    def in_the_game(self):
        """Not asleep, and not in the self-test."""
        return self.device.view["screen"] and hasattr(self.device.program, "engine")

    @rule(keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=6))
    def press(self, keys):
        for key in keys:
            self.device.press(key)
            self.the_screen_is_tidy_and_whole()

    @rule(page=st.integers(0, 3), number=st.sampled_from("1234"))
    def choose_from_the_menu(self, page, number):
        self.press(["menu"] + ["all"] * page + [number])

    @rule(seconds=st.sampled_from([1, 3, 45, 61, 700]))
    def wait(self, seconds):
        self.device.wait(seconds * 1000)

    @precondition(in_the_game)
    @rule()
    def a_cut_changes_no_score(self):
        before = self.device.program.engine.table.game
        self.device.cut()
        after = self.device.program.engine.table.game
        assert (before and before.sheet.pions(5)) == (after and after.sheet.pions(5))

    @precondition(in_the_game)
    @rule(count=st.integers(1, 14))
    def back_then_forward_changes_no_score(self, count):
        device = self.device
        game, before = device.program.engine.table.game, device.wait(1100)
        if before["screen"] not in STEPS or game.entry or not game.this_round().judged:
            return
        place = (game.round, game.step, game.line)
        for _ in range(count):
            if device.press("back")["screen"] not in STEPS:
                break
        for _ in range(count + 7):
            if (game.round, game.step, game.line) != place:
                device.press("ok")
        assert [device.view[key] for key in ("screen", "jetons", "pions")] == [
            before[key] for key in ("screen", "jetons", "pions")
        ]

    @invariant()
    def the_screen_is_tidy_and_whole(self):
        if not self.device.view["screen"]:
            return
        assert_tidy(self.device)
        if self.in_the_game():
            # Parts were redrawn, and only changes were sent: the panel must match a fresh frame.
            frame = bytearray(1024)
            self.device.program.shell.screen.paint(Canvas(frame))
            assert not self.device.view["lit"] or self.device.board.oled.memory == frame
            table_file.decode(table_file.encode(self.device.program.engine.table))

    def teardown(self):
        """No screen is a dead end: without a restart, plain keys always lead to a podium."""
        if not hasattr(self, "device"):
            return
        device = self.device
        ways_on = {"observe": "all", "draw": "all", "last_minute": "all", "players": "all ok"}
        ways_on |= {"level": "all 1 ok", "card": "3 ok", None: "ok 2s", "selftest": "back 20s"}
        for _ in range(400):
            screen = device.view["screen"]
            if screen == "podium":
                return
            game = self.in_the_game() and device.program.engine.game()
            onward = screen in (*STEPS, "home", "faces") and not (
                game and game.entry and screen != "home"
            )
            device.do(ways_on.get(screen, "ok" if onward else "back"))
        raise AssertionError(f"stuck on {screen}")


TestAnyKeys = AnyKeys.TestCase
TestAnyKeys.settings = settings(max_examples=100, stateful_step_count=25, phases=[Phase.generate])
