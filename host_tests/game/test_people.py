"""A pion belongs to a person, never to a chair."""

import pytest

from companion.cousins import practice
from companion.game import outcomes, steps
from companion.game.box import Box
from companion.game.cards import LINES
from companion.game.commands import corrections, past, people, playing, seats, setup, surprises
from companion.game.outcomes import ALL_ALONG, MERGE, MOVE, NEWCOMER, RENAME, RESPELL, SOMEONE_ELSE
from companion.game.table import PLAYING
from companion.store import box_file
from evening import Evening, PowerCutError
from similarius.builders import alphabet


@pytest.fixture
def table():
    return Evening()


@pytest.fixture
def three(table):
    """After round 1: Anne 3, Bob 13, Léo 5."""
    return table.deal("Anne", "Bob", "Léo").play_round(0, 10, 2)


def lines(table):
    return [player.lines for player in seats.chairs(table.engine)]


def seats_ranked(game):
    return {one.player.name: one.seat for one in game.standings()}


def with_box(table, *names):
    table.folder.files[box_file.NAME] = box_file.encode(Box(names))
    return table.restart()


def test_whoever_takes_a_leavers_seat_is_a_latecomer_and_the_leaver_stays_ranked(three):
    assert three.ask(seats.name_seat, 1, "Eve") == outcomes.ASK_RENAME
    assert three.listed() == ["Anne", "Bob", "Léo"]
    three.do(seats.name_seat, 1, "Eve", NEWCOMER)
    three.play_round().restart().finish()
    assert three.standings() == {"Anne": 6, "Bob": 13, "Eve": 3, "Léo": 8}
    assert [one.player.name for one in three.game.standings() if one.is_gone] == ["Bob"]
    assert (three.career("Bob"), three.career("Eve")) == ((1, 1, 13), (1, 0, 3))
    assert three.set_up().seated()[:3] == ["Anne", "Eve", "Léo"]


def test_whoever_comes_back_to_any_seat_has_their_pion_again(three):
    three.do(seats.reseat, 0b101)
    three.play_round().do(seats.name_seat, 5, "bob")
    assert three.play_round().standings() == {"Anne": 9, "Bob": 16, "Léo": 11}


def test_a_seat_that_is_taken_again_goes_to_whoever_left_it(three):
    three.do(seats.reseat, 0b101)
    three.play_round().do(seats.reseat, 0b111)
    assert three.play_round().standings()["Bob"] == 16


def test_a_leaver_keeps_the_last_seat_played_whatever_they_were_given_since(three):
    three.do(seats.name_seat, 1, "Léo", MOVE)  # Bob changes places with him,
    three.do(seats.name_seat, 2, "Eve", NEWCOMER)  # and leaves before he has played there
    three.play_round().do(seats.name_seat, 4, "Bob")  # He comes back, too late for a round
    assert seats_ranked(three.game)["Bob"] == 4
    three.finish()
    (filed,) = three.restart().engine.history().results()
    assert seats_ranked(three.game) == seats_ranked(filed)
    assert seats_ranked(filed) == {"Anne": 0, "Bob": 1, "Léo": 1, "Eve": 2}


def test_a_seat_is_offered_to_its_last_player_though_they_left_from_another(three):
    three.do(seats.name_seat, 4, "Bob", MOVE)
    three.do(seats.reseat, 0b101)
    assert three.play_round().seated()[1] == "Bob"


def test_correcting_a_name_is_either_a_rename_or_another_person_all_along(table):
    table.play(Anne=5, Bob=9)
    table.deal().play_round(0, 10).do(seats.name_seat, 1, "Bobby", RENAME)
    assert table.listed() == ["Anne", "Bobby"] and table.career("Bobby") == (1, 1, 9)
    table.do(seats.name_seat, 1, "Eve", ALL_ALONG)
    table.finish()
    assert (table.career("Bobby"), table.career("Eve")) == ((1, 1, 9), (1, 1, 13))


@pytest.mark.parametrize("in_game", [False, True])
def test_giving_a_seated_name_to_another_seat_asks_and_nobody_loses_theirs(three, in_game):
    if not in_game:
        three.set_up()
    assert three.ask(seats.name_seat, 0, "Bob") == outcomes.ASK_MOVE
    assert three.seated()[:3] == ["Anne", "Bob", "Léo"]
    three.do(seats.name_seat, 0, "Bob", MOVE)
    assert three.seated()[:3] == ["Bob", "Anne", "Léo"]
    if in_game:
        assert three.play_round(1).standings() == {"Bob": 17, "Anne": 6, "Léo": 8}


