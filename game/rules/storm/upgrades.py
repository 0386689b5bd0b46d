"""Upgrades. Each changes some of the player's `Powers`, and can be taken once."""

from dataclasses import dataclass
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Powers:
    slowness: float = 1
    hearts: int = 0  # more than the pace gives
    shields: int = 0  # in each world
    lucky_digit: str = ""
    lightning_every: int = 0  # hits
    gust: float = 0  # how far a hit blows the others back
    frost_seconds: float = 0  # after a combo
    charge_needed: int = 14
    mend_every: int = 0  # in a streak
    sees_hidden: bool = False
    peels: int = 1  # beads at a time
    sees_sums: bool = False
    treasure: float = 1


class Upgrade(NamedTuple):
    name: str
    text: str
    icon: str
    hue: str
    changes: dict[str, Any]
    first_world: int = 0  # of any use from this one on


UPGRADES = (
    Upgrade("Slow time", "They all drift more slowly.", "clock", "blue", {"slowness": 1.25}),
    Upgrade("Big heart", "One more heart.", "heart", "pink", {"hearts": 1}),
    Upgrade("Shield", "Stops the first bump in each world.", "shield", "ice", {"shields": 1}),
    Upgrade(
        "Lucky 7", "A 7 scores double, and blows them back.", "star", "gold", {"lucky_digit": "7"}
    ),
    Upgrade(
        "Lightning", "Every eighth hit jumps to another.", "bolt", "gold", {"lightning_every": 8}
    ),
    Upgrade("Gust", "Each hit nudges the others back.", "leaf", "lime", {"gust": 9}),
    Upgrade("Frost", "A combo freezes them all.", "sun", "ice", {"frost_seconds": 1.2}),
    Upgrade("Thunderhead", "Your storm charges sooner.", "cloud", "violet", {"charge_needed": 10}),
    Upgrade("Mend", "Thirty in a row mend a heart.", "plus", "pink", {"mend_every": 30}),
    Upgrade("Scissors", "Beads come off two at a time.", "cross", "mint", {"peels": 2}),
    Upgrade(
        "Treasure",
        "Half as many points again, but they are quicker.",
        "cup",
        "gold",
        {"treasure": 1.5},
    ),
    Upgrade(
        "Abacus", "A sum that comes close shows its answer.", "bars", "blue", {"sees_sums": True}, 2
    ),
    Upgrade("Lantern", "Shy ones cannot hide.", "eye", "orange", {"sees_hidden": True}, 3),
)
