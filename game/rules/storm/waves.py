"""Letting a wave's creatures on to the field, as fast as its pressure says."""

from .creatures import Creature, Firefly
from .field import Field
from .worlds import Wave

MOST_ENEMIES = 10
EMPTY_SECONDS = 0.35  # an empty field is never left so for longer
FLOCK_GAP = 0.6  # of a digit's time: long enough that waiting for the whole flock is a choice
FLOCK_EFFORT = 0.55  # of each follower, since one stroke may take several
FRIEND_AT = 0.55  # of the way through a wave


class Spawner:
    def __init__(self, field: Field, wave: Wave, pressure: float, met: set[str], friend: bool) -> None:
        """`met` has the names of the kinds that need no introduction."""
        self._field, self._wave, self._pressure = field, wave, wave.pressure * pressure
        self._met, self._friend_is_due = met, friend
        self.seconds = 0.0
        self._wait = 0.0
        self._flock: list[tuple[type[Creature], str]] = []
        self._rest = 0.0  # owed for the flock, once it is all out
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
        self._wait = self._wait - dt if field.enemies else min(self._wait - dt, EMPTY_SECONDS)
        if self._wait > 0 or len(field.enemies) >= MOST_ENEMIES:
            return
        if self._friend_is_due and self.share > FRIEND_AT:
            self._friend_is_due = not field.add(Firefly(field))
        elif self._flock:
            kind, answer = self._flock.pop()
            if field.allowed([answer]):
                field.add(kind(field, answer))
            self._wait = FLOCK_GAP * field.pace.digit_seconds if self._flock else self._rest
        else:
            self._spawn()

    def _spawn(self) -> None:
        field, wave = self._field, self._wave
        kinds = list(wave.mix)
        kind = kinds[0] if self._is_first else field.rng.choices(kinds, list(wave.mix.values()))[0]
        creature = kind(field)
        if not field.add(creature):
            self._wait = EMPTY_SECONDS
            return
        self._is_first, self._wait = False, creature.effort(field) / self._pressure
        if creature.name not in self._met:
            self._alone = creature
            creature.speed *= 0.7
        elif kind.flocks and field.rng.random() < wave.flocks:
            self._flock = [(kind, creature.answer)] * field.rng.choice((1, 2, 2))
            gap, count = FLOCK_GAP * field.pace.digit_seconds, len(self._flock)
            self._wait, self._rest = gap, self._wait * (1 + FLOCK_EFFORT * count) - gap * count
