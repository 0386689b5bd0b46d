"""What free draw reads, a canvas or a dropped picture, with a box round each of its glyphs."""

from collections.abc import Callable
from pathlib import Path

from game.rules.canvas import Canvas
from game.scenes.parts.pad import Pad
from game.services.worker import Failed, Worker
from game.ui import clipboard, glyphs
from game.ui.box import Box, Point
from game.ui.widgets import Widgets
from nn.arrays import Array
from nn.digits.model import Model
from nn.digits.reading import Glyph, Reading
from nn.work import Finished

from .photo_view import PhotoView


class Sheet:
    def __init__(self, say: Callable[[str], None], picture: Path | None, model: Model) -> None:
        self._say = say
        self._opening: Worker | None = None
        if picture:
            from game.services.photos import open_photo  # with every format: too slow for a launch

            self._opening = Worker(open_photo, picture, model)
        self.view: PhotoView | None = None
        self._boxes: list[Box] = []  # as they were last drawn
        self._pointed: int | None = None

    @property
    def reading(self) -> Reading | None:
        """Of the picture, if there is one."""
        return self.view.photo.reading if self.view else None

    def copy_text(self) -> None:
        assert self.reading and self.reading.text
        has_copied = clipboard.copy(self.reading.text)
        self._say("Copied." if has_copied else "There is no clipboard to copy to.")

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
                self._opening, self.view = None, PhotoView(event.result)
                canvas.clear(event.result.image)
        if canvas.picture is None:
            self.view = None
        under = [index for index, box in enumerate(self._boxes) if box.holds(pointer)]
        self._pointed = under[-1] if under and not canvas.pen_down else None
        glyph = self.glyph(self.reading)
        if glyph and glyph.image is not canvas.picture:
            canvas.clear(glyph.image)
        return bool(self.view and self.view.update()) or before != (self._opening, self._pointed)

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
        if self.view:
            self.view.draw(ui.paint, box)
            self._boxes = self.view.boxes
            if (at := self._pointed) is not None and at < len(self._boxes):
                glyphs.mark(ui.paint, [found[at]], [self._boxes[at]], 0)
            return
        hint = "Write a number" if is_wide else "Draw here, or drop in a picture"
        pad.draw(ui, box, "Reading it…" if self._opening else hint, evidence)
        found = found if is_wide or len(found) > 1 else ()
        boxes = glyphs.glyph_boxes(found, pad.box[:2], pad.box.h, 0.06 * pad.box.h)
        room = pad.box.cut_top(glyphs.TALLEST_TAG, 0)[1]
        self._boxes = [each.within(room) for each in boxes]
        glyph = self.glyph(reading)
        glyphs.mark(ui.paint, found, self._boxes, found.index(glyph) if glyph and found else None)
