"""What the rules tell the screen, so that it can show each thing and play its sound."""

from typing import NamedTuple, TypeAlias

from ..scribe import Verdict
from .creatures import Creature


class Hit(NamedTuple):
    creatures: list[Creature]
    points: int
    verdict: Verdict | None  # None for lightning, and for the storm


class Blocked(NamedTuple):
    creature: Creature


class Scared(NamedTuple):
    friend: Creature


class Missed(NamedTuple):
    """Ink that hit nothing, for whatever reason."""

    verdict: Verdict


class Bumped(NamedTuple):
    creature: Creature
    was_shielded: bool


class Healed(NamedTuple): ...


class Unleashed(NamedTuple): ...


class Tip(NamedTuple):
    text: str
    creature: Creature


Happening: TypeAlias = Hit | Blocked | Scared | Missed | Bumped | Healed | Unleashed | Tip
