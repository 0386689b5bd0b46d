"""The creatures. A new kind is a class here, a sprite of the same name, and a place in a wave."""

import math

from ..paces import GENTLE, THINKING_SECONDS
from .field import HOME, REACHED, RIM, Field
from .labels import MESSY_VARIANTS, Label, Style, written

BODY_WIDTH, HEIGHT = 76, 104  # with the label above it


class Creature:
    speed = 1.0
    points = 100
    reach = 0.0  # how much sooner than usual it arrives, for its size
    tip = ""  # what the mascot says on first meeting one
    is_friend = is_boss = False
    flocks = False  # may several come with one answer?

    def __init__(self, field: Field, answer: str | None = None) -> None:
        self.x = self.y = self.age = self.pushed = 0.0
        self.answers = [answer] if answer else field.digits(1)  # the present one, then any to come
        self.deal(field)
        self.size: tuple[float, float] = max(self.label.width + 8, BODY_WIDTH), HEIGHT

    def deal(self, field: Field) -> None:
        """Chooses what it will show. Every answer must be among the field's `allowed`."""

    @property
    def name(self) -> str:
        return type(self).__name__.lower()

    @property
    def answer(self) -> str:
        return self.answers[0]

    @property
    def label(self) -> Label:
        return written(self.answer)

    @property
    def distance(self) -> float:
        return math.hypot(self.x - HOME[0], self.y + self.reach - HOME[1])

    def effort(self, field: Field) -> float:
        """The seconds that it takes to be rid of it."""
        return field.pace.digit_seconds * sum(map(len, self.answers))

    def guard(self, field: Field) -> "Creature | None":
        """Another creature that must be hit before this one can be."""
        shells = (c for c in field.creatures if isinstance(c, Snail) and c.covers(self))
        return next(shells, None)

    def update(self, field: Field, dt: float) -> None:
        """Anything that it does besides drifting."""

    def hit(self, field: Field) -> None:
        field.creatures.remove(self)

    def arrive(self, field: Field) -> None:
        field.creatures.remove(self)


class Puff(Creature):
    tip, flocks = "Write its number!", True


class Ladybird(Creature):
    tip, flocks, points = "Count the spots!", True, 120

    def deal(self, field: Field) -> None:
        if self.answer == "0" or (field.pace is GENTLE and self.answer > "6"):
            self.answers = [field.rng.choice(field.allowed("123456"))]

    @property
    def label(self) -> Label:
        return Label(Style.DOTS, (self.answer,))


class Caterpillar(Creature):
    tip, speed, points = "One bead at a time!", 0.85, 80

    def deal(self, field: Field) -> None:
        self.answers = field.digits(2 if field.pace is GENTLE else field.rng.choice((2, 3, 3, 4)))
        self._beads = tuple(self.answers)

    @property
    def label(self) -> Label:
        return Label(Style.BEADS, self._beads, len(self._beads) - len(self.answers))

    def hit(self, field: Field) -> None:
        if self.answers[field.powers.peels :]:
            self.answers = self.answers[field.powers.peels :]
            field.push(16, [self])
        else:
            super().hit(field)


class Jelly(Creature):
    """It splits into two that add up to it."""

    tip, speed = "This one splits in two!", 0.8

    def deal(self, field: Field) -> None:
        digits = field.allowed("123456789")
        sums = [[str(int(a) + int(b)), a, b] for a in digits for b in digits]
        self.answers = field.rng.choice([s for s in sums if s[0] in digits] or [self.answers])

    def hit(self, field: Field) -> None:
        super().hit(field)
        for answer, side in zip(self.answers[1:], (-40, 40), strict=False):
            field.add(Droplet(field, answer), near=(self.x + side, self.y - 20))


class Droplet(Creature):
    points = 60


class Comet(Creature):
    tip, speed, points = "That one is fast!", 1.9, 150


class Owl(Creature):
    tip, speed, points = "Write the answer!", 0.75, 250

    def deal(self, field: Field) -> None:
        pairs = [(a, b) for a in range(1, 10) for b in range(1, 10)]
        if field.pace is GENTLE:
            sums = {f"{a}+{b}": a + b for a, b in pairs if a <= 6 and b <= 2}
        else:
            sums = {f"{a}+{b}": a + b for a, b in pairs} | {
                f"{a}−{b}": a - b for a, b in pairs if a > b
            }
            sums |= {f"{a}×{b}": a * b for a, b in pairs if min(a, b) > 1}
        if sum(len(answer) > 1 for answer in field.answers) >= 2:  # they would use up the digits
            sums = {text: value for text, value in sums.items() if value < 10}
        allowed = set(field.allowed(map(str, sums.values())))
        self._text = field.rng.choice(
            [text for text, value in sums.items() if str(value) in allowed]
        )
        self.answers = [str(sums[self._text])]

    @property
    def label(self) -> Label:
        return written(self._text)

    def effort(self, field: Field) -> float:
        return super().effort(field) + THINKING_SECONDS

    def update(self, field: Field, dt: float) -> None:
        if field.powers.sees_sums and self.distance < (RIM + REACHED) / 2:
            self._text = self.answer


class Snail(Creature):
    """Its shell covers its neighbours."""

    tip, speed, points = "Get the snail first!", 0.9, 150
    COVER = 190.0

    def covers(self, other: Creature) -> bool:
        is_near = math.hypot(self.x - other.x, self.y - other.y) < self.COVER
        return is_near and not (isinstance(other, Snail) or other.is_friend or other.is_boss)


class Chameleon(Creature):
    tip, speed, points = "Quick, before it changes!", 0.85, 150

    def deal(self, field: Field) -> None:
        self.answers, self._time_left = field.digits(3), 1.0

    @property
    def label(self) -> Label:
        return written(self.answer)._replace(time_left=self._time_left)

    def effort(self, field: Field) -> float:
        return 1.3 * field.pace.digit_seconds

    def update(self, field: Field, dt: float) -> None:
        self._time_left -= dt / (1.4 + 1.6 * field.pace.digit_seconds)
        if self._time_left <= 0:
            self.answers, self._time_left = [*self.answers[1:], self.answer], 1


class Shy(Creature):
    """It shows its digit when it comes, and then only peeps."""

    tip, points = "Remember its number!", 150
    _is_hiding = False

    @property
    def label(self) -> Label:
        return written(self.answer).hidden() if self._is_hiding else written(self.answer)

    def update(self, field: Field, dt: float) -> None:
        turn = self.age / (2.5 + field.pace.digit_seconds)
        self._is_hiding = turn > 0.5 and turn % 1 > 0.25 and not field.powers.sees_hidden


class Mimic(Creature):
    """It wears one of the real digits that the network learnt from."""

    tip, flocks, points = "A real person wrote that!", True, 150

    def deal(self, field: Field) -> None:
        self._variant = field.rng.randrange(MESSY_VARIANTS)

    @property
    def label(self) -> Label:
        return Label(Style.MESSY, (f"{self.answer}{self._variant}",))


class Firefly(Creature):
    """A friend that brings a heart, unless it is hit. It often has an enemy's digit."""

    tip, speed, points, is_friend = "A friend! Let it come.", 2.0, 0, True

    def deal(self, field: Field) -> None:
        far = [c.answer for c in field.enemies if c.distance > 0.85 * RIM and len(c.answer) == 1]
        is_tricky = far and field.pace is not GENTLE
        self.answers = far[-1:] if is_tricky else field.digits(1, avoid=field.answers)

    def effort(self, field: Field) -> float:
        return 0.3
