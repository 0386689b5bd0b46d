"""Bots that play Storm. They see only what a player sees, and write stroke by stroke."""

from collections import Counter, deque
from collections.abc import Iterator
from functools import cache
from random import Random

import numpy as np

from game.rules.paces import THINKING_SECONDS
from game.rules.storm.creatures import Creature
from game.rules.storm.labels import Label, Style
from game.rules.storm.run import Phase, Storm
from game.services.messy import messy_image
from nn.digits import shipped
from nn.digits.reading import read_image

from .bots import SPEEDS, Hand, write
from .pens import Move, make, pen_moves, scribble

DANGER = 200  # nearer than this, an enemy is worth scaring a friend for


@cache
def read_messy(item: str) -> str:
    return read_image(shipped.model(), messy_image(item)).best


def solve(label: Label) -> tuple[list[str], bool]:
    """The answers that a label asks for, in order, and whether that took thought."""
    items, text = list(label.items), "".join(label.items)
    if label.style is Style.MESSY:
        counts = Counter(map(read_messy, items))
        chosen = max(counts) if label.rule == "biggest" else min(counts, key=counts.__getitem__)
        return [chosen], bool(label.rule)
    if label.style is Style.BEADS:
        return items, False
    if text.isdigit() or not text:
        return [text], False
    options = (str(number) for number in range(100))
    return [
        next(n for n in options if _holds((text if "?" in text else f"{text}=?").replace("?", n)))
    ], True


def _holds(statement: str) -> bool:
    """Is this sum true, or this run of numbers even?"""
    if "=" not in statement:
        return len(set(np.diff(list(map(int, statement.split()))))) == 1
    left, right = statement.split("=")
    (sign,) = set(left) & set("+−×")
    a, b = map(int, left.split(sign))
    return {"+": a + b, "−": a - b, "×": a * b}[sign] == int(right)


class Bot:
    """It aims at the nearest creature that can be hit, and lets a storm loose in a crowd."""

    def __init__(self, storm: Storm, speed: str, hand: Hand, rng: Random) -> None:
        self.storm, self._seconds, self._hand, self._rng = storm, SPEEDS[speed], hand, rng
        self._memory: dict[Creature, tuple[Label, list[str], bool]] = {}
        self._moves: deque[Move] = deque()
        self._now = 0.0
        self._unjudged: set[str] = set()  # written, with the ink still on the sky

    def update(self, dt: float) -> Iterator[Move]:
        """What its pen does in the next `dt`."""
        storm = self.storm
        if storm.phase not in (Phase.WAVE, Phase.BOSS):
            self._moves.clear()
            self._memory.clear()
            return
        self._look()
        enemies = storm.field.enemies
        if len(enemies) >= 5 or (len(enemies) >= 2 and enemies[0].distance < 0.75 * DANGER):
            storm.fight.unleash()
        self._now += dt
        if not self._moves:
            self._now, self._moves = 0, deque(self._plan())
        while self._moves and self._moves[0][0] <= self._now:
            yield self._moves.popleft()

    def _look(self) -> None:
        for creature in self.storm.field.creatures:
            label = creature.label
            seen = self._memory.get(creature)
            if not label.is_hidden and (not seen or seen[0].items != label.items):
                self._memory[creature] = label, *solve(label)

    def _wanted(self) -> tuple[str, bool]:
        field = self.storm.field
        known = {c: self._memory[c][1][c.label.done] for c in field.creatures if c in self._memory}
        friends = {text for creature, text in known.items() if creature.is_friend}
        for creature in field.enemies:
            target = creature.guard(field) or creature
            text = known.get(target, "")
            if (
                text
                and text not in self._unjudged
                and (text not in friends or creature.distance < DANGER)
            ):
                return text, self._memory[target][2]
        return "", False

    def _plan(self) -> list[Move]:
        if not self.storm.scribe.canvas.strokes:
            self._unjudged.clear()
        text, takes_thought = self._wanted()
        self._unjudged.add(text)
        return self._write(text, THINKING_SECONDS * takes_thought) if text else []

    def _write(self, text: str, thinking: float = 0) -> list[Move]:
        rng = self._rng
        place = (rng.uniform(0.35, 0.85), rng.uniform(0.15, 0.45)), rng.uniform(0.2, 0.4)
        return write(text, self._hand, *place, self._seconds, thinking, rng)


class Counting(Bot):
    """Writes 0, 1, 2... blindly."""

    _written = 0

    def _plan(self) -> list[Move]:
        self._written += 1
        return self._write(str(self._written % 10))


class Scribbling(Bot):
    def _plan(self) -> list[Move]:
        return [
            (when + 0.3, how, point) for when, how, point in pen_moves([next(scribble(self._rng))])
        ]


def play(bot: Bot, rng: Random, dt: float) -> None:
    """To the end of the run, with upgrades picked at random and no second tries."""
    storm = bot.storm
    while storm.phase is not Phase.OVER:
        if storm.phase is Phase.CHOOSING:
            storm.choose(rng.choice(storm.offer))
        elif storm.phase is Phase.FALLEN:
            storm.give_up()
        for move in bot.update(dt):
            make(storm.scribe.canvas, move)
        storm.update(dt)
        storm.fight.happenings.clear()
