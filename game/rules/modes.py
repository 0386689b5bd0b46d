"""What every mode has, whatever its kind of game, and finding them all."""

from dataclasses import KW_ONLY, dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from .paces import Pace

MEDALS = ("bronze", "silver", "gold")


@dataclass(frozen=True, eq=False)
class Mode:
    """Each kind of game has a subclass, which `game.screens` pairs with the scene that plays it."""

    name: str
    summary: str
    key: str  # in the menu and the records, which are in the order of these
    medals: dict[str, tuple[int, int, int]]  # at each pace, the scores that earn them
    _: KW_ONLY
    hue: str = "violet"  # of `theme.HUES`
    icon: str = "star"  # of `icons.ICONS`
    is_ranked: bool = True  # it has a top ten
    has_tile: bool = True  # on the menu
    featured: bool = False  # it has the menu's large tile, and a newcomer is led to it

    def describe(self, pace: Pace, untimed: bool) -> str:
        return self.summary

    def medal(self, score: int, pace: str) -> str:
        """Empty for none."""
        return ("", *MEDALS)[sum(score >= bar for bar in self.medals[pace])]


@cache
def all_modes() -> dict[str, Mode]:
    """The `MODE` of each file in each kind's `modes` folder."""
    files = Path(__file__).parent.glob("*/modes/[a-z]*.py")
    modes = [import_module(f".{f.parts[-3]}.modes.{f.stem}", __package__).MODE for f in files]
    return {mode.name: mode for mode in sorted(modes, key=lambda mode: mode.key)}
