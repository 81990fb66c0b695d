from hypothesis import given
from hypothesis import strategies as st

from companion.game.faces import Progress
from support import says, started

TO_FACES = "ok ok all all ok"


def test_the_highest_roll_starts_and_only_those_tied_roll_again():
    progress = Progress(0b1111, bytes((5, 2, 5, 1)))
    assert (progress.tied, progress.contenders, progress.turn) == (True, 0b0101, 0)
    progress = Progress(0b1111, bytes((5, 2, 5, 1, 3, 4)))
    assert (progress.has_starter(), progress.turn, progress.variants) == (True, 2, [])


@given(st.lists(st.integers(1, 6), min_size=6, max_size=6))
def test_turns_go_round_the_seats_and_each_roll_is_the_next_variant(rolls):
    opening = bytes((1, 6, 2))
    turns = [Progress(0b1011, opening + bytes(rolls[:count])).turn for count in range(6)]
    finished = Progress(0b1011, opening + bytes(rolls))
    assert turns == [1, 3, 0, 1, 3, 0] and finished.is_finished() and finished.variants == rolls


def test_the_die_tumbles_and_a_whole_face_ends_with_a_name():
    device = started(TO_FACES)
    device.board.press("ok")
    assert len({(device.wait(100), device.board.oled.picture())[1] for _ in range(6)}) >= 4
    features = []
    while not says(device, "prénom"):
        device.do("ok 1s")
        features += [device.view["text"][2]] if says(device, "modèle") else []
    assert features == ["Tête", "Yeux", "Nez", "Bouche", "Cheveux", "Truc"]
    assert device.press("ok")["screen"] == "players"


def test_going_back_or_a_cut_never_rolls_again():
    device = started(TO_FACES + " ok 1s" * 7)
    shown = device.view["text"]
    assert device.do("back back ok 1s ok cut ok 1s")["text"] == shown


def test_a_double_press_does_not_spend_the_next_childs_roll():
    device = started(f"{TO_FACES} ok ok 1s")
    assert len(device.program.engine.table.faces.rolls) == 1 and says(device, "À 2 de lancer")
