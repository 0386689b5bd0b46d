"""Buttons and their kin. Each draws itself, shows its key, and registers what it does."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from . import theme
from .art.icons import ICONS
from .art.pip import pip
from .box import Box
from .cells import cell_meter, draw_cells, fit_sprite
from .controls import Action, Control, Controls
from .painter import Painter
from .theme import Colour

Button = tuple[str, str, Action]  # a button's label, key and action


def page_buttons(page: int, pages: int, turn: Callable[[int], object]) -> list[Button]:
    if pages < 2:
        return []
    return [
        ("Previous", "PgUp", partial(turn, (page - 1) % pages)),
        (f"Next ({page + 1}/{pages})", "PgDn", partial(turn, (page + 1) % pages)),
    ]


class Widgets:
    def __init__(self, paint: Painter, controls: Controls, window: Box) -> None:
        self.paint, self.controls, self.window = paint, controls, window

    def shortcut(self, key: str, action: Action) -> None:
        self.controls.add(Control(f"key {key}", None, action, key))

    def area(self, control: Control, hue: Colour | None = None, chosen: bool = False) -> Box:
        """The ground of anything clickable: lit under the pointer, and ringed in focus.

        Returns where to draw its face, which sinks while it is pressed.
        """
        assert control.box
        self.controls.add(control)
        is_hovered = control.box.holds(self.controls.pointer)
        box = control.box.inset(2 if control.name == self.controls.pressed else -is_hovered)
        hue = hue or (theme.ACCENT if chosen else None)
        fill = (
            theme.mix(theme.PANEL, hue, 0.2) if hue else theme.mix(theme.PANEL, theme.RAISED, 0.6)
        )
        edge = theme.mix(fill, hue, 1 if chosen else 0.7) if hue else theme.LIT
        self.paint.panel(box, theme.mix(fill, hue or theme.TEXT, 0.12 * is_hovered))
        self.paint.panel(box, edge, rim=1.5 + chosen)
        if control.name == self.controls.focus:
            self.paint.panel(box.inset(-4), theme.TEXT, theme.RADIUS + 4, rim=2)
        return box

    def key_cap(self, key: str, box: Box, on_light: bool = False) -> Box:
        """Draws the key at the right of `box`, and returns the room that is left."""
        if not key:
            return box
        cap, rest = box.cut_right(self.cap_width(key), theme.TIGHT)
        cap = cap.middle(cap.w, 22)
        ground = theme.mix(theme.ACCENT, theme.BACKGROUND, 0.22) if on_light else theme.BACKGROUND
        self.paint.panel(cap, ground, 6)
        self.paint.text(
            key, cap, theme.SMALL, theme.BACKGROUND if on_light else theme.MUTED, "centre"
        )
        return rest

    def cap_width(self, key: str) -> float:
        return max(self.paint.text_width(key, theme.SMALL) + 12, 22) if key else 0

    def button(
        self, box: Box, button: Button, primary: bool = False, chosen: bool = False, icon: str = ""
    ) -> None:
        label, key, action = button
        face = self.area(Control(label, box, action, key), chosen=chosen)
        if primary:
            self.paint.panel(face, theme.mix(theme.ACCENT, theme.TEXT, 0.3 * (face.w > box.w)))
        room = self.key_cap(key, face.inset(10, 0), primary).inset(2, 0)
        ink = theme.BACKGROUND if primary else theme.TEXT
        if icon and self.paint.text_width(label, bold=True) + 0.55 * box.h + 8 < room.w:
            picture, room = room.cut_left(0.55 * box.h, 8)
            fit_sprite(self.paint, ICONS[icon], picture, ink if primary else theme.MUTED, False)
        size = max(theme.BODY, 0.4 * box.h)
        self.paint.fitted_text(label, room, size, ink, "left" if key else "centre")

    def button_width(self, button: Button) -> float:
        return self.paint.text_width(button[0], bold=True) + self.cap_width(button[1]) + 36

    def buttons(
        self, box: Box, buttons: Sequence[Button], primary: str = "", chosen: Sequence[str] = ()
    ) -> None:
        """A row that fills `box`."""
        widths = [self.button_width(button) for button in buttons]
        spare = (box.w - sum(widths) - 8 * (len(buttons) - 1)) / len(buttons)
        for button, width in zip(buttons, widths, strict=True):
            place, box = box.cut_left(width + spare, 8)
            self.button(place, button, button[0] == primary, button[0] in chosen)

    def buttons_right(self, box: Box, buttons: Sequence[Button], primary: str = "") -> Box:
        """A row at the right of `box`. Returns the room that is left."""
        if not buttons:
            return box
        row, rest = box.cut_right(sum(self.button_width(button) + 16 for button in buttons) - 8)
        self.buttons(row, buttons, primary)
        return rest

    def stepper(self, box: Box, label: str, value: str, step: Callable[[int], object]) -> None:
        """A value with an arrow on each side. The arrow keys change it while it has the focus."""

        def click() -> None:
            step(-1 if less.holds(self.controls.pointer) else 1)

        dial, name = box.inset(12, 0).cut_right(min(170, box.w * 0.52))
        (less, _), (more, _) = dial.cut_left(32), dial.cut_right(32)
        self.area(Control(label, box, click, adjust=step))
        self.paint.text(label, name, colour=theme.MUTED)
        self.paint.fitted_text(value, dial.inset(30, 0), theme.BODY, align="centre")
        for arrow, place in (("←", less), ("→", more)):
            self.key_cap(arrow, place.middle(self.cap_width(arrow), place.h))

    def pager(self, box: Box, page: int, pages: int, turn: Callable[[int], object]) -> Box:
        """Buttons to the pages on either side, at the right of `box`."""
        return self.buttons_right(box, page_buttons(page, pages, turn))

    def dialog(self, page: Box, title: str, height: float, buttons: Sequence[Button]) -> Box:
        """Shuts out every other control. The last button is the main one. Returns its inside."""
        self.controls.all.clear()
        self.paint.dim()
        box = page.middle(560, height + 150)
        self.paint.plate(box, theme.ACCENT)
        heading, rest = box.inset(theme.WIDE).cut_top(36)
        row, inside = rest.cut_bottom(theme.BUTTON_HEIGHT)
        self.paint.fitted_text(title, heading, theme.TITLE)
        self.buttons_right(row, buttons, primary=buttons[-1][0])
        return inside

    def meter(self, box: Box, share: float, colour: Colour = theme.ACCENT) -> None:
        cell_meter(self.paint, box, share, colour)

    def bubble(self, box: Box, hue: Colour, tail: Literal["left", "right", "down"]) -> Box:
        """For what the mascot says. Returns its inside."""
        self.paint.panel(box)
        self.paint.panel(box, hue, rim=2)
        corner, cells = {
            "left": (box.at(0, 0.6), [(-1, 0), (-1, 1), (-2, 1)]),
            "right": (box.at(1, 0.6), [(0, 0), (0, 1), (1, 1)]),
            "down": (box.at(0.2, 1), [(0, 0), (1, 0), (0, 1)]),
        }[tail]
        draw_cells(self.paint, corner, 6, [(x, y, hue) for x, y in cells])
        return box.inset(14, 8)

    def advice(self, box: Box, text: str, mood: str = "calm", button: Button | None = None) -> None:
        """For a screen, or a corner, with little to show: the mascot says what to do."""
        figure, rest = box.middle(min(box.w, 680), min(box.h, 190)).cut_left(
            1.2 * min(box.h, 190), 16
        )
        fit_sprite(self.paint, pip(mood, (1, 0)), figure, theme.ACCENT)
        if button:
            place, rest = rest.cut_bottom(52)
            self.button(place.cut_left(230)[0], button, primary=True, icon="play")
        size = 20 if rest.h > 110 else theme.BODY
        self.paint.paragraph(
            text, self.bubble(rest, theme.ACCENT, "left"), size, theme.TEXT, "centre"
        )

    def toast(self, page: Box, text: str) -> None:
        width = min(self.paint.text_width(text) + 44, 720)
        height = 20 + 1.4 * theme.BODY * len(self.paint.wrap(text, width - 40))
        box = Box(page.centre[0] - width / 2, page.y + theme.BUTTON_HEIGHT + 6, width, height)
        self.paint.plate(box, theme.WARM)
        self.paint.paragraph(text, box.inset(20, 0), colour=theme.TEXT, align="centre")
