"""A reading, marked on what was read: a box round each glyph, with its text."""

from collections.abc import Iterator, Sequence

from nn.arrays import Array
from nn.cores import slices
from nn.digits.reading import Glyph, Reading

from . import theme
from .box import Box, Point
from .painter import Painter

MARGIN, TALLEST_TAG = 3, 22
LEAST_BOXED = 26  # in height: boxes round lower glyphs would bury the page
BANDS, MARKS_A_STEP = 10, 25  # more at once would make a frame late


def glyph_boxes(
    glyphs: Sequence[Glyph], corner: Point, scale: float, margin: float = MARGIN
) -> list[Box]:
    """Where they lie, if what was read is drawn from `corner` at `scale`."""
    return [
        Box(
            corner[0] + left * scale,
            corner[1] + top * scale,
            (right - left) * scale,
            (bottom - top) * scale,
        ).inset(-margin)
        for left, top, right, bottom in (glyph.box for glyph in glyphs)
    ]


def mark(
    paint: Painter, glyphs: Sequence[Glyph], boxes: list[Box], chosen: int | None = None
) -> None:
    """A doubtful one is amber, and has a question mark."""
    for index, (glyph, box) in enumerate(zip(glyphs, boxes, strict=True)):
        colour = theme.WARM if glyph.doubtful else theme.ACCENT
        size = min(max(0.3 * box.h, 9), TALLEST_TAG)
        if box.h > LEAST_BOXED or glyph.doubtful or index == chosen:
            rim = 1.5 + (index == chosen)
            paint.panel(box, theme.TEXT if index == chosen else colour, 5, rim)
        text = glyph.text + "?" * glyph.doubtful
        tag = Box(box.x, box.y - size, paint.text_width(text, size, True) + 0.5 * size, 1.15 * size)
        ground, ink = (colour, theme.BACKGROUND) if glyph.doubtful else (theme.PANEL, colour)
        paint.panel(tag, ground, 4)
        paint.text(text, tag, size, ink, "centre", bold=True)


def marked_picture(paint: Painter, box: Box, pixels: Array, scale: float, reading: Reading) -> None:
    """`scale` takes the glyphs' boxes to `pixels`."""
    list(marking_picture(paint, box, pixels, scale, reading))


def marking_picture(
    paint: Painter, box: Box, pixels: Array, scale: float, reading: Reading
) -> Iterator[list[Box]]:
    """Draws a frame's worth at each step, and yields the boxes of any glyphs that it marked."""
    paint.plate(box)
    (height, width, _), room = pixels.shape, box.inset(16, 26)
    zoom = min(room.w / width, room.h / height)
    filled = room.middle(width * zoom, height * zoom)
    for band in slices(height, -(-height // BANDS)):
        yield []
        rows = pixels[band]
        paint.image(rows, filled._replace(y=filled.y + band.start * zoom, h=len(rows) * zoom))
    for some in slices(len(reading.glyphs), MARKS_A_STEP):
        boxes = glyph_boxes(reading.glyphs[some], filled[:2], scale * zoom)
        mark(paint, reading.glyphs[some], boxes)
        yield boxes
