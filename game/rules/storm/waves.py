"""Letting a wave's creatures on to the field: in gusts, so that there is always a choice."""

import math

from .creatures import Creature, Firefly
from .field import Field
from .worlds import Wave

MOST_ENEMIES = 11
EMPTY_SECONDS = 0.35  # an empty field is never left so for longer
LULL = 0.7  # of a digit's time: nor is a lone creature left alone for longer
GAP = 0.3  # of a digit's time, between two of one gust
FLOCK_EFFORT = 0.45  # of a follower, since one stroke may take several
FRIEND_AT = 0.55  # of the way through a wave


class Spawner:
    def __init__(
        self, field: Field, wave: Wave, pressure: float, met: set[str], friend: bool
    ) -> None:
        """`met` has the names of the kinds that need no introduction."""
        self._field, self._wave, self._pressure = field, wave, wave.pressure * pressure
        self._met, self._friend_is_due = met, friend
        self.seconds = self._wait = 0.0
        self._gust_seconds = 0.0  # the effort in this gust so far
        self._gust_count = 0
        self._flock: list[tuple[type[Creature], str]] = []  # still to come
        self._alone: Creature | None = None
        self._is_first = True

    @property
    def share(self) -> float:
        return min(self.seconds / self._wave.seconds, 1)

    def delay(self, seconds: float) -> None:
        self._wait += seconds

    def update(self, dt: float) -> None:
        field = self._field
        if self._alone in field.creatures:
            return
        self.seconds += dt
        longest = (EMPTY_SECONDS, LULL * field.pace.digit_seconds, math.inf)[
            min(len(field.enemies), 2)
        ]
        self._wait = min(self._wait - dt, longest if self._wave.gust else math.inf)
        if self._wait > 0 or len(field.enemies) >= MOST_ENEMIES:
            return
        self._wait = gap = GAP * field.pace.digit_seconds
        if self._friend_is_due and self.share > FRIEND_AT:
            self._friend_is_due = not field.add(Firefly(field))
            return
        self._gust_seconds += self._spawn()
        self._gust_count += 1
        if self._gust_seconds >= self._wave.gust * field.pace.digit_seconds:
            self._wait = self._gust_seconds / self._pressure - gap * (self._gust_count - 1)
            self._gust_seconds = self._gust_count = 0

    def _spawn(self) -> float:
        """Returns the effort that it added. Some of a flock come late: are they worth the wait?"""
        field, wave, rng = self._field, self._wave, self._field.rng
        if self._flock and rng.random() < 0.7:
            kind, answer = self._flock.pop(0)
            follower = kind(field, answer)
            is_out = field.allowed([answer]) and field.add(follower)
            return FLOCK_EFFORT * follower.effort(field) if is_out else 0
        kinds = list(wave.mix)
        kind = kinds[0] if self._is_first else rng.choices(kinds, list(wave.mix.values()))[0]
        creature = kind(field)
        if not field.add(creature):
            return 0
        self._is_first = False
        if creature.name not in self._met:
            self._alone = creature
            creature.speed *= 0.7
        elif kind.flocks and rng.random() < wave.flocks:
            self._flock += [(kind, creature.answer)] * rng.choice((1, 2, 2))
        return creature.effort(field)
