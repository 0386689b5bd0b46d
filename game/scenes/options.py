"""The settings."""

from functools import partial

from game.scenes.parts import routes
from game.scenes.parts.scene import AppState, Scene
from game.ui import theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.widgets import Widgets

OPTIONS = (
    ("sound", "Sound", "S", "Short tones for the count-in, a right answer and a miss."),
    ("untimed", "Untimed", "U", "Take as long as you like. These runs stay out of the top ten."),
    ("left_handed", "Left-handed", "L", "Puts the canvas on the left, so your hand hides nothing."),
    ("reduced_motion", "Reduced motion", "R", "Nothing flies, glides or flashes."),
)


class OptionsScene(Scene):
    def __init__(self, state: AppState, route: routes.Options) -> None:
        super().__init__(state)

    def draw(self, ui: Widgets, page: Box) -> None:
        help_button = ("How to play", "H", self.to(routes.Welcome()))
        body = self.header(ui, page, "Settings", extras=[help_button]).middle(680, 400)
        for (name, label, key, summary), row in zip(OPTIONS, body.rows(4), strict=True):
            is_on = getattr(self.user.settings.now, name)
            ui.area(
                Control(label, row, partial(self.user.settings.change, **{name: not is_on}), key)
            )
            switch, text = ui.key_cap(key, row.inset(20), theme.PANEL).cut_right(96)
            top, bottom = text.rows(2, 0)
            ui.paint.text(label, top, bold=True)
            ui.paint.text(summary, bottom, theme.BODY, theme.MUTED)
            track, word = switch.middle(switch.w, 26).cut_left(48, 10)
            ui.paint.panel(track, theme.ACCENT if is_on else theme.LIT, 13)
            knob = theme.BACKGROUND if is_on else theme.MUTED
            ui.paint.disc(track.at(0.72 if is_on else 0.28, 0.5), 9, knob)
            ui.paint.text("On" if is_on else "Off", word)
