"""The field: where creatures are, how they move, and which answers they may have.

Lengths are in the layout units of the smallest window. A larger one only spreads things out.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from random import Random
from typing import TYPE_CHECKING

from ..paces import Pace
from .upgrades import Powers

if TYPE_CHECKING:
    from .creatures import Creature

WIDTH, HEIGHT = 960, 600
HOME = (WIDTH / 2, 520.0)  # where the mascot stands
RIM, REACHED = 410, 108  # creatures appear at this distance from it, and arrive at this one
TOP, BOTTOM = 56, 496  # above is the score, and below is the mascot's bubble
FLATTEST = 0.32  # radians above the horizon, at which a creature may appear
DIGITS = tuple("0123456789")
PUSH_SECONDS = 0.18  # a push dies away in about this long


def travel_seconds(pace: Pace) -> float:
    return 4.6 + 5.2 * pace.digit_seconds


class Field:
    def __init__(self, pace: Pace, rng: Random) -> None:
        self.pace, self.rng, self.powers = pace, rng, Powers()
        self.creatures: list[Creature] = []  # nearest first
        self.haste = 1.0
        self.frozen_seconds = 0.0
        self.held = ""  # creatures with this answer stand still, while its ink is being judged

    @property
    def enemies(self) -> list[Creature]:
        return [creature for creature in self.creatures if not creature.is_friend]

    @property
    def answers(self) -> set[str]:
        return {creature.answer for creature in self.creatures}

    def allowed(self, options: Iterable[str] = DIGITS) -> list[str]:
        """Those that are no part of any answer, present or to come, and have none as a part."""
        taken = {answer for creature in self.creatures for answer in creature.answers}
        return [a for a in options if not any(a != b and (a in b or b in a) for b in taken)]

    def digits(self, count: int, avoid: Iterable[str] = ()) -> list[str]:
        """Different ones, as far as that can be."""
        options = self.allowed()
        self.rng.shuffle(options)
        options.sort(key=set(avoid).__contains__)
        return (options * count)[:count]

    def add(self, creature: Creature, near: tuple[float, float] | None = None) -> bool:
        """On the rim, or as near as can be to a place. Returns whether there was room."""
        for creature.x, creature.y in self._around(near) if near else self._on_the_rim():
            if self._is_free(creature, creature.x, creature.y):
                self.creatures.append(creature)
                return True
        return False

    def push(self, distance: float, creatures: Iterable[Creature] | None = None) -> None:
        """Away from the mascot; or towards it, if `distance` is below 0."""
        for creature in self.enemies if creatures is None else creatures:
            creature.pushed += distance

    def update(self, dt: float) -> list[Creature]:
        """Returns those that have arrived."""
        self.frozen_seconds = max(self.frozen_seconds - dt, 0)
        speed = (RIM - REACHED) / travel_seconds(self.pace) * self.haste / self.powers.slowness
        speed *= self.powers.treasure**0.25 * (not self.frozen_seconds)
        self.creatures.sort(key=lambda creature: creature.distance)
        for creature in list(self.creatures):
            creature.age += dt
            creature.update(self, dt)
            pushed = creature.pushed * (1 - math.exp(-dt / PUSH_SECONDS))
            creature.pushed -= pushed
            self._move(
                creature, speed * creature.speed * dt * (creature.answer != self.held) - pushed
            )
        return [creature for creature in self.creatures if creature.distance <= REACHED]

    def _move(self, creature: Creature, length: float) -> None:
        """It slides past another or waits behind it, so that no label is ever covered."""
        x, y, distance = creature.x, creature.y, creature.distance
        share = min(max(length, min(distance - RIM, 0)), distance) / max(distance, 1)
        dx, dy = (HOME[0] - x) * share, (HOME[1] - creature.reach - y) * share
        for place in ((x + dx, y + dy), (x, y + dy), (x + dx, y)):
            if self._is_free(creature, *place):
                creature.x, creature.y = place
                return

    def _is_free(self, creature: Creature, x: float, y: float) -> bool:
        w, h = creature.size
        is_inside = w / 2 <= x <= WIDTH - w / 2 and TOP + h / 2 <= y <= BOTTOM - h / 2
        return is_inside and all(
            other is creature
            or abs(other.x - x) >= (w + other.size[0]) / 2
            or abs(other.y - y) >= (h + other.size[1]) / 2
            for other in self.creatures
        )

    def _on_the_rim(self) -> Iterator[tuple[float, float]]:
        for _ in range(24):
            angle = self.rng.uniform(FLATTEST, math.pi - FLATTEST)
            yield HOME[0] + RIM * math.cos(angle), HOME[1] - RIM * math.sin(angle)

    def _around(self, place: tuple[float, float]) -> list[tuple[float, float]]:
        """Never much nearer the mascot than `place` is."""
        spots = [
            (place[0] + 20 * i, place[1] + 20 * j) for i in range(-14, 15) for j in range(-9, 5)
        ]
        least = max(math.dist(place, HOME) - 30, 1.7 * REACHED)
        far_enough = (spot for spot in spots if math.dist(spot, HOME) >= least)
        return sorted(far_enough, key=lambda spot: math.dist(spot, place))
