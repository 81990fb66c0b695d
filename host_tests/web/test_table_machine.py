"""Any taps, twice or undone, on either face and across reloads: the three laws hold."""

import importlib
import json

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from bridge import glue
from companion.cousins import deal
from companion.game.cards import ROUNDS
from companion.store import table_file
from similarius.virtual import idle_gc
from support import in_the_soak
from web import household

MINUTES = ("observe", "last_minute")
BEFORE_THE_JUDGING = ("card", "pointage", "observe", "draw", "last_minute", "predict")
CANCEL_S = 5
DEVICE_SAVES_EVERY_S = 4
NUMBERS = st.integers(0, 20)


def taps_on(view, number):
    """What a finger can reach at this step. `number` picks the line and the player."""
    game, step = view["game"], view["step"]
    player = game["round"]["players"][number % len(game["round"]["players"])]
    seat, line = player["seat"], number % player["lines"]
    own = {
        "card": [("set_card", {"points": [number % 10] * 7, "star": line}), ("give_up_card",)],
        "pointage": [("key_in_card",), ("reseat", 6, bool(number % 2))],
        "observe": [("set_paused", True), ("set_paused", False)],
        "draw": [("flip", seat)],
        "last_minute": [("set_paused", True), ("set_paused", False)],
        "judge": [("tick", line, seat, True), ("tick_all", False), ("retouche", line, seat, False)],
        "total": [("sabotage", seat, seat), ("take_back", 0)],
        "predictions": [("predict", seat, True)],
        "sentier": [("bonus", player["id"], 1 + number, False)],
    }
    return [("forward",), ("back",), *own.get(step, [("correct", 0, "judge"), ("abandon",)])]


def slips_on(view, number, sheet):
    """Each is some taps, and those that undo them."""
    game, step = view["game"], view["step"]
    player = game["round"]["players"][number % len(game["round"]["players"])]
    seat, line, take_back = (
        player["seat"],
        number % player["lines"],
        [("take_back", len(sheet.plays))],
    )
    ticked, predicted = player["ticks"][line], player["predicted"]
    found = [([("forward",)], [("back",)]), ([("finish",)], [("play_on",)])]
    found += [([("adjust", player["id"], 3)], take_back)]
    found += [([("correct", 0, "judge"), ("tick_all", True), ("corbeille", 0)], [("abandon",)])]
    if step == "pointage" and view["offers"]["giveUpCard"]:
        found += [([("key_in_card",)], [("give_up_card",)])]
        # A change of seats holds for all the rounds to come, in place of any made for them before.
        if len({this.holders for this in sheet.rounds[game["round"]["index"] :]}) == 1:
            found += [([("reseat", 7, True)], [("reseat", 7, False)])]
    elif step == "judge":
        found += [([("tick", line, seat, not ticked)], [("tick", line, seat, ticked)])]
        found += [([("corbeille", line)], take_back)]
    elif step == "total":
        found += [([("sabotage", seat, seat)], take_back)]
    elif step == "predictions":
        found += [([("predict", seat, not predicted)], [("predict", seat, predicted)])]
    elif step == "sentier":
        found += [([("bonus", player["id"], 2, True)], take_back)]
    return found


