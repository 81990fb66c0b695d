"""Any key at any time, in both languages, with double taps, power cuts and changes of face."""

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from companion.game.box import Box
from companion.store import box_file, table_file
from companion.tunes import REFUSED
from companion.ui.canvas import Canvas
from laws import Laws, written
from similarius.sim.remote import KEYS
from stories import ROUND, TO_JUDGE, TO_PODIUM, TO_TOTAL, assert_tidy, games_filed
from support import in_the_soak, started

WIDE = ("MMMMMMMMMMMMMMMM", "Émmanuelle", "MMMMMMMMMMMMMMMW", "Щукарь", "Marie-Lou", "Marie-Luce")
WIDEST_NAMES = Box((*WIDE, "李明", "王芳"), bytes((1, 2) * 35))
COUSINS = "3 2 back ok ok 2 ok"
OPENINGS = (
    "",
    f"ok ok ok {TO_JUDGE}",
    f"ok 3 ok all ok {TO_JUDGE}",
    f"ok ok ok {TO_JUDGE} all {TO_TOTAL}",
    f"ok ok ok {ROUND} ok {ROUND}",
    f"ok ok ok {TO_PODIUM}",
    "ok ok all all ok",
    "menu all 2 4 all 1 1 3 menu ok ok ok",
    "ok ok ok ok 20s",
    f"ok ok ok {ROUND} ok ok 63s 2 20s",
    f"ok 2 menu 3 all ok ok menu 2 all 2 3 1 menu {TO_JUDGE} all ok all",
    "ok menu 1 1 menu 3 1 3 ok ok ok all all ok 1 ok 1" + " ok" * 16,
    f"ok menu 3 1 ok ok {TO_JUDGE} " + "all ok 1 " * 7 + "ok ok ok ok menu 2 2",
    "ok ok ok menu 2 1 1 1 1 1 ok",
    f"{COUSINS} ok 8s",
    f"{COUSINS} ok 8s all",
    f"{COUSINS} ok 63s 1 9s",
)
STEPS = ("pointage", "predict", "judge", "total", "predictions", "sentier", "podium")
INTO_A_MINUTE = {"pointage": "ok 9s", "observe": "9s", "draw": "2 9s", "last_minute": "9s"}
MOVES = ("back ok", "back 2", "all back", "back back ok ok", "all ok back back", "back", "ok")
MOVES += ("all", "2", "9s", "63s", "cut ok", "menu 1 all")
# By screen: slips, each with the keys that undo it. "#" is the key of a seat.
SLIPS = {
    "judge": (("#", "#"), ("ok", "back"), ("menu 2", "menu 4 1"), ("menu 1", "back")),
    "total": (("# # ok", "menu 4 1"), ("#", "back"), ("menu 3 ok 1 #", "back all")),
    "sentier": (("# 3 all ok", "menu 4 1"), ("ok", "back"), ("menu 3 ok 1 all #", "back all")),
}


