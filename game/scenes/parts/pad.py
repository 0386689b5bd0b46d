"""A canvas on screen: it takes the pointer's events, and keeps a model's reading of it fresh."""

import numpy as np
import pygame

from game.rules.brush import ERASER
from game.rules.canvas import BRUSHES, Canvas
from game.ui import theme
from game.ui.box import Box, Point
from game.ui.controls import key_name
from game.ui.effects import FLIGHT_SECONDS
from game.ui.grid import draw_grid
from game.ui.theme import Colour
from game.ui.widgets import Button, Widgets
from nn.arrays import Array
from nn.digits.model import Model
from nn.digits.reading import Reading

from .follower import Follower
from .scene import AppState

BRUSH_NAMES = ("Thin", "Medium", "Thick")
FULL = "The canvas is full. Clear it, or undo."


class Pad:
    """Touch and pen arrive as the mouse events that SDL makes of them, so each counts once."""

    def __init__(
        self, state: AppState, canvas: Canvas, most_digits: int = 1, joins: bool = False
    ) -> None:
        self.canvas, self.box, self.ink = canvas, Box(0, 0, 1, 1), theme.ACCENT
        self._state, self._most_digits, self._joins = state, most_digits, joins
        self.pointer: Point = (-1, -1)  # in the canvas's own units
        self.has_eraser, self._erasing = True, False
        self._key_waiting = False  # D is held, but the pointer is not yet over the canvas
        self._followers: dict[Model, Follower] = {}
        self._shown_version = canvas.version
        self._shown: Array = canvas.cells > 0.5

    def handle(self, event: pygame.event.Event) -> None:
        before = self.pointer
        if hasattr(event, "pos"):
            self._point_at(event.pos)
        inside = Box(0, 0, self.canvas.width, 1).holds(self.pointer)
        if event.type == pygame.KEYDOWN and key_name(event) == "D":
            self._key_waiting = True
        elif event.type == pygame.MOUSEBUTTONDOWN and inside:
            if event.button == pygame.BUTTON_LEFT:
                self._press()
            elif event.button == pygame.BUTTON_RIGHT and self.has_eraser:
                self._erasing = True
                self.canvas.lift()
                self.canvas.remember()
                self.canvas.erase(self.pointer, self.pointer)
        elif event.type == pygame.MOUSEMOTION:
            if self._erasing:
                self.canvas.erase(before, self.pointer)
            self.canvas.move(self.pointer)
            if self.canvas.pen_down and self.canvas.is_full:
                self._state.message = FULL
        elif (
            (event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT)
            or (event.type == pygame.KEYUP and key_name(event) == "D")
            or event.type == pygame.WINDOWFOCUSLOST
        ):
            self.release()
        if self._key_waiting and inside:
            self._key_waiting = False
            self._press()

    def release(self) -> None:
        self._erasing = self._key_waiting = False
        self.canvas.lift()

    def place(self, point: Point) -> Point:
        """From the canvas's units to the screen's."""
        return self.box.x + point[0] * self.box.h, self.box.y + point[1] * self.box.h

    def update(self) -> None:
        """Ink is never just wiped: whatever has gone from the canvas crumbles."""
        if self._shown_version != self.canvas.version:
            before, self._shown = self._shown, self.canvas.cells > 0.5
            self._shown_version = self.canvas.version
            if (gone := before & ~self._shown).any():
                self._state.effects.crumble(self._places(gone), self.ink, self._cell_size)

    def fly_to(self, *targets: Point, seconds: float = FLIGHT_SECONDS) -> None:
        """The ink that has just left the canvas bursts, and gathers at these places."""
        places = self._places(self._shown & (self.canvas.cells <= 0.5))
        for index, target in enumerate(targets):
            share = places[index :: len(targets)]
            self._state.effects.fly(share, self.ink, self._cell_size, target, seconds)
        self._shown = self.canvas.cells > 0.5

    def reading(self, model: Model) -> Reading | None:
        """None for a blank canvas."""
        return None if self.canvas.blank else self.follower(model).reading()

    def follower(self, model: Model) -> Follower:
        if model not in self._followers:
            latest = list(self._followers.items())[-1:]  # two models can be compared
            follower = Follower(model, self.canvas, self._most_digits, self._joins)
            self._followers = dict([*latest, (model, follower)])
        return self._followers[model]

    def tools(self) -> list[Button]:
        return [("Clear", "C", self.canvas.clear), ("Undo", "Z", self.canvas.undo)]

    def brush_tool(self) -> Button:
        index = BRUSHES.index(self.canvas.brush)

        def change() -> None:
            self.canvas.brush = BRUSHES[(index + 1) % len(BRUSHES)]

        return BRUSH_NAMES[index], "B", change

    def draw(
        self,
        ui: Widgets,
        box: Box,
        hint: str = "",
        evidence: Array | None = None,
        guide: Array | None = None,
        rim: Colour | None = None,
    ) -> None:
        """`guide` is faint ink that is not the player's."""
        cells = self.canvas.cells if guide is None else np.maximum(self.canvas.cells, guide)
        self.box = draw_grid(ui.paint, box, cells, self.ink, evidence, rim)
        self._point_at(ui.controls.pointer)
        if self.canvas.blank:
            size = theme.TITLE if len(hint) < 24 and box.h > 240 else theme.BODY
            ui.paint.paragraph(hint, self.box.inset(0.1 * box.w), size, align="centre")
        if self.box.holds(ui.controls.pointer):
            width, colour = (
                (ERASER, theme.WRONG) if self._erasing else (self.canvas.brush, theme.TEXT)
            )
            ui.paint.disc(ui.controls.pointer, width * self.box.h / 2, colour, rim=1.5)

    def _press(self) -> None:
        self.canvas.press(self.pointer)
        if self.canvas.pen_down:
            self._state.sounds.play("pen")
        else:
            self._state.message = FULL

    def _point_at(self, place: Point) -> None:
        self.pointer = (place[0] - self.box.x) / self.box.h, (place[1] - self.box.y) / self.box.h

    @property
    def _cell_size(self) -> float:
        return self.box.h / self.canvas.grid

    def _places(self, marked: Array) -> Array:
        places: Array = (np.argwhere(marked.T) + 0.5) * self._cell_size + self.box[:2]
        return places
