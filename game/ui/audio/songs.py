"""The music. A song is a few lines, each a voice and its notes. More of them play as it thickens."""

from typing import NamedTuple

STEPS = 64  # in a loop: eight bars of eight. A shorter line repeats.


class Song(NamedTuple):
    beats_a_minute: int  # a beat is two steps
    lines: tuple[str, ...]


MENU = Song(
    84,
    (
        "bass c3 . . . g2 . . . | a2 . . . e2 . . . | f2 . . . c3 . . . | g2 . . . g2 . b2 .",
        "harp e4 g4 c5 g4 e4 g4 c5 . | e4 a4 c5 a4 e4 a4 b4 . | f4 a4 c5 a4 f4 a4 c5 . | d4 g4 b4 g4 d4 g4 a4 .",
        """lead e5 . . d5 c5 . . . | . . b4 c5 e5 . . . | a5 . . g5 f5 . e5 . | d5 . . . . . . .
              | e5 . . g5 c6 . . . | b5 . a5 . e5 . . . | f5 . e5 . d5 . c5 . | d5 . . . b4 . . .""",
    ),
)
PLAY = Song(
    124,
    (
        "bass a2 . a2 a3 . a2 . a2 | f2 . f2 f3 . f2 . f2 | c3 . c3 c4 . c3 . c3 | g2 . g2 g3 . g2 b2 .",
        "drum a1 . . . a1 . . . | a1 . . . a1 . a1 .",
        "hat . a4 . a4 . a4 a4 a4",
        "harp a4 c5 e5 c5 a4 c5 e5 c5 | a4 c5 f5 c5 a4 c5 f5 c5 | g4 c5 e5 c5 g4 c5 e5 c5 | g4 b4 d5 b4 g4 b4 d5 b4",
        """lead e5 . . a5 . g5 e5 . | f5 . . c5 . d5 f5 . | e5 . g5 . c6 . b5 g5 | d5 . . . . . . .
              | e5 . . a5 . b5 c6 . | a5 . . f5 . g5 a5 . | g5 . e5 . c5 . e5 g5 | b5 . . . g5 . . .""",
    ),
)
