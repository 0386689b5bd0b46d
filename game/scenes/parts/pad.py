"""A canvas on screen: it takes the pointer's events, and keeps a model's reading of it fresh."""

import pygame

from game.rules.canvas import BRUSHES, ERASER, Canvas
from game.ui import theme
from game.ui.box import Box, Point
from game.ui.controls import key_name
from game.ui.grid import draw_grid
from game.ui.theme import Colour
from game.ui.widgets import Button, Widgets
from nn.arrays import Array
from nn.digits.model import Model
from nn.digits.reading import Reading, read_image

BRUSH_NAMES = ("Thin", "Medium", "Thick")


class Pad:
    """Touch and pen arrive as the mouse events that SDL makes of them, so each counts once."""

    def __init__(self, grid: int) -> None:
        self.canvas = Canvas(grid)
        self.box = Box(0, 0, 1, 1)
        self._pointer: Point = (-1, -1)  # across the canvas
        self._erasing = False
        self._key_waiting = False  # D is held, but the pointer is not yet over the canvas
        self._readings: dict[Model, Reading] = {}
        self._read_version = 0

    def handle(self, event: pygame.event.Event) -> None:
        before = self._pointer
        if hasattr(event, "pos"):
            self._point_at(event.pos)
        inside = Box(0, 0, 1, 1).holds(self._pointer)
        if event.type == pygame.KEYDOWN and key_name(event) == "D":
            self._key_waiting = True
        elif event.type == pygame.MOUSEBUTTONDOWN and inside:
            if event.button == pygame.BUTTON_LEFT:
                self.canvas.press(self._pointer)
            elif event.button == pygame.BUTTON_RIGHT:
                self._erasing = True
                self.canvas.lift()
                self.canvas.remember()
                self.canvas.erase(self._pointer, self._pointer)
        elif event.type == pygame.MOUSEMOTION:
            if self._erasing:
                self.canvas.erase(before, self._pointer)
            self.canvas.move(self._pointer)
        elif (
            (event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT)
            or (event.type == pygame.KEYUP and key_name(event) == "D")
            or event.type == pygame.WINDOWFOCUSLOST
        ):
            self.release()
        if self._key_waiting and inside:
            self._key_waiting = False
            self.canvas.press(self._pointer)

    def _point_at(self, place: Point) -> None:
        self._pointer = (place[0] - self.box.x) / self.box.w, (place[1] - self.box.y) / self.box.h

    def release(self) -> None:
        self._erasing = self._key_waiting = False
        self.canvas.lift()

    def reading(self, model: Model) -> Reading | None:
        """None for a blank canvas."""
        if self.canvas.blank:
            return None
        if self._read_version != self.canvas.version or len(self._readings) > 2:
            self._readings, self._read_version = {}, self.canvas.version
        if model not in self._readings:
            self._readings[model] = read_image(model, self.canvas.image)
        return self._readings[model]

    def tools(self) -> list[Button]:
        return [("Clear", "C", self.canvas.clear), ("Undo", "Z", self.canvas.undo)]

    def brush_tool(self) -> Button:
        index = BRUSHES.index(self.canvas.brush)

        def change() -> None:
            self.canvas.brush = BRUSHES[(index + 1) % len(BRUSHES)]

        return f"{BRUSH_NAMES[index]} brush", "B", change

    def draw(
        self,
        ui: Widgets,
        box: Box,
        hint: str = "",
        ink: Colour = theme.TEXT,
        evidence: Array | None = None,
    ) -> None:
        self.box = draw_grid(ui.paint, box, self.canvas.cells, ink, evidence)
        self._point_at(ui.controls.pointer)
        if self.canvas.blank:
            ui.paint.paragraph(hint, self.box.inset(0.14 * box.w), align="centre")
        if self.box.holds(ui.controls.pointer):
            width, colour = (
                (ERASER, theme.WRONG) if self._erasing else (self.canvas.brush, theme.ACCENT)
            )
            ui.paint.disc(ui.controls.pointer, width * self.box.w / 2, colour, rim=1.5)
