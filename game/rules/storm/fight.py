"""What a drawing does to the field, and what the field does to the player."""

from ..scribe import Outcome, Verdict
from . import events
from .creatures import Creature
from .field import REACHED, RIM, Field

STREAK_A_STEP, MOST_MULTIPLIER = 8, 4
HURRY = 0.13 * (RIM - REACHED)  # how far a wrong guess brings them: any less, and guessing wins
LUCKY_PUSH = 40
BREATHING_ROOM = 70  # after a bump the rest fall back, so that one slip does not cost every heart


class Fight:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.hearts, self.shields, self.hearts_lost = self.full_hearts, 0, 0
        self.score = self.streak = self.charge = self.hits = 0
        self.best_streak = self.best_combo = 0
        self.happenings: list[events.Happening] = []  # whoever shows them clears it

    @property
    def full_hearts(self) -> int:
        return 4 + (self.field.pace.name == "gentle") + self.field.powers.hearts

    @property
    def multiplier(self) -> int:
        return min(1 + self.streak // STREAK_A_STEP, MOST_MULTIPLIER)

    @property
    def charged(self) -> float:
        return min(self.charge / self.field.powers.charge_needed, 1)

    def judge(self, verdict: Verdict) -> int:
        """Returns the points that it earned."""
        field = self.field
        is_answer = verdict.outcome is Outcome.ANSWER
        showing = [c for c in field.creatures if is_answer and c.answer == verdict.text]
        # A guard that is hit by the same stroke guards nobody.
        reached = [c for c in showing if c.guard(field) in (None, *showing)]
        self.happenings += [events.Blocked(c) for c in showing if c not in reached]
        for friend in (creature for creature in reached if creature.is_friend):
            friend.hit(field)
            self.happenings.append(events.Scared(friend))
        if enemies := [creature for creature in reached if not creature.is_friend]:
            return self._reward(enemies, verdict)
        self.happenings.append(events.Missed(verdict))
        if verdict.outcome is Outcome.WRONG:
            self._break_streak()
            field.push(-HURRY)
        return 0

    def unleash(self) -> None:
        """The storm sweeps the field, and wounds a boss."""
        if self.charged == 1 and self.field.enemies:
            self.charge = 0
            self.happenings.append(events.Unleashed())
            self._strike(self.field.enemies, None, sweeps=True)

    def receive(self, creature: Creature) -> None:
        """It has reached the mascot."""
        if creature.is_boss and creature.pushed > 1:  # it is still bouncing off
            return
        creature.arrive(self.field)
        if creature.is_friend:
            self.heal()
            return
        self.happenings.append(events.Bumped(creature, was_shielded=self.shields > 0))
        self.field.push(BREATHING_ROOM)
        if self.shields:
            self.shields -= 1
        else:
            self.hearts, self.hearts_lost = max(self.hearts - 1, 0), self.hearts_lost + 1
            self._break_streak()

    def heal(self) -> None:
        self.score += 500 * (self.hearts == self.full_hearts)
        self.hearts = min(self.hearts + 1, self.full_hearts)
        self.happenings.append(events.Healed())

    def _reward(self, enemies: list[Creature], verdict: Verdict) -> int:
        field, powers, combo = self.field, self.field.powers, len(enemies)
        is_lucky = verdict.text == powers.lucky_digit
        points = self._strike(enemies, verdict, combo * (1 + is_lucky))
        self.streak, self.hits, self.charge = self.streak + 1, self.hits + 1, self.charge + 1
        self.best_streak, self.best_combo = (
            max(self.best_streak, self.streak),
            max(self.best_combo, combo),
        )
        field.push(powers.gust + LUCKY_PUSH * is_lucky)
        if combo > 1:
            field.frozen_seconds = powers.frost_seconds * field.pace.digit_seconds**0.5
        if powers.mend_every and self.streak % powers.mend_every == 0:
            self.heal()
        if powers.lightning_every and self.hits % powers.lightning_every == 0:
            self._strike([c for c in field.enemies if not c.is_boss][:1], None)
        return points

    def _strike(
        self, enemies: list[Creature], verdict: Verdict | None, times: int = 1, sweeps: bool = False
    ) -> int:
        worth = sum(creature.points for creature in enemies) * self.field.powers.treasure
        points = round(worth * times * self.multiplier)
        for creature in enemies:
            if creature not in self.field.creatures:  # a twin goes with the other
                continue
            if sweeps and not creature.is_boss:
                self.field.creatures.remove(creature)
            else:
                creature.hit(self.field)
        self.score += points
        self.happenings += [events.Hit(enemies, points, verdict)] * bool(enemies)
        return points

    def _break_streak(self) -> None:
        self.streak, self.charge = 0, self.charge * (self.charged == 1)
