"""The worlds, as data. A new one is an entry here, and its look in `game.ui.art.worlds`."""

from typing import NamedTuple

from . import bosses
from .creatures import (
    Caterpillar,
    Chameleon,
    Comet,
    Creature,
    Jelly,
    Ladybird,
    Mimic,
    Owl,
    Puff,
    Shy,
    Snail,
)

Mix = dict[type[Creature], float]  # how often each kind comes


class Wave(NamedTuple):
    """Its first kind comes first, and alone if it is new.

    pressure: the share of the player's time that its creatures take, hit one by one.
    flocks: the chance that a creature brings others with the same answer.
    gust: how many digits' worth come close together, before a lull.
    """

    mix: Mix
    pressure: float
    gust: float = 0
    flocks: float = 0.3
    seconds: float = 27


class World(NamedTuple):
    name: str
    waves: tuple[Wave, ...]
    boss: type[bosses.Boss]
    escort: Wave  # beside the boss
    haste: float = 0  # how much faster than usual its creatures drift


WORLDS = (
    World(
        "Dusk Meadow",
        (
            Wave({Puff: 1}, 0.7, gust=1.8, flocks=0.45, seconds=24),
            Wave({Ladybird: 1, Puff: 2}, 0.82, gust=2.6, flocks=0.4),
            Wave({Caterpillar: 1, Ladybird: 1, Puff: 2}, 0.92, gust=3.2),
        ),
        bosses.Grumble,
        Wave({Puff: 1}, 0.08, flocks=0),
    ),
    World(
        "Moon Lagoon",
        (
            Wave({Jelly: 1, Puff: 2}, 0.98, gust=3.5),
            Wave({Comet: 1, Puff: 2, Ladybird: 1}, 1.05, gust=3.5, flocks=0.4),
            Wave({Jelly: 2, Comet: 1, Caterpillar: 1, Puff: 2}, 1.15, gust=4),
        ),
        bosses.Twin,
        Wave({Puff: 1}, 0.15, flocks=0),
        haste=0.15,
    ),
    World(
        "Clock Town",
        (
            Wave({Owl: 1, Puff: 2}, 1.1, gust=4),
            Wave({Snail: 1, Puff: 3, Ladybird: 1}, 1.25, gust=4, flocks=0.45),
            Wave({Owl: 2, Snail: 1, Comet: 1, Caterpillar: 1, Puff: 2}, 1.35, gust=4.5),
        ),
        bosses.Professor,
        Wave({Puff: 2, Comet: 1}, 0.5),
        haste=0.25,
    ),
    World(
        "Whisper Wood",
        (
            Wave({Shy: 1, Puff: 1, Ladybird: 1}, 1.3, gust=4),
            Wave({Chameleon: 2, Puff: 2, Jelly: 1}, 1.45, gust=4.5),
            Wave({Shy: 2, Chameleon: 2, Snail: 1, Caterpillar: 1, Owl: 1, Puff: 2}, 1.55, gust=5),
        ),
        bosses.Moth,
        Wave({Puff: 2, Shy: 1}, 0.55),
        haste=0.45,
    ),
    World(
        "Thunder Peak",
        (
            Wave({Mimic: 2, Puff: 1}, 1.55, gust=4.5, flocks=0.35),
            Wave({Mimic: 2, Comet: 1, Snail: 1, Jelly: 1, Owl: 1}, 1.7, gust=5),
            Wave(
                {Mimic: 2, Comet: 1, Snail: 1, Shy: 1, Chameleon: 1, Caterpillar: 1}, 1.85, gust=5
            ),
        ),
        bosses.Scrawl,
        Wave({Mimic: 2, Comet: 1, Puff: 2}, 0.75),
        haste=0.72,
    ),
)
