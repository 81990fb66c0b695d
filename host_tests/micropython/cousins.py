"""Deals and draws cousins with the real interpreter and the real `framebuf`."""

from framebuf import MONO_VLSB, FrameBuffer
from harness import answer, order

from companion.cousins import deal, portrait


def picture(traits):
    frame = bytearray(64 * 8)
    portrait.draw(FrameBuffer(frame, 64, 64, MONO_VLSB), bytes(traits))
    return frame.hex()


def hand(arguments):
    laid, mixed, mystery, names = deal.hand(*arguments)
    return [part.hex() for part in laid + mixed + [mystery, names]]


answer({"pictures": list(map(picture, order["faces"])), "hands": list(map(hand, order["hands"]))})
