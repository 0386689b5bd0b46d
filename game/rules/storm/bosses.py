"""The bosses. Each has three phases, and a trick of its own."""

import math

from ..paces import GENTLE, THINKING_SECONDS
from .creatures import Creature, Droplet, Puff
from .field import RIM, TOP, WIDTH, Field
from .labels import MESSY_VARIANTS, Label, Style, written

PHASES = 3
FIGHT_SECONDS = 27  # about this long at its pace, without the escorts


class Boss(Creature):
    is_boss, speed, points, reach = True, 0.62, 400, 48.0
    title = ""
    tips: tuple[str, ...] = ()  # one for each phase
    sides: tuple[int, ...] = (0,)  # how far from the middle each of its bodies enters
    width, digits_a_hit, thinking_seconds = 260.0, 1.0, 0.0

    def __init__(self, field: Field) -> None:
        seconds = self.digits_a_hit * field.pace.digit_seconds + self.thinking_seconds
        self.health = self.full_health = PHASES * min(
            math.ceil(FIGHT_SECONDS / PHASES / seconds), 6
        )
        super().__init__(field)
        self.size = self.width, 190

    @classmethod
    def enter(cls, field: Field) -> None:
        field.add(cls(field), near=(WIDTH / 2, TOP + 96))

    @property
    def phase(self) -> int:
        """From 0."""
        return min(PHASES * (self.full_health - self.health) // self.full_health, PHASES - 1)

    def deal(self, field: Field) -> None:
        """Called again after each wound."""
        self.answers = field.digits(1, avoid=[*field.answers, *self.answers])

    def hit(self, field: Field) -> None:
        self.health -= 1
        if self.health <= 0:
            field.creatures.remove(self)
        else:
            field.push(0.2 * RIM, [self])
            self.deal(field)

    def arrive(self, field: Field) -> None:
        """It bounces off, and comes again."""
        self.y -= 1
        self.pushed = RIM


class Grumble(Boss):
    """Safe while its brood is out. They share their digits, so one stroke can take them all."""

    title, digits_a_hit, speed = "Grumble", 2.3, 0.45
    tips = ("Its little ones first!", "More of them!", "Two numbers now!")

    def deal(self, field: Field) -> None:
        super().deal(field)
        self._brood: list[Creature] = []
        self._is_due = True

    def update(self, field: Field, dt: float) -> None:
        if self._is_due:
            self._is_due = False
            digits = field.digits(1 + (self.phase == 2), avoid=[self.answer])
            self._brood = [
                Puff(field, digits[index % len(digits)]) for index in range(2 + self.phase)
            ]
            for index, puff in enumerate(self._brood):
                field.add(puff, near=(self.x + (190 if index % 2 else -190), TOP + 110))

    def guard(self, field: Field) -> Creature | None:
        return next((puff for puff in self._brood if puff in field.creatures), None)


class Twin(Boss):
    """One of two. A hit only stuns it, and it comes round unless the other is hit in time."""

    title, width, digits_a_hit = "The Twins", 150.0, 2.2
    tips = ("One, then the other. Quick!", "They are shedding!", "They wake sooner now!")
    sides = (-150, 150)
    twin: "Twin"
    stunned = 0.0  # the share of its stun that is left

    @classmethod
    def enter(cls, field: Field) -> None:
        twins = []
        for side in cls.sides:
            twins.append(cls(field))
            field.add(twins[-1], near=(WIDTH / 2 + side, TOP + 96))
        twins[0].twin, twins[1].twin = twins[::-1]

    @property
    def label(self) -> Label:
        return (
            written("")._replace(time_left=self.stunned) if self.stunned else written(self.answer)
        )

    def guard(self, field: Field) -> Creature | None:
        return self.twin if self.stunned else None

    def update(self, field: Field, dt: float) -> None:
        seconds = 0.8 + field.pace.digit_seconds * (1.6 if self.phase == 2 else 2.4)
        self.stunned = max(self.stunned - dt / seconds, 0)

    def hit(self, field: Field) -> None:
        if not self.twin.stunned:
            self.stunned = 1
            return
        for twin in (self, self.twin):
            twin.stunned = 0
            Boss.hit(twin, field)
        if self.health and self.phase:
            field.add(Droplet(field))


class Professor(Boss):
    """It asks for the number that is missing."""

    title, thinking_seconds, speed = "Professor Hoot", THINKING_SECONDS + 0.5, 0.5
    tips = ("What is missing?", "Now fill the gap!", "Its hardest ones!")

    def deal(self, field: Field) -> None:
        self.answers = [field.rng.choice([d for d in field.allowed("234567") if d != self.answer])]
        gap, other = int(self.answer), field.rng.randint(2, 9)
        step = 1 if field.pace is GENTLE else field.rng.choice((-2, -1, 1, 2))
        run = f"{gap - step} ? {gap + step}"
        gentle = (run, f"{gap - 2} {gap - 1} ?", f"{gap + 2} {gap + 1} ?")
        usual = (run, f"{other}+?={other + gap}", f"{other}×?={other * gap}")
        self._text = (gentle if field.pace is GENTLE else usual)[self.phase]

    @property
    def label(self) -> Label:
        return written(self._text)


class Moth(Boss):
    """It shows a row of beads, and folds its wings over them once you begin."""

    title, digits_a_hit, speed = "The Moth Queen", 3.2, 0.45
    tips = ("Remember them all!", "A longer one!", "The longest!")

    def deal(self, field: Field) -> None:
        self.answers = field.digits(2 + self.phase - (field.pace is GENTLE and self.phase == 2))
        self._beads, self._dark_seconds = tuple(self.answers), 0.0

    @property
    def label(self) -> Label:
        label = Label(Style.BEADS, self._beads, len(self._beads) - len(self.answers))
        return label.hidden() if self._dark_seconds > 0 else label

    def update(self, field: Field, dt: float) -> None:
        self._dark_seconds -= dt

    def hit(self, field: Field) -> None:
        if len(self.answers) == 1:
            super().hit(field)
        else:  # it opens them again for someone who has forgotten
            self.answers, self._dark_seconds = (
                self.answers[1:],
                1.5 + 1.5 * field.pace.digit_seconds,
            )
            field.push(0.04 * RIM, [self])


class Scrawl(Boss):
    """It wears several messy digits, and only one of them hurts it."""

    title, thinking_seconds, speed = "King Scrawl", THINKING_SECONDS, 0.55
    tips = ("Write the odd one out!", "Now write the biggest!", "The odd one out again!")

    def deal(self, field: Field) -> None:
        digits = field.digits(3, avoid=self.answers)
        if self.phase == 1:
            self.answers = [max(digits)]
        else:
            self.answers, digits = (
                digits[:1],
                [digits[0], *digits[1:2] * 2, *digits[2:] * self.phase],
            )
        field.rng.shuffle(digits)
        variants = field.rng.sample(range(MESSY_VARIANTS), len(digits))
        self._items = tuple(
            f"{digit}{variant}" for digit, variant in zip(digits, variants, strict=True)
        )

    @property
    def label(self) -> Label:
        return Label(Style.MESSY, self._items, rule="biggest" if self.phase == 1 else "odd one out")
