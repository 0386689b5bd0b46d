"""The field on the screen: the creatures, the ink, and above both, the labels."""

import math

import numpy as np

from game.rules.storm import field as rules
from game.rules.storm.bosses import Boss
from game.rules.storm.creatures import Creature
from game.rules.storm.field import Field
from game.ui import easing, theme
from game.ui.art.creatures import CREATURES
from game.ui.art.icons import ICONS
from game.ui.box import Box, Point, around
from game.ui.cells import draw_sprite, shape_of
from game.ui.painter import Painter
from game.ui.theme import Colour
from nn.arrays import Array

from . import labels

CELL, BOSS_CELL = 5.0, 7.6
ARRIVAL_SECONDS = 0.3
STEP_SECONDS = 0.4  # from one frame of a sprite to the other
FLINCH_SECONDS = 0.25
NEAR = 1.75 * rules.REACHED  # from here on, a creature is marked as a danger


def hue_of(creature: Creature) -> Colour:
    return theme.HUES[CREATURES[creature.name][0]]


def _draw_note(paint: Painter, text: str, centre: Point) -> None:
    box = around(centre, paint.text_width(text, 18, True) + 20, 26)
    paint.panel(box, theme.WARM, 8)
    paint.text(text, box, 18, theme.BACKGROUND, "centre", bold=True)


class FieldView:
    def __init__(self, field: Field, calm: bool) -> None:
        self._field, self._calm = field, calm
        self.window = Box(0, 0, rules.WIDTH, rules.HEIGHT)
        self._struck: dict[Creature, float] = {}  # each one's age when it was

    def place(self, x: float, y: float) -> Point:
        return self.window.at(x / rules.WIDTH, y / rules.HEIGHT)

    def body(self, creature: Creature) -> Point:
        x, y = self.place(creature.x, creature.y)
        return x, y + (-26 if creature.is_boss else 22)

    def cells_of(self, creature: Creature) -> Array:
        """The middles of about half of the cells that it is made of."""
        art = CREATURES[creature.name][1][0]
        filled = np.array([[letter != "." for letter in row] for row in art.split()])
        offsets = np.argwhere(filled.T)[:: 4 if creature.is_boss else 2] - np.divide(
            shape_of(art), 2
        )
        places: Array = offsets * (BOSS_CELL if creature.is_boss else CELL) + self.body(creature)
        return places

    def flinch(self, creature: Creature) -> None:
        self._struck = {c: age for c, age in self._struck.items() if c in self._field.creatures}
        self._struck[creature] = creature.age

    def draw_bodies(self, paint: Painter) -> None:
        for creature in reversed(self._field.creatures):
            guard = creature.guard(self._field)
            if guard and not creature.is_boss:
                self._draw_tether(paint, self.body(guard), self.body(creature))
            self._draw_body(paint, creature, is_guarded=guard is not None)

    def draw_labels(self, paint: Painter) -> None:
        for creature in reversed(self._field.creatures):
            x, y = self.place(creature.x, creature.y)
            is_near = creature.distance < NEAR and not creature.is_friend
            hue = (
                theme.ACCENT if creature.is_friend else theme.WRONG if is_near else hue_of(creature)
            )
            centre = x, y + (66 if creature.is_boss else -28)
            label = creature.label
            box = labels.draw_label(
                paint, label, centre, hue, creature.guard(self._field) is not None
            )
            if label.rule:
                _draw_note(paint, label.rule.capitalize(), (x, box.bottom + 14))
            if creature.answer == self._field.held:  # the hit is coming
                paint.panel(box.inset(-4), theme.TEXT, 15, rim=3)
            if creature.is_friend:
                draw_sprite(paint, ICONS["heart"], (box.right + 4, box.y + 4), 2.8, theme.WRONG)
            if is_near:  # its label throbs, twice a second
                throb = 0.5 if self._calm else creature.age * 2 % 1
                paint.panel(box.inset(-3 - 9 * throb), theme.WRONG, 18, rim=4 - 3 * throb)
            if is_near and not creature.is_boss:
                paint.text(
                    "!", around((x + 36, y + 8), 20, 30), theme.TITLE, theme.WRONG, "centre", True
                )

    def draw_tip(self, paint: Painter, text: str, creature: Creature) -> None:
        """Under its creature, where the player is looking."""
        if creature in self._field.creatures and not creature.label.rule:
            x, y = self.place(creature.x, creature.y + creature.size[1] / 2 + 16)
            _draw_note(paint, text, (min(max(x, 130), self.window.w - 130), y))

    def _draw_body(self, paint: Painter, creature: Creature, is_guarded: bool) -> None:
        (x, y), hue, frames = self.body(creature), hue_of(creature), CREATURES[creature.name][1]
        size, frame = BOSS_CELL if creature.is_boss else CELL, 0
        since_struck = creature.age - self._struck.get(creature, -math.inf)
        if self._field.frozen_seconds:
            hue = theme.HUES["ice"]
        elif isinstance(creature, Boss) and creature.phase:
            hue = theme.mix(hue, theme.WRONG, 0.3 * creature.phase)
        if not self._calm:
            size *= easing.overshoot(creature.age / ARRIVAL_SECONDS)
            frame = int(creature.age * creature.speed / STEP_SECONDS) % 2
            y += 2.5 * math.sin(3 * creature.age)
            if since_struck < FLINCH_SECONDS:
                x += 9 * math.sin(50 * since_struck) * (1 - since_struck / FLINCH_SECONDS)
        has_arrived = self._calm or creature.age >= ARRIVAL_SECONDS  # each new size of glow is slow
        draw_sprite(paint, frames[frame], (x, y), size, hue, glows=has_arrived)
        if is_guarded:
            columns, rows = shape_of(frames[0])
            shell = around((x, y), columns * size + 12, rows * size + 12)
            paint.panel(shell, theme.HUES["ice"], 26, rim=2)

    def _draw_tether(self, paint: Painter, start: Point, end: Point) -> None:
        for x, y in np.linspace(start, end, 12)[2:-2].tolist():
            paint.panel(around((x, y), 5, 5), theme.HUES["ice"], 1.5)
