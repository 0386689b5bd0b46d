"""What every mode has, whatever its kind of game, and finding them all."""

from dataclasses import KW_ONLY, dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

MEDALS = ("bronze", "silver", "gold")


@dataclass(frozen=True)
class Mode:
    """Each kind of game has a subclass, which `game.screens` pairs with the scene that plays it."""

    name: str
    summary: str
    order: int  # its number key, in the menu and the records
    medals: tuple[int, int, int]  # the scores that earn each
    _: KW_ONLY
    hue: str = "violet"  # of `theme.HUES`
    icon: str = "star"  # of `icons.ICONS`
    has_tile: bool = True  # on the menu
    featured: bool = False  # it has the menu's large tile, and a newcomer is led to it

    def describe(self, untimed: bool) -> str:
        return self.summary

    def medal(self, score: int) -> str | None:
        earned = [medal for medal, bar in zip(MEDALS, self.medals, strict=True) if score >= bar]
        return earned[-1] if earned else None


@cache
def all_modes() -> dict[str, Mode]:
    """The `MODE` of each file in each kind's `modes` folder."""
    files = Path(__file__).parent.glob("*/modes/[a-z]*.py")
    modes = [import_module(f".{f.parts[-3]}.modes.{f.stem}", __package__).MODE for f in files]
    return {mode.name: mode for mode in sorted(modes, key=lambda mode: mode.order)}
