"""How quick a hand the games expect."""

from typing import NamedTuple


class Pace(NamedTuple):
    name: str
    digit_seconds: float  # to see a digit and write it
    lift_seconds: float  # the longest that the pen is usually up between two strokes of one digit
    clock: float  # what the challenge's clocks are multiplied by


GENTLE = Pace("gentle", 4.0, 1.0, 2)  # a small child with a mouse
NORMAL = Pace("normal", 1.8, 0.5, 1)
FIERCE = Pace("fierce", 0.9, 0.4, 0.6)
PACES = {pace.name: pace for pace in (GENTLE, NORMAL, FIERCE)}

THINKING_SECONDS = 1.5  # for a sum
