"""What flies over a screen: sparks, and words. With reduced motion they only show, briefly."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from nn.arrays import Array

from . import easing, theme
from .box import Box, Point, around
from .cells import cell
from .painter import Painter
from .theme import Colour

MOST_SPARKS = 900
FLIGHT_SECONDS = 0.55
WORD_SECONDS = 1.1
STILL_SECONDS = 0.35
SPARK = np.dtype(
    [
        ("start", float, 2),
        ("speed", float, 2),
        ("target", float, 2),  # NaN for a spark that falls freely
        ("gravity", float),
        ("size", float),
        ("age", float),
        ("life", float),
        ("colour", int),
    ]
)
DRAG = 3.0  # a spark loses two thirds of its speed in 1 / DRAG seconds


class Word(NamedTuple):
    text: str
    place: Point
    colour: Colour
    size: float
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self.calm = False
        self.sparks = np.zeros(0, SPARK)
        self.words: list[Word] = []
        self._colours: dict[Colour, int] = {}

    @cached_property
    def _rng(self) -> "np.random.Generator":
        return np.random.default_rng(0)  # late, as importing numpy.random would slow the launch

    def clear(self) -> None:
        self.sparks, self.words = self.sparks[:0], []

    def burst(self, centre: Point, colour: Colour, count: int = 30, speed: float = 420) -> None:
        self._add(
            np.tile(centre, (count * (not self.calm), 1)),
            (colour, colour, theme.TEXT),
            8,
            speed,
            500,
            0.7,
        )

    def shatter(self, places: Array, colour: Colour, size: float, speed: float = 260) -> None:
        self._add(places, (colour, colour, theme.TEXT), size, speed, 600, 0.7)

    def crumble(self, places: Array, colour: Colour, size: float) -> None:
        self._add(places, (theme.mix(colour, theme.RAISED, 0.45),), size, 50, 900, 0.5)

    def fly(
        self,
        places: Array,
        colour: Colour,
        size: float,
        target: Point,
        seconds: float = FLIGHT_SECONDS,
    ) -> None:
        """They burst apart, and then gather at `target`."""
        self._add(places, (colour, theme.TEXT), size, 420, 0, seconds, target)

    def confetti(self, box: Box) -> None:
        places = self._rng.random((160 * (not self.calm), 2)) * (box.w, 0.3 * box.h) + (
            box.x,
            box.y - 0.3 * box.h,
        )
        self._add(places, list(theme.HUES.values())[:7], 12, 300, 420, 1.6)

    def word(self, text: str, place: Point, colour: Colour, size: float = theme.TITLE) -> None:
        self.words = [*self.words[-7:], Word(text, place, colour, size)]

    def update(self, dt: float) -> bool:
        """Returns whether anything moved."""
        moved = bool(len(self.sparks) or self.words)
        if moved:
            self.sparks["age"] += dt
            self.sparks = self.sparks[self.sparks["age"] < self.sparks["life"]]
            self.words = [
                w._replace(age=w.age + dt) for w in self.words if w.age + dt < WORD_SECONDS
            ]
        return moved

    def draw(self, paint: Painter) -> None:
        if len(self.sparks):
            self._draw_sparks(paint)
        for word in self.words:
            share = 1 if self.calm else word.age / WORD_SECONDS
            size = word.size * round(0.6 + 0.4 * easing.overshoot(4 * share), 1)
            box = around((word.place[0], word.place[1] - 36 * easing.out(share)), 500, 60)
            paint.text(word.text, box._replace(y=box.y + 2), size, theme.BACKGROUND, "centre", True)
            paint.text(word.text, box, size, word.colour, "centre", True)

    def _draw_sparks(self, paint: Painter) -> None:
        sparks = self.sparks
        age, share = sparks["age"][:, None], (sparks["age"] / sparks["life"])[:, None]
        places = sparks["start"] + sparks["speed"] * (1 - np.exp(-DRAG * age)) / DRAG
        places[:, 1] += sparks["gravity"] * sparks["age"] ** 2 / 2
        is_free = np.isnan(sparks["target"])
        places += np.where(is_free, 0, sparks["target"] - places) * share**2.5
        shrink = np.where(is_free[:, 0], 1 - share[:, 0] ** 2, 1 - 0.7 * share[:, 0])
        shrink = np.maximum(shrink, self.calm)
        pixels = 2 * np.ceil(sparks["size"] * shrink * paint.scale / 2)  # even, to keep few sizes
        corners = places * paint.scale - pixels[:, None] / 2
        colours = list(self._colours)
        rows = np.column_stack([pixels, sparks["colour"], corners]).astype(int).tolist()
        paint.surface.blits([(cell(side, colours[c]), (x, y)) for side, c, x, y in rows], False)

    def _add(
        self,
        places: Array,
        colours: Sequence[Colour],
        size: float,
        speed: float,
        gravity: float,
        seconds: float,
        target: Point = (np.nan, np.nan),
    ) -> None:
        if self.calm:
            speed, gravity, seconds, target = 0, 0, STILL_SECONDS, (np.nan, np.nan)
        rng, count = self._rng, len(places)
        new = np.zeros(count, SPARK)
        new["start"], new["target"], new["gravity"] = places, target, gravity
        new["speed"] = rng.normal(0, speed / 2, (count, 2))
        new["size"], new["life"] = rng.uniform(0.7, 1.1, (2, count)) * [[size], [seconds]]
        numbers = [self._colours.setdefault(colour, len(self._colours)) for colour in colours]
        new["colour"] = rng.choice(numbers, count)
        self.sparks = np.concatenate([self.sparks, new])[-MOST_SPARKS:]