@pytest.mark.parametrize("rounds_played", [None, 0, 1])
@pytest.mark.parametrize("order", ["child, name", "name, child", "known"])
def test_a_childs_seat_holds_in_any_order(table, order, rounds_played):
    if order == "known":
        table.do(people.add, "Zoé")
        table.do(people.set_lines, table.ident("Zoé"), 4)
    if rounds_played is not None:
        table.deal()
    if rounds_played:
        table.play_round()
    for act in order.split(", "):
        table.do(
            *(seats.set_child, 2, 4) if act == "child" else (seats.name_seat, 2, "Zoé", ALL_ALONG)
        )
    assert lines(table.restart())[2] == table.engine.people().named("Zoé").lines == 4
    assert lines(table.set_up("Zoé", "Anne", "Bob"))[:3] == [4, LINES, LINES]


@pytest.mark.parametrize("fuse", [0, 1])
def test_a_power_cut_never_makes_a_child_of_the_person_and_not_of_the_player(three, fuse):
    three.folder.fuse = fuse
    with pytest.raises(PowerCutError):
        three.do(seats.set_child, 2, 4)
    assert lines(three.restart())[2] == three.engine.people().named("Léo").lines == LINES


def test_reopening_changes_neither_the_next_table_nor_anyones_entry(table):
    table.set_up("Anne", "Zoé").do(seats.set_child, 1, 4)
    old = table.play(Anne=5, Zoé=6)
    table.do(people.set_lines, table.ident("Zoé"), LINES)
    table.play(Bob=5, Zoé=6, Anne=7, level=2)
    table.do(past.reopen, old)
    assert lines(table)[1] == 4
    table.restart().set_up().do(setup.start)
    assert (table.seated()[:3], lines(table)[1]) == (["Bob", "Zoé", "Anne"], LINES)
    assert table.game.sheet.level == 2


def test_a_guests_game_is_credited_only_when_the_table_says_so(table):
    number = table.deal("", "").play_round(4).finish()
    with_box(table, "Anne", "Bob").do(past.reopen, number)
    assert table.standings() == {0: 7, 1: 3} and table.career("Anne") == (0, 0, 0)
    assert table.ask(seats.name_seat, 0, "Anne") == outcomes.ASK_NEWCOMER
    table.do(seats.name_seat, 0, "Anne", ALL_ALONG)
    assert table.career("Anne") == (1, 1, 7) and table.tops() == [7]


def test_a_boxs_names_join_the_list_once_and_are_only_the_next_table(three):
    with_box(three, "Mamie", "anne")
    assert three.listed() == ["Anne", "Bob", "Léo", "Mamie"]
    assert three.seated()[:2] == ["Anne", "Bob"]
    three.do(people.rename, three.ident("Mamie"), "Mémé")
    assert three.restart().set_up().seated()[:3] == ["Mémé", "Anne", "Léo"]
    assert "Mamie" not in three.listed()


@pytest.mark.parametrize(
    ("first", "second"),
    [("Élise", "élise"), ("Саша", "САША"), ("Łukasz", "łUKASZ"), ("ΝΙΚΟΣ", "Νικος")],
)
def test_names_that_differ_by_case_are_one(table, first, second):
    table.do(people.add, first)
    assert table.ask(people.add, second) == outcomes.NAME_TAKEN
    assert table.set_up(second, "").seated()[0] == first


def test_names_that_differ_by_an_accent_are_two_and_the_second_is_offered_as_a_correction(table):
    table.play(Leo=9, Anne=4)
    assert table.ask(people.add, "Léo") == outcomes.ASK_LOOKALIKE
    table.do(people.add, "Léo", RESPELL)
    assert table.listed() == ["Anne", "Léo"] and table.career("Léo") == (1, 1, 9)
    table.do(people.add, "Leo", SOMEONE_ELSE)
    assert table.career("Leo") == (0, 0, 0)


def test_names_are_kept_as_typed_and_sort_as_in_a_dictionary(table):
    names = ["Ayşe", "eddy", "Émile", "Eva", "Łukasz", "Luna", "Marie-Christophe", "Søren", "Sou"]
    names += ["Zoé", "Саша", "小明"]
    for name in reversed(names):
        table.do(people.add, name)
    assert table.restart().listed() == names
    for bad in ("", " a", "a\nb", "Marie-Christopher"):
        assert table.ask(people.add, bad) == outcomes.BAD_NAME


def test_a_full_list_of_long_names_keeps_each_whole_through_changes(table):
    names = [f"{number:03d} {'Жé小'[number % 3] * (3 + number % 10)}" for number in range(100)]
    for name in reversed(names):
        table.do(people.add, name)
    assert table.ask(people.add, "Anne") == outcomes.LIST_FULL
    table.do(people.rename, table.ident(names[20]), "Zoé")
    table.do(people.merge, table.ident(names[0]), table.ident(names[50]))
    assert table.restart().listed() == [*names[1:20], *names[21:], "Zoé"]


def test_the_table_of_letters_is_up_to_date():
    assert alphabet.TARGET.read_bytes() == alphabet.table()


