"""The settings, and the screens that are a level down from the menu."""

from functools import partial

from game.ui import theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import draw_cells, fit_sprite
from game.ui.controls import Control
from game.ui.sky import sky_for
from game.ui.widgets import Widgets

from .parts import routes
from .parts.pace_picker import draw_pace_picker
from .parts.scene import AppState, Scene

# The setting, its label, key, icon and hue, and what it does.
SWITCHES = (
    ("sound", "Sound", "S", "speaker", "mint", "All that you hear"),
    ("music", "Music", "T", "note", "pink", "The tunes alone"),
    ("untimed", "Untimed", "U", "clock", "gold", "No clock, and no ranking"),
    ("left_handed", "Left-handed", "L", "hand", "orange", "The canvas on the left"),
    ("reduced_motion", "Reduced motion", "R", "leaf", "lime", "Nothing flies or flashes"),
    ("full_screen", "Full screen", "F11", "screen", "blue", "Fills the display"),
)
BUTTONS: list[tuple[str, str, str, routes.Route]] = [
    ("My handwriting", "W", "pencil", routes.Handwriting()),
    ("Models", "M", "network", routes.Models()),
    ("How to play", "H", "play", routes.Welcome()),
    ("Exit", "X", "cross", routes.Quit()),
]


class OptionsScene(Scene):
    sky = sky_for(theme.HUES["blue"])

    def __init__(self, state: AppState, route: routes.Options) -> None:
        super().__init__(state)

    def draw(self, ui: Widgets, page: Box) -> None:
        body = self.header(ui, page, "Settings")
        footer, body = body.middle(body.w, min(body.h, 540)).cut_bottom(52, theme.WIDE)
        paces, body = body.cut_top(48, 14)
        name, paces = paces.cut_left(70)
        ui.paint.text("Pace", name, 22, bold=True)
        draw_pace_picker(ui, paces, self.user)
        for switch, box in zip(SWITCHES, body.grid(2, len(SWITCHES) // 2, 14), strict=True):
            self._draw_switch(ui, box, *switch)
        for (label, key, icon, route), box in zip(
            BUTTONS, footer.columns(len(BUTTONS), 14), strict=True
        ):
            ui.button(box, (label, key, self.to(route)), icon=icon)

    def _draw_switch(
        self, ui: Widgets, box: Box, name: str, label: str, key: str, icon: str, hue: str, text: str
    ) -> None:
        is_on = getattr(self.user.settings.now, name)
        colour = theme.HUES[hue] if is_on else theme.FAINT
        flip = partial(self.user.settings.change, **{name: not is_on})
        face = ui.area(Control(label, box, flip, key), colour if is_on else None).inset(20)
        picture, face = face.cut_left(54, 18)
        fit_sprite(ui.paint, ICONS[icon], picture, colour, glows=is_on)
        switch, words = face.cut_right(96, 0)
        top, bottom = words.middle(words.w, 56).rows(2, 0)
        ui.paint.text(label, top, 22, bold=True)
        ui.paint.text(text, bottom, colour=theme.MUTED)
        top, bottom = switch.middle(switch.w, 60).rows(2, 6)
        ui.key_cap(key, top)
        track, word = bottom.cut_right(56, 6)
        knob = (2, 3) if is_on else (0, 1)
        cells = [
            (x, y, colour if x in knob else theme.BACKGROUND) for x in range(4) for y in (0, 1)
        ]
        draw_cells(ui.paint, track[:2], 14, cells)
        ui.paint.text("On" if is_on else "Off", word, align="right", bold=True)
