"""One run of Storm, from world to world. Time moves only through `update`."""

from dataclasses import replace
from enum import Enum, auto
from random import Random

from ..paces import Pace
from ..scribe import Scribe
from . import events
from .bosses import Boss
from .field import Field
from .fight import Fight
from .mode import StormMode
from .tally import Tally
from .upgrades import UPGRADES, Upgrade
from .waves import Spawner
from .worlds import WORLDS, World

# At each pace, the share of a wave's pressure, and of a world's haste. A quick hand loses more of
# its time to sums and to waiting, so it gets less of both.
SHARES = {"gentle": (0.8, 0.8), "normal": (1.0, 1.0), "fierce": (0.92, 0.92)}
ENDLESS_HASTE, ENDLESS_LAP = 0.2, 0.6  # more haste from the start; more of both on each lap
BANNER_SECONDS, CLEARED_SECONDS, FALLEN_SECONDS = 2.0, 3.2, 2.0
OFFERED = 3


class Phase(Enum):
    CHOOSING = auto()  # an upgrade
    BANNER = auto()  # names the world, or its boss
    WAVE = auto()
    BOSS = auto()
    CLEARED = auto()
    FALLEN = auto()  # at a boss, it waits for `retry` or `give_up`
    OVER = auto()


class Storm:
    def __init__(
        self, mode: StormMode, pace: Pace, scribe: Scribe, seed: int, first: int = 0
    ) -> None:
        """It starts in world `first`, with an upgrade to pick for each one before."""
        self.mode, self.pace, self.scribe, self._seed = mode, pace, scribe, seed
        self.field = Field(pace, Random(seed))
        self.fight, self.tally = Fight(self.field), Tally()
        self.number, self.wave = first, 0  # the boss comes as one more wave
        self.upgrades: list[Upgrade] = []
        self.offer: list[Upgrade] = []
        self.phase, self.phase_seconds = Phase.BANNER, 0.0
        self._picks, self._has_retried, self._score_at_boss = first, False, 0
        self._spawner: Spawner | None = None
        known = WORLDS if mode.is_endless else WORLDS[:first]
        self._told = {kind.__name__.lower() for w in known for wave in w.waves for kind in wave.mix}
        self._choose_or_begin()

    @property
    def world(self) -> World:
        return WORLDS[self.number % len(WORLDS)]

    @property
    def is_at_boss(self) -> bool:
        return self.wave == len(self.world.waves)

    @property
    def boss(self) -> Boss | None:
        return next((c for c in self.field.creatures if isinstance(c, Boss)), None)

    @property
    def progress(self) -> float:
        """Through this world's waves."""
        share = (
            self._spawner.share if self._spawner and self.phase in (Phase.WAVE, Phase.FALLEN) else 0
        )
        return (self.wave + share) / len(self.world.waves)

    @property
    def stars(self) -> int:
        lost = self.fight.hearts_lost
        return 1 if self._has_retried else 3 if not lost else 2 if lost <= 2 else 1

    @property
    def can_retry(self) -> bool:
        return self.phase is Phase.FALLEN and self.is_at_boss and not self.mode.is_endless

    def update(self, dt: float) -> None:
        self.phase_seconds += dt
        if self.phase in (Phase.WAVE, Phase.BOSS):
            self._play(dt)
        elif self.phase is Phase.BANNER and self.phase_seconds >= BANNER_SECONDS:
            self._begin_wave()
        elif self.phase is Phase.CLEARED and self.phase_seconds >= CLEARED_SECONDS:
            self._go_on()
        elif (
            self.phase is Phase.FALLEN
            and self.phase_seconds >= FALLEN_SECONDS
            and not self.can_retry
        ):
            self.give_up()

    def choose(self, upgrade: Upgrade) -> None:
        self.upgrades.append(upgrade)
        self.field.powers = replace(self.field.powers, **upgrade.changes)
        self._picks -= 1
        self._choose_or_begin()

    def retry(self) -> None:
        self._has_retried, self.fight.score = True, self._score_at_boss
        self.fight.hearts = self.fight.full_hearts
        self._enter(Phase.BANNER)

    def give_up(self) -> None:
        self._enter(Phase.OVER)

    def _play(self, dt: float) -> None:
        field, fight, spawner = self.field, self.fight, self._spawner
        assert spawner
        for verdict in self.scribe.update(dt, answers := field.answers):
            self.tally.note(verdict, answers, fight.judge(verdict))
        field.held = self.scribe.held if not self.scribe.canvas.pen_down else ""
        for creature in field.update(dt):
            fight.receive(creature)
        if not fight.hearts:
            self._enter(Phase.FALLEN)
        elif self.phase is Phase.BOSS and not self.boss:
            self.tally.stars[self.number] = self.stars
            fight.score += 1000 * self.stars
            self._enter(Phase.CLEARED)
        elif self.phase is Phase.BOSS or spawner.share < 1:
            spawner.update(dt)
            self._give_tips()
        elif not field.creatures:
            self.wave += 1
            self._enter(Phase.BANNER) if self.is_at_boss else self._begin_wave()

    def _give_tips(self) -> None:
        for creature in self.field.creatures:
            is_boss = isinstance(creature, Boss)
            tip = creature.tips[creature.phase] if isinstance(creature, Boss) else creature.tip
            if tip and (subject := tip if is_boss else creature.name) not in self._told:
                self._told.add(subject)
                self.fight.happenings.append(events.Tip(tip, creature))

    def _begin_wave(self) -> None:
        field, world, (pressure, haste) = self.field, self.world, SHARES[self.pace.name]
        field.rng.seed(f"{self._seed} {self.number} {self.wave}")
        harder = ENDLESS_LAP * (self.number // len(WORLDS))
        field.haste = 1 + haste * (world.haste + ENDLESS_HASTE * self.mode.is_endless + harder)
        pressure *= 1 + harder
        wave = world.escort if self.is_at_boss else world.waves[self.wave]
        friend = self.wave == len(world.waves) - 1 or (self.wave == 1 and self.number > 1)
        self._spawner = Spawner(field, wave, pressure, self._told, friend)
        if self.is_at_boss:
            self._score_at_boss = self.fight.score
            world.boss.enter(field)
            self._spawner.delay(4 * self.pace.digit_seconds)
        self.phase, self.phase_seconds = Phase.BOSS if self.is_at_boss else Phase.WAVE, 0.0

    def _go_on(self) -> None:
        if self.number + 1 == len(WORLDS) and not self.mode.is_endless:
            self._enter(Phase.OVER)
        else:
            self.number, self.wave, self._picks = self.number + 1, 0, 1
            self._choose_or_begin()

    def _choose_or_begin(self) -> None:
        fight, rng = self.fight, Random(f"{self._seed} {len(self.upgrades)}")
        left = [u for u in UPGRADES if u not in self.upgrades and u.first_world <= self.number]
        self.offer = rng.sample(left, min(OFFERED, len(left))) if self._picks else []
        if not self.offer:
            carried = (
                fight.hearts + 1 if self.mode.is_endless and self.number else fight.full_hearts
            )
            fight.hearts, fight.shields = min(carried, fight.full_hearts), self.field.powers.shields
            fight.hearts_lost, self._has_retried = 0, False
        self._enter(Phase.CHOOSING if self.offer else Phase.BANNER)

    def _enter(self, phase: Phase) -> None:
        self.phase, self.phase_seconds = phase, 0.0
        if phase is not Phase.FALLEN:  # then they stay, to gloat
            self.field.creatures.clear()
        self.scribe.canvas.reset()