def test_two_people_merge_unless_they_played_together(table):
    table.play(Leo=9, Anne=4)
    table.play(Léo=12, Anne=14)
    table.do(people.remove, table.ident("Léo"))
    assert table.ask(people.rename, table.ident("Leo"), "Léo") == outcomes.ASK_MERGE
    table.do(people.rename, table.ident("Leo"), "Léo", MERGE)
    assert table.restart().listed() == ["Anne", "Léo"] and table.career("Léo") == (2, 1, 12)
    table.deal("Bob", "Eve")
    for one, other in (("Anne", "Léo"), ("Bob", "Eve")):
        refusal = table.ask(people.rename, table.ident(one), other, MERGE)
        assert refusal == outcomes.PLAYED_TOGETHER


def practise(table, name, rounds):
    """Every line right."""
    table.do(practice.start, table.ident(name) if name else 0)
    for _ in range(rounds):
        while table.engine.practice.step >= practice.VERDICT:
            table.do(practice.forward)
        this = table.engine.practice
        mystery, names = this.cards[2:]
        while this.step != practice.VERDICT:
            right = mystery[this.step] if this.step < 6 else names.index(mystery[6])
            table.do(practice.choose, this.step, right)
            table.do(practice.forward)
    return table.engine.practice


def test_each_keeps_their_own_practice_and_best_through_removal(table):
    table.set_up("Anne", "Bob")
    practise(table, "Anne", 2)
    practise(table, "Bob", 1)
    table.do(people.remove, table.ident("Anne"))
    assert practise(table.restart(), "", 0).rights == b""
    table.do(people.add, "anne")
    assert [len(practise(table, name, 0).rights) for name in ("Anne", "Bob")] == [2, 1]
    assert (
        practice.best_of(table.engine.load("bests"), table.engine.people(), table.ident("Anne"))
        == 21
    )


def test_a_child_practises_their_own_lines_and_a_perfect_one_is_worth_the_same(table):
    table.set_up("Zoé", "").do(seats.set_child, 0, 4)
    this = practise(table, "Zoé", 2)
    assert (len(this.entry), this.rights, this.score()) == (4, b"\4\4", (21, 3))
    assert practise(table.restart(), "Zoé", 0).lines == 4


def test_a_latecomer_may_choose_to_start_level_after_being_added(three):
    three.do(seats.reseat, 0b1111)
    three.do(seats.start_level, 3, True)
    assert three.restart().play_round().standings()[3] == 6
    assert three.ask(seats.start_level, 3, False) >= outcomes.REFUSED


@pytest.mark.parametrize("leaves_by", ["being removed", "an early finish"])
def test_someone_who_never_played_leaves_no_trace(three, leaves_by):
    three.do(seats.name_seat, 3, "Eve")
    three.do(seats.start_level, 3, True)
    if leaves_by == "being removed":
        three.do(seats.reseat, 0b111)
        three.play_round()
    three.finish()
    assert list(three.standings()) == ["Anne", "Bob", "Léo"] and three.career("Eve")[0] == 0


def test_a_leavers_pion_can_be_moved_by_hand(three):
    three.do(seats.name_seat, 1, "Eve", NEWCOMER)
    (bob,) = [one.pion for one in three.play_round().game.standings() if one.is_gone]
    three.do(surprises.adjust, bob, -4)
    assert three.standings()["Bob"] == 9


def test_a_game_ranks_twelve(table):
    table.deal(*"ABCDEFGH").play_round()
    for seat, name in enumerate("IJKL"):
        table.do(seats.name_seat, seat, name, NEWCOMER)
    assert table.ask(seats.name_seat, 4, "M", NEWCOMER) == outcomes.TOO_MANY_PLAYERS
    table.do(seats.name_seat, 3, "M", NEWCOMER)
    assert sorted(table.play_round().restart().standings()) == list("ABCDEFGHIJKM")


def test_a_set_up_that_is_left_is_kept_for_the_next_game_and_says_so(table):
    table.deal("Anne", "Bob").set_up()
    assert table.do(setup.set_up, PLAYING) == outcomes.DONE
    table.set_up("Anne", "Eve").restart()
    assert table.do(setup.set_up, PLAYING) == outcomes.KEPT_FOR_NEXT_GAME
    assert table.seated()[1] == "Bob" and table.set_up().seated()[1] == "Eve"


def test_nobody_changes_seat_in_mid_round_or_in_a_correction(three):
    three.do(playing.forward)
    three.go_to(steps.JUDGE)
    assert three.ask(seats.name_seat, 0, "Eve", NEWCOMER) == outcomes.NOT_BETWEEN_ROUNDS
    three.do(corrections.visit, 0, steps.JUDGE, 0)
    assert three.ask(seats.name_seat, 0, "Eve", ALL_ALONG) == outcomes.VISITING
