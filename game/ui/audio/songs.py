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
MEADOW = Song(
    108,
    (
        "bass g2 . d3 . g2 . d3 . | c3 . g2 . c3 . g2 . | e2 . b2 . e2 . b2 . | d2 . a2 . d3 . f#2 .",
        "harp . b4 d5 . . b4 d5 . | . c5 e5 . . c5 e5 . | . b4 e5 . . b4 g5 . | . a4 d5 . . a4 f#5 .",
        "drum g1 . . . g1 . . .",
        "hat . . a4 . . . a4 a4",
        "lead g5 . . d5 b4 . d5 . | e5 . . g5 e5 . c5 . | b4 . e5 . g5 . b5 . | a5 . . f#5 d5 . . .",
    ),
)
LAGOON = Song(
    100,
    (
        "bass d2 . . d3 . . a2 . | a#2 . . a#2 . . f2 . | f2 . . f3 . . c3 . | c3 . . c3 . . e2 .",
        "harp d4 a4 f5 a4 e5 a4 d5 a4 | d4 a#4 f5 a#4 d5 a#4 f4 a#4 | c4 a4 f5 a4 g5 a4 f5 a4 | c4 g4 e5 g4 d5 g4 c5 g4",
        "drum d1 . . d1 . . d1 .",
        "pop . . . . d5 . . a5",
        "lead a5 . . . . . g5 f5 | d5 . . . . . . . | c6 . . a5 . . f5 . | g5 . . . e5 . . .",
    ),
)
TOWN = Song(
    120,
    (
        "bass e2 . b2 . e3 . b2 . | a2 . e3 . a2 . c3 . | b2 . f#3 . b2 . d#3 . | e3 . b2 . g2 . f#2 .",
        "pop e5 . b4 . e5 . b4 .",
        "drum e1 . . . e1 . . e1",
        "harp g4 b4 e5 b4 g4 b4 e5 g5 | a4 c5 e5 c5 a4 c5 e5 a5 | f#4 b4 d#5 b4 f#4 a4 d#5 f#5 | e5 b4 g4 b4 e5 b4 a4 f#4",
        "lead b5 . g5 . e5 . g5 b5 | c6 . a5 . e5 . . . | b5 . a5 . f#5 . d#5 f#5 | e5 . . . . . . .",
    ),
)
WOOD = Song(
    96,
    (
        "bass b1 . . . . b2 f#2 . | g2 . . . . g2 d2 . | e2 . . . . e2 b2 . | f#2 . . . . f#2 a#2 .",
        "harp . f#5 . d5 . b4 c#5 . | . g5 . d5 . b4 d5 . | . g5 . e5 . b4 e5 . | . f#5 . c#5 . a#4 c#5 .",
        "hat a4 . a4 a4 . a4 a4 .",
        "drum b0 . . b0 . . b0 .",
        "lead b4 . d5 . f#5 . . b5 | a5 . g5 . d5 . . . | e5 . g5 . b5 . . g5 | f#5 . . e5 c#5 . . .",
    ),
)
PEAK = Song(
    140,
    (
        "bass c2 c3 c2 c3 c2 c3 c2 d#2 | g#2 g#2 g#1 g#2 g#2 g#2 g#1 g#2 | f2 f3 f2 f3 f2 f3 f2 g#2 | g2 g2 g1 g2 g2 b2 d3 b2",
        "drum c1 . c1 . c1 . c1 c1",
        "hat a4 a4 . a4",
        "harp c5 d#5 g5 d#5 c5 d#5 g5 c6 | c5 d#5 g#5 d#5 c5 d#5 g#5 c6 | c5 f5 g#5 f5 c5 f5 g#5 c6 | b4 d5 g5 d5 b4 d5 g5 b5",
        "lead g5 . . g5 c6 . d6 d#6 | c6 . . . g#5 . . . | f5 . g#5 . c6 . d#6 . | d6 . . . b5 . g5 .",
    ),
)
