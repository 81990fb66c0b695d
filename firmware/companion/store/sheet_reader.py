"""A score sheet from bytes. Whatever the rules could not have written is damage."""

from companion.game import cards, steps
from companion.game.flow import NOBODY
from companion.game.seats import SEATS, Party, can_play
from companion.game.sheet import (
    ADJUSTMENT,
    ANSWERS_KEPT,
    CORBEILLE,
    LARGEST_MOVE,
    SABOTAGE,
    Play,
    Round,
    Sheet,
)
from companion.store.record_reader import Reader, require
from companion.store.sheet_writer import CLOCK, HAS_CLOCKS, HAS_OWN_CARD, HEADER, PLAY


def read_sheet(reader: Reader, party: Party) -> Sheet:
    serial, level, lengths, own_cards, day, cousins, plays = reader.numbers(HEADER)
    planned, length = divmod(lengths, 16)
    require(level < cards.FACE_GAME and 0 < length <= planned <= cards.ROUNDS)
    lines = cards.lines_in_play(level)
    sheet = Sheet(serial, level, party, [_round(reader, lines) for _ in range(planned)])
    sheet.length, sheet.own_cards, sheet.day, sheet.cousins = length, bool(own_cards), day, cousins
    for _ in range(plays):
        packed, seat, value = reader.numbers(PLAY)
        add_play(sheet, Play(packed >> 4, packed & 15, seat, value))
    return sheet


def check_round(this: Round, lines: int) -> Round:
    stars = this.dealt[cards.STAR], this.card[cards.STAR]
    require(max(this.card[: cards.STAR] + this.dealt[: cards.STAR]) <= cards.HIGHEST_VALUE)
    require(can_play(this.seats) and steps.POINTAGE <= this.reached <= steps.SENTIER)
    require(stars[0] < lines and (stars[1] < lines or stars[1] == cards.NO_STAR))
    require(all(ms_left <= length_s * 1000 for length_s, ms_left in this.clocks))
    # Going forward returns to the furthest step, which must not be a clock that has run out.
    if this.reached in (steps.OBSERVE, steps.LAST_MINUTE):
        require(this.clocks and this.clocks[this.reached - steps.OBSERVE][1])
    require(this.flipper <= NOBODY)
    return this


def add_play(sheet: Sheet, play: Play) -> None:
    kind, value = play.kind, play.value
    require(kind <= ADJUSTMENT and play.round < len(sheet.rounds) and play.seat < len(SEATS))
    if kind <= SABOTAGE:
        require(0 <= value < (sheet.lines if kind <= CORBEILLE else len(SEATS)))
    else:
        require(value if kind == ADJUSTMENT else 0 < value <= LARGEST_MOVE)
    sheet.plays.append(play)


def _round(reader: Reader, lines: int) -> Round:
    seats, flags, counts = reader.take(3)
    this = Round(reader.halves(cards.CARD_SIZE), seats)
    if flags & HAS_OWN_CARD:
        this.card = reader.halves(cards.CARD_SIZE)
    this.reached = flags & 15
    this.restarts, answers = divmod(counts, 16)
    require(this.restarts < cards.ROUNDS and answers in range(0, 2 * ANSWERS_KEPT + 1, 2))
    this.answers = reader.take(answers)
    if this.is_judged():
        this.ticks = bytearray(reader.take(cards.LINES))
    elif flags & HAS_CLOCKS:
        this.flipper = reader.take(1)[0]
        this.clocks = [list(reader.numbers(CLOCK)) for _ in range(3)]
    return check_round(this, lines)
