"""What free draw reads, a canvas or a dropped picture, with a box round each of its glyphs."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from game.rules.canvas import Canvas
from game.scenes.parts.pad import Pad
from game.services.photos import Photo, open_photo
from game.services.worker import Failed, Worker
from game.ui import glyphs
from game.ui.box import Box, Point
from game.ui.painter import Layer
from game.ui.widgets import Widgets
from nn.arrays import Array
from nn.digits.model import Model
from nn.digits.reading import Glyph, Reading
from nn.work import Finished


class Sheet:
    def __init__(self, say: Callable[[str], None], picture: Path | None, model: Model) -> None:
        self._say = say
        self._opening = Worker(open_photo, picture, model) if picture else None
        self.photo: Photo | None = None
        self._boxes: list[Box] = []  # as they were last drawn
        self._pointed: int | None = None
        self._layer = Layer()

    @property
    def is_wide(self) -> bool:
        return self.photo is not None and self.photo.pixels.shape[1] > 2 * len(self.photo.pixels)

    def close(self) -> None:
        if self._opening:
            self._opening.cancel()

    def update(self, canvas: Canvas, pointer: Point) -> bool:
        """A photo lies on the canvas as the image of one glyph, so new ink or Clear removes it."""
        before = self._opening, self._pointed
        for event in self._opening.news() if self._opening else ():
            if isinstance(event, Failed):
                self._opening = None
                self._say(event.message)
            elif isinstance(event, Finished):
                self._opening, self.photo = None, event.result
                canvas.clear(event.result.image)
        if canvas.picture is None:
            self.photo = None
        under = [index for index, box in enumerate(self._boxes) if box.holds(pointer)]
        self._pointed = under[-1] if under and not canvas.pen_down else None
        glyph = self.glyph(self.photo.reading) if self.photo else None
        if glyph and canvas.picture is not None and not np.array_equal(glyph.image, canvas.picture):
            canvas.clear(glyph.image)
        return before != (self._opening, self._pointed)

    def glyph(self, reading: Reading | None) -> Glyph | None:
        """The one that is pointed at, or else the latest."""
        found = reading.glyphs if reading else ()
        if self._pointed is not None and self._pointed < len(found):
            return found[self._pointed]
        return max(found[::-1], key=lambda glyph: max(glyph.strokes, default=0), default=None)

    def draw(
        self, ui: Widgets, box: Box, pad: Pad, reading: Reading | None, evidence: Array | None
    ) -> None:
        found, is_wide = reading.glyphs if reading else (), pad.canvas.width > 1
        if photo := self.photo:
            self._layer.draw(ui.paint, box, id(photo), lambda: self._draw_photo(ui, box, photo))
            found = found[self._pointed :][:1] if self._pointed is not None else ()
            glyphs.mark(ui.paint, found, self._boxes[self._pointed :][: len(found)], 0)
            return
        hint = "Write a number" if is_wide else "Draw here, or drop in a picture"
        pad.draw(ui, box, "Reading it…" if self._opening else hint, evidence)
        found = found if is_wide or len(found) > 1 else ()
        self._boxes = glyphs.glyph_boxes(found, pad.box[:2], pad.box.h, 0.06 * pad.box.h)
        glyph = self.glyph(reading)
        glyphs.mark(ui.paint, found, self._boxes, found.index(glyph) if glyph and found else None)

    def _draw_photo(self, ui: Widgets, box: Box, photo: Photo) -> None:
        self._boxes = glyphs.marked_picture(ui.paint, box, photo.pixels, photo.scale, photo.reading)
