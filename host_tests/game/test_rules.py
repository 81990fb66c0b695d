from hypothesis import given
from hypothesis import strategies as st

from companion.game import sheet as rules
from companion.game.cards import LEVELS, STAR, lines_in_play
from companion.game.seats import SEATS, Party, can_play, leaders, members, rank
from companion.game.sheet import Play, Round, Sheet

groups = st.integers(0, 255)


@st.composite
def sheets(draw):
    level, seats = draw(st.integers(0, len(LEVELS) - 1)), draw(groups.filter(can_play))
    lines, seat = st.integers(0, lines_in_play(level) - 1), st.sampled_from(members(seats))
    values = st.lists(st.integers(0, 9), min_size=7, max_size=7)
    party = Party(None, bytes(draw(st.lists(st.integers(4, 7), min_size=8, max_size=8))))
    rounds = [Round(bytes([*draw(values), draw(lines)]), seats) for _ in range(5)]
    sheet = Sheet(1, level, party, rounds)
    for round_, this in enumerate(sheet.rounds):
        this.ticks = bytearray(draw(st.lists(groups, min_size=7, max_size=7)))
        for kind in draw(st.lists(st.integers(0, rules.DOUBLED_BONUS), max_size=4)):
            value = (
                lines
                if kind <= rules.CORBEILLE
                else seat
                if kind == rules.SABOTAGE
                else st.integers(1, 99)
            )
            sheet.plays.append(Play(kind, round_, draw(seat), draw(value)))
        sheet.predict(round_, sheet.best(round_), draw(groups))
    return sheet


def scores(sheet):
    return [(sheet.drawing(n), sheet.surprise(n), sheet.pions(n + 1)) for n in range(5)]


@given(sheets())
def test_a_jeton_stays_between_zero_and_the_card_and_a_prediction_adds_three_once(sheet):
    for round_, this in enumerate(sheet.rounds):
        drawing, jetons = sheet.drawing(round_), sheet.jetons(round_)
        for seat in SEATS:
            seated = seat in members(this.seats)
            assert 0 <= drawing[seat] <= sum(this.card[: sheet.lines]) * seated
            assert jetons[seat] - drawing[seat] == 3 * seated * (this.answers[1] >> seat & 1)


@given(sheets())
def test_pions_advance_by_at_least_their_jetons(sheet):
    for round_ in range(5):
        for seat in SEATS:
            moved = sheet.pions(round_ + 1)[seat] - sheet.pions(round_)[seat]
            assert moved >= sheet.jetons(round_)[seat]


@given(sheets(), st.randoms())
def test_the_order_of_plays_changes_nothing(sheet, dice):
    before = scores(sheet)
    dice.shuffle(sheet.plays)
    assert scores(sheet) == before


@given(sheets())
def test_a_second_retouche_or_corbeille_changes_nothing(sheet):
    before = scores(sheet)
    sheet.plays += [play for play in sheet.plays if play.kind <= rules.CORBEILLE]
    assert scores(sheet) == before


@given(sheets())
def test_a_binned_star_gives_no_card_and_no_points(sheet):
    this = sheet.rounds[0]
    sheet.plays.append(Play(rules.CORBEILLE, 0, 0, this.card[STAR]))
    before = sheet.drawing(0)
    this.ticks[this.card[STAR]] ^= 255
    assert (sheet.drawing(0), sheet.surprise(0)) == (before, 0)


@given(sheets())
def test_a_perfect_drawing_is_worth_the_same_in_every_seat(sheet):
    this, sheet.plays = sheet.rounds[0], []
    this.ticks = bytearray([255] * 7)
    for seat in members(this.seats):
        own = sum(this.card[: min(sheet.lines, sheet.party.lines[seat])])
        assert sheet.drawing(0)[seat] == (sum(this.card[: sheet.lines]) if own else 0)


@given(st.lists(st.integers(0, 3), min_size=8, max_size=8), groups.filter(can_play))
def test_a_place_is_the_first_position_of_that_score_in_the_ranking(squares, seats):
    ranking = sorted((squares[seat] for seat in members(seats)), reverse=True)
    for seat in members(seats):
        assert rank(squares, seats, seat) == ranking.index(squares[seat]) + 1
        assert (rank(squares, seats, seat) == 1) == (seat in members(leaders(squares, seats)))
