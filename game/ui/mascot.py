"""Pip on the screen: it blinks, breathes, hops and looks about. Its mood is set from outside."""

import math

from . import easing, theme
from .art.pip import pip
from .box import Box, Point
from .cells import draw_sprite, shape_of
from .painter import Painter
from .theme import Colour

HOP_SECONDS = 0.35
BLINK_EVERY, BLINK_SECONDS = 3.7, 0.12
BREATH_SECONDS = 0.9  # it breathes in two steps, so that a screen at rest is seldom redrawn


class Mascot:
    def __init__(self, calm: bool) -> None:
        self.mood, self.calm = "calm", calm
        self.box = Box(0, 0, 1, 1)
        self._gaze, self._seconds, self._hopped = (0, 0), 0.5, -math.inf
        self._shown = self._pose()

    def hop(self) -> None:
        self._hopped = self._seconds

    def look_at(self, point: Point | None) -> None:
        x, y = self.box.centre
        dx, dy = (point[0] - x, point[1] - y) if point else (0, 0)
        least = max(0.3 * math.hypot(dx, dy), 0.2 * self.box.w)
        self._gaze = (dx > least) - (dx < -least), (dy > least) - (dy < -least)

    def update(self, dt: float) -> bool:
        """Returns whether it looks any different."""
        self._seconds += dt
        before, self._shown = self._shown, self._pose()
        return self._shown != before

    def draw(self, paint: Painter, box: Box, hue: Colour = theme.ACCENT) -> None:
        """It stands at the bottom of `box`."""
        art, lift = self._pose()
        columns, rows = shape_of(art)
        size = max(int(min(box.w / columns, box.h / rows) * paint.scale), 1) / paint.scale
        centre = box.centre[0], box.bottom - (rows / 2 + lift) * size
        self.box = draw_sprite(paint, art, centre, size, hue)

    def _pose(self) -> tuple[str, float]:
        """Its picture, and how many cells it is off the ground."""
        if self.calm:
            return pip(self.mood, self._gaze), 0
        blinks = self._seconds % BLINK_EVERY < BLINK_SECONDS
        lift = 3 * easing.hop((self._seconds - self._hopped) / HOP_SECONDS)
        lift += 0.3 * (self._seconds // BREATH_SECONDS % 2)
        return pip(self.mood, self._gaze, blinks), {"pressing": 0, "pressed": 2}.get(
            self.mood, lift
        )
