"""The steps of a round, in order. Saved games hold these numbers."""

from micropython import const

CARD = const(0)
POINTAGE = const(1)
OBSERVE = const(2)
DRAW = const(3)
LAST_MINUTE = const(4)
PREDICT = const(5)
JUDGE = const(6)
TOTAL = const(7)
PREDICTIONS = const(8)
SENTIER = const(9)
PODIUM = const(10)
