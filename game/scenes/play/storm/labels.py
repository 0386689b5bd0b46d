"""Drawing what a creature shows."""

from game.rules.storm.labels import Label, Style
from game.services.messy import messy_image
from game.ui import pictures, theme
from game.ui.art.icons import ICONS
from game.ui.box import Box, Point, around
from game.ui.cells import fit_sprite
from game.ui.painter import Painter
from game.ui.theme import Colour

HEIGHT, SIZE = 42, 31
# Where the spots go, on a grid of three by three, as on a die.
SPOTS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")


def draw_label(paint: Painter, label: Label, centre: Point, hue: Colour, is_guarded: bool) -> Box:
    box = around(centre, label.width, HEIGHT + 6 * (label.style in (Style.MESSY, Style.DOTS)))
    ink = theme.FAINT if is_guarded or label.is_hidden else theme.TEXT
    if label.style is Style.BEADS:
        _draw_beads(paint, label, box, hue, ink)
        return box
    box = box.inset(4, 0) if label.style is not Style.NUMBER else box
    if label.items:
        paint.panel(box, theme.BACKGROUND, 11)
        paint.panel(box, theme.FAINT if is_guarded else hue, 11, rim=2)
    if label.style is Style.DOTS:
        for spot in map(int, SPOTS[int(label.items[0])]):
            paint.disc(
                (centre[0] + 13 * (spot % 3 - 1), centre[1] + 12.5 * (spot // 3 - 1)), 4.8, ink
            )
    elif label.style is Style.MESSY:
        for item, place in zip(
            label.items, box.inset(6, 3).columns(len(label.items), 2), strict=True
        ):
            pictures.digit(paint, place, messy_image(item)[2:-2, 2:-2], ink)
    elif label.items:
        text = "".join(f" {c} " if c in "+−×= " else c for c in label.items)
        paint.fitted_text(text, box.inset(5, 0), SIZE, ink, "centre")
    else:  # stunned
        paint.text("Zzz", box.inset(-30, 0), theme.TITLE, theme.HUES["ice"], "centre", bold=True)
    if label.time_left is not None:
        fuse = Box(centre[0] - 22, box.bottom + 1, 44 * label.time_left, 5)
        paint.panel(fuse, theme.WARM if label.time_left > 0.3 else theme.WRONG, 2)
    if is_guarded and label.items:
        corner = around((box.right - 2, box.y + 6), 18, 18)
        fit_sprite(paint, ICONS["lock"], corner, theme.HUES["ice"], glows=False)
    return box


def _draw_beads(paint: Painter, label: Label, box: Box, hue: Colour, ink: Colour) -> None:
    """Each in a ring of its own, and the next one largest, so that they are not one number."""
    paint.fill(box.middle(box.w - 40, 3), hue)
    for index, (item, place) in enumerate(
        zip(label.items, box.inset(8, 0).columns(len(label.items), 0), strict=True)
    ):
        if index < label.done:
            paint.disc(place.centre, 6, hue)
            continue
        is_next = index == label.done
        paint.disc(place.centre, 21 if is_next else 15, theme.BACKGROUND)
        paint.disc(place.centre, 21 if is_next else 15, theme.TEXT if is_next else hue, rim=2)
        colour = theme.MUTED if ink == theme.TEXT and not is_next else ink
        paint.text(item, place, SIZE if is_next else 20, colour, "centre", bold=True)
