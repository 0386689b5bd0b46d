"""The worlds, as data. A new one is an entry here, and its look in `game.ui.art.worlds`."""

from typing import NamedTuple

from . import bosses
from .creatures import Caterpillar, Chameleon, Comet, Creature, Jelly, Ladybird, Mimic, Owl, Puff, Shy, Snail

Mix = dict[type[Creature], float]  # how often each kind comes


class Wave(NamedTuple):
    """Its first kind comes first, and alone if it is new.

    pressure: the share of the player's time that its creatures take, hit one by one.
    flocks: the chance that a creature brings others with the same answer.
    """

    mix: Mix
    pressure: float
    flocks: float = 0.25
    seconds: float = 27


class World(NamedTuple):
    name: str
    waves: tuple[Wave, ...]
    boss: type[bosses.Boss]
    escort: Wave  # beside the boss


WORLDS = (
    World(
        "Dusk Meadow",
        (
            Wave({Puff: 1}, 0.6, flocks=0.35, seconds=24),
            Wave({Ladybird: 1, Puff: 2}, 0.72, flocks=0.4),
            Wave({Caterpillar: 1, Ladybird: 1, Puff: 2}, 0.8),
        ),
        bosses.Grumble,
        Wave({Puff: 1}, 0.04, flocks=0),
    ),
    World(
        "Moon Lagoon",
        (
            Wave({Jelly: 1, Puff: 2}, 0.8),
            Wave({Comet: 1, Puff: 2, Ladybird: 1}, 0.85, flocks=0.4),
            Wave({Jelly: 2, Comet: 1, Caterpillar: 1, Puff: 2}, 0.95),
        ),
        bosses.Twin,
        Wave({Puff: 1}, 0.12, flocks=0),
    ),
    World(
        "Clock Town",
        (
            Wave({Owl: 1, Puff: 2}, 0.85),
            Wave({Snail: 1, Puff: 3, Ladybird: 1}, 0.98, flocks=0.45),
            Wave({Owl: 2, Snail: 1, Comet: 1, Caterpillar: 1, Puff: 2}, 1.05),
        ),
        bosses.Professor,
        Wave({Puff: 2, Comet: 1}, 0.35),
    ),
    World(
        "Whisper Wood",
        (
            Wave({Shy: 1, Puff: 1, Ladybird: 1}, 1.0),
            Wave({Chameleon: 2, Puff: 2, Jelly: 1}, 1.08),
            Wave({Shy: 2, Chameleon: 2, Snail: 1, Caterpillar: 1, Owl: 1, Puff: 2}, 1.15),
        ),
        bosses.Moth,
        Wave({Puff: 2, Shy: 1}, 0.4),
    ),
    World(
        "Thunder Peak",
        (
            Wave({Mimic: 2, Puff: 1}, 1.12, flocks=0.35),
            Wave({Mimic: 2, Comet: 1, Snail: 1, Jelly: 1, Owl: 1}, 1.22),
            Wave({Mimic: 2, Comet: 1, Snail: 1, Shy: 1, Chameleon: 1, Caterpillar: 1, Puff: 2}, 1.32),
        ),
        bosses.Scrawl,
        Wave({Mimic: 2, Comet: 1, Puff: 2}, 0.6),
    ),
)