class TableLife(RuleBasedStateMachine):
    @initialize(
        cousins=st.booleans(),
        step=st.sampled_from(["pointage", "draw", "predict", "total", "sentier"]),
    )
    def sit_down(self, cousins, step):
        files = household.files(3, games=0, rounds=1, cousins=cousins, step=step)
        self.files = {name: data.hex() for name, data in files.items()}
        self.minutes, self.hidden, self.revealed = {}, set(), set()
        self.open_the_page()

    def open_the_page(self):
        self.device = glue.Device(self.files, seed=1)
        self.may_cancel = set()  # the minutes that were started since
        self.order("show_table", True)

    def order(self, method, *values):
        """As loop.js does."""
        result = getattr(self.device, method)(*values)
        self.device.run(0)
        seen = self.seen = json.loads(json.dumps(self.device.look()))
        assert not [line for line in seen["serial"] if line.startswith("fault")]
        files = self.files | seen.get("written", {})
        self.files = {name: data for name, data in files.items() if data is not None}
        if seen.get("table"):
            self.view = seen["table"]
            if game := self.view["game"]:
                self.watch(self.view["step"], game["round"]["index"], self.seconds())
        elif seen.get("round"):
            self.watch(seen["screen"], seen["round"] - 1, seen["seconds"])
        return result

    def tap(self, name, *values):
        minute = (self.view["game"]["round"]["index"], self.view["step"])
        if name == "back":
            self.allow_a_cancel(minute)
        return "refused" not in self.order("command", name, list(values))

    def allow_a_cancel(self, minute):
        if minute in self.may_cancel and self.minutes[minute] >= 60 - CANCEL_S:
            del self.minutes[minute]
            self.may_cancel.discard(minute)

    def seconds(self):
        clock = self.view["game"]["clock"]
        return clock and clock["seconds"]

    def sheet(self):
        return table_file.decode(bytes.fromhex(self.files[table_file.NAME])).game.sheet

    def scored(self):
        """All that the sheet says, with the predictions as they count."""
        sheet = self.sheet()
        rounds = [
            (this.card, this.holders, this.ticks, sheet.jetons(index))
            for index, this in enumerate(sheet.rounds)
        ]
        return sheet.length, rounds, [vars(play) for play in sheet.plays]

    def watch(self, step, round_, seconds):
        """The first two laws, on every view and every frame."""
        if step in MINUTES and seconds is not None:
            minute = (round_, step)
            if minute not in self.minutes:
                self.may_cancel.add(minute)
            assert seconds <= self.minutes.get(minute, 60), "a minute gained time"
            self.minutes[minute] = seconds
        sheet = self.sheet()
        if not sheet.cousins or step not in (*BEFORE_THE_JUDGING, "judge"):
            return
        laps, family = divmod(sheet.rounds[round_].restarts, 5)
        mystery = deal.hand(sheet.cousins + laps, round_ + ROUNDS * family, 2)[2]
        if step == "judge":
            self.revealed.add(mystery)
        elif step in ("draw", "last_minute", "predict"):
            self.hidden.add(mystery)
        if mystery in self.hidden - self.revealed:
            shown = json.dumps([self.seen.get("table"), self.seen.get("text")], ensure_ascii=False)
            assert f'"{deal.name(mystery[6])}"' not in shown, "the mystery is named"
            assert json.dumps(list(mystery[:6])) not in shown, "the mystery is drawn"

    def pass_time(self, ms):
        behind = self.device.run(ms)
        while behind:
            behind = self.device.run(0)
        self.order("run", 0)

    @rule(taps=st.lists(st.tuples(NUMBERS, NUMBERS, st.sampled_from([1, 1, 2])), max_size=4))
    def tap_once_or_twice(self, taps):
        for choice, number, times in taps:
            offered = taps_on(self.view, number)
            for _ in range(times):
                self.tap(*offered[choice % len(offered)])

    @rule(steps=st.integers(1, 3), seconds=st.sampled_from([0, 7]))
    def go_back_and_on_again(self, steps, seconds):
        self.pass_time(1000 * seconds)
        for name in ["back"] * steps + ["forward"] * steps:
            self.tap(name)

    @rule(seconds=st.sampled_from([2, 7, 25, 65]))
    def wait(self, seconds):
        self.pass_time(1000 * seconds)

    @rule(name=st.sampled_from(["restart_clock", "restart_round"]))
    def start_afresh_from_the_menu(self, name):
        round_, minutes = self.view["game"]["round"]["index"], self.minutes
        self.minutes = {key: left for key, left in minutes.items() if key[0] != round_}
        if not self.tap(name):
            self.minutes = minutes

    @rule()
    def reload(self):
        self.pass_time(2000)
        before = self.view["step"], self.seconds(), self.view["game"]["round"]
        self.open_the_page()
        assert (self.view["step"], self.seconds(), self.view["game"]["round"]) == before

    @rule()
    def glance_at_the_device(self):
        before = self.view["step"], self.scored(), self.view["game"]["clock"]
        self.order("show_table", False)
        assert self.seen["screen"] == before[0]
        self.order("show_table", True)
        assert (self.view["step"], self.scored()) == before[:2]
        if before[2]:
            assert self.view["game"]["clock"]["paused"] == before[2]["paused"]

    @rule(keys=st.lists(st.sampled_from(["ok", "back", "1"]), max_size=3), cut=st.booleans())
    def play_on_the_device(self, keys, cut):
        self.order("show_table", False)
        for key in keys:
            minute = ((self.seen["round"] or 0) - 1, self.seen["screen"])
            self.order("move_key", key, True)
            self.order("move_key", key, False)
            self.pass_time(400)
            if key == "back":
                self.allow_a_cancel(minute)
        if cut:
            self.minutes = {key: left + DEVICE_SAVES_EVERY_S for key, left in self.minutes.items()}
            self.may_cancel = set()
            self.order("cut")
        self.order("show_table", True)
        while not self.view["game"]:  # the keys opened the set-up
            self.order("command", "back", [])
        self.tap("drop_entry")

    @precondition(lambda self: not self.view["game"]["visits"])
    @rule(choice=NUMBERS, number=NUMBERS)
    def a_slip_and_its_undoing_leave_the_sheet_as_it_was(self, choice, number):
        self.tap("stop_alarm")
        self.pass_time(1000)
        before = self.scored()
        offered = slips_on(self.view, number, self.sheet())
        (first, *rest), undoing = offered[choice % len(offered)]
        if self.tap(*first):
            for tap in (*rest, *undoing):
                self.tap(*tap)
        assert self.scored() == before

    @invariant()
    def every_page_can_be_read(self):
        for name in ("menu", "sheet", "comings"):
            json.dumps(self.device.read(name, []))


@pytest.mark.parametrize("examples", [30, *in_the_soak(1500)])
def test_no_minute_gains_time_the_mystery_stays_hidden_and_a_slip_is_undone(monkeypatch, examples):
    monkeypatch.setattr(glue, "gc", idle_gc)
    monkeypatch.setattr(glue, "fresh", importlib.import_module)
    run_state_machine_as_test(
        TableLife, settings=settings(max_examples=examples, stateful_step_count=30)
    )