class AnyKeys(RuleBasedStateMachine):
    @initialize(english=st.booleans(), owner=st.booleans(), opening=st.sampled_from(OPENINGS))
    def switch_on(self, english, owner, opening):
        files = {box_file.NAME: box_file.encode(WIDEST_NAMES)} if owner else {}
        self.device = started("2 " * english + opening, files=files)
        self.podiums, self.laws = [], Laws(self.device)
        self.note_a_podium()

    def in_the_game(self):
        """Not asleep, and not in the self-test."""
        return self.device.view["screen"] and hasattr(self.device.program, "engine")

    def game(self):
        return self.in_the_game() and self.device.program.engine.game()

    def do(self, steps):
        for step in steps.split():
            self.laws.check(step)
            self.note_a_podium()
        return self.device.view

    def note_a_podium(self):
        if self.device.view["screen"] == "podium":
            self.podiums.append([one.square for one in self.game().standings()])

    @rule(keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=6))
    def press(self, keys):
        for key in keys:
            tones = self.do(key)["tones"]
            self.the_screen_is_tidy_and_whole()
            if self.in_the_game() and tones and tones[-1][1] == REFUSED[0]:
                assert "\n" in self.device.program.shell.status.message, "a refusal says why"

    @rule(key=st.sampled_from(KEYS))
    def tap_twice(self, key):
        self.do(f"twice:{key}")

    @rule(page=st.integers(0, 3), number=st.sampled_from("1234"))
    def choose_from_the_menu(self, page, number):
        self.press(["menu"] + ["all"] * page + [number])

    @rule(seconds=st.sampled_from([1, 3, 45, 61, 700]))
    def wait(self, seconds):
        self.do(f"{seconds}s")

    @rule(moves=st.lists(st.sampled_from(MOVES), min_size=2, max_size=6))
    def fumble_in_a_minute(self, moves):
        if self.play_on_until(INTO_A_MINUTE, 40):
            self.do(" ".join([INTO_A_MINUTE[self.device.view["screen"]], *moves]))

    @precondition(game)
    @rule(step=st.sampled_from(["cut", "switch"]))
    def a_cut_or_a_change_of_face_changes_no_score(self, step):
        before = written(self.game())
        self.do(step)
        assert written(self.game()) == before

    @rule(screen=st.sampled_from(list(SLIPS)), data=st.data())
    def a_slip_and_its_undoing_leave_the_sheet_as_it_was(self, screen, data):
        if not self.play_on_until([screen], 40):
            return
        view, game = self.do("8.1s"), self.game()
        seats = [int(seat) for seat in view["jetons"]]
        if game.entry or game.home or max(seats) > 4 or game.sheet.has(2, game.round, game.line):
            return
        seats = [
            seat for seat in seats if game.sheet.judged_on(game.round, game.line) >> seat - 1 & 1
        ]
        slip, undoing = data.draw(st.sampled_from(SLIPS[screen]))
        if not seats or (slip == "ok" and (game.sheet.own_cards or game.is_last_round())):
            return
        key, before = str(data.draw(st.sampled_from(seats))), written(game)
        if (slip.startswith("menu 3") and not game.sheet.rounds[1:2]) or (
            "menu 3" in slip and not game.sheet.rounds[1].is_judged()
        ):
            slip = slip.replace(" ok", "")  # with one round judged, the menu does not ask which
        self.do(slip.replace("#", key))
        if undoing == "back all" and written(game) == before:
            undoing = "back"
        self.do(undoing.replace("#", key))
        assert written(game) == before and not game.home

    @precondition(game)
    @rule(count=st.integers(1, 14))
    def back_then_forward_changes_no_score(self, count):
        before, game = self.do("8.1s"), self.game()
        if before["screen"] not in STEPS or game.entry or game.home:
            return
        place, sheet = game.place(), written(game)
        for _ in range(count):
            if self.do("back")["screen"] not in STEPS[2:]:
                break
        for _ in range(2 * count + 16):
            if game.place() < place and self.device.view["screen"] in STEPS[1:]:
                self.do("ok")
        assert written(game) == sheet

    @invariant()
    def the_history_holds_only_what_a_podium_showed(self):
        for past in games_filed(self.device):
            assert [one.square for one in past.standings()] in self.podiums

    @invariant()
    def the_screen_is_tidy_and_whole(self):
        if not self.device.view["screen"]:
            return
        assert_tidy(self.device)
        if self.in_the_game() and not self.device.program.shell.status.motion_ms:
            # Parts were redrawn, and only changes were sent: the panel must match a fresh frame.
            frame = bytearray(1024)
            self.device.program.shell.screen.paint(Canvas(frame))
            assert not self.device.view["lit"] or self.device.board.oled.memory == frame
            table_file.decode(table_file.encode(self.device.program.engine.table))

    def teardown(self):
        """No screen is a dead end: without a restart, plain keys always lead to a podium."""
        if hasattr(self, "laws"):
            assert self.play_on_until(["podium"], 600), f"stuck on {self.device.view['screen']}"

    def play_on_until(self, screens, most_steps):
        ways_on = dict.fromkeys(("observe", "draw", "last_minute", "players"), "all")
        ways_on |= {"level": "all 1 ok", "card": "all ok", None: "ok 2s", "selftest": "back 20s"}
        ways_on |= {"practice": "menu", "podium": "ok"}
        for _ in range(most_steps):
            screen, game = self.device.view["screen"], self.game()
            if screen in screens:
                return True
            onward = screen in (*STEPS, "home", "faces", "copying") and not (
                game and game.entry and screen != "home"
            )
            if screen == "players" and len(self.device.view["marked"]) > 1:
                screen, onward = "", True
            self.do(ways_on.get(screen, "ok" if onward else "back"))
        return False


@pytest.mark.parametrize("runs", [10, *in_the_soak(300)])
def test_any_keys(runs):
    how = settings(max_examples=runs, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(AnyKeys, settings=how)
