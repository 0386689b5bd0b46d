"""Storm's map: the worlds with their stars, the pace, and the way in."""

from functools import partial

from game.rules.storm.modes import endless, storm
from game.rules.storm.worlds import WORLDS
from game.scenes.parts import routes
from game.scenes.parts.pace_picker import chosen_pace, draw_pace_picker
from game.scenes.parts.scene import AppState, Scene
from game.scenes.parts.standing import worlds_cleared
from game.ui import easing, theme
from game.ui.art.icons import ICONS, ISLAND
from game.ui.art.worlds import SCENERY
from game.ui.box import Box, Point
from game.ui.cells import draw_sprite, fit_sprite
from game.ui.controls import Control
from game.ui.mascot import Mascot
from game.ui.stars import draw_boss, draw_stars
from game.ui.widgets import Widgets

LOCKED = "Clear all five worlds to open Endless."
TRAIL_STEPS = 18  # from one world to the next
RISES = (1, 0.25, 0.9, 0.45, 0)  # how low on the page each world lies


class StormMapScene(Scene):
    def __init__(self, state: AppState, route: routes.Play) -> None:
        super().__init__(state)
        self.cleared = worlds_cleared(self.user)
        self.mascot = Mascot(self.calm)
        self.choose(self.cleared % len(WORLDS))
        self._walked = float(self.chosen)
        if route.mode is endless.MODE:
            self.controls.focus = "Endless"
            self.say(LOCKED * (self.cleared < len(WORLDS)))

    def choose(self, number: int) -> None:
        self.chosen, self.sky = number, SCENERY[WORLDS[number].name].sky
        self.mascot.hop()

    def start(self) -> None:
        self.go(routes.Play(storm.MODE, self.chosen))

    def update(self, dt: float) -> bool:
        before = self._walked
        self._walked = self.chosen if self.calm else easing.glide(before, self.chosen, dt, 0.12)
        return self.mascot.update(dt) or self._walked != before

    def draw(self, ui: Widgets, page: Box) -> None:
        is_open = self.cleared == len(WORLDS)
        action = self.to(routes.Play(endless.MODE, 0)) if is_open else partial(self.say, LOCKED)
        extras = [
            ("Endless", "E", action),
            ("Records", "H", self.to(routes.Records(storm.MODE.name))),
        ]
        footer, body = self.header(ui, page, "Storm", extras=extras).cut_bottom(64, 10)
        columns = body.columns(len(WORLDS), 6)
        stops = [
            (c.centre[0], c.y + 130 + rise * (c.h - 240))
            for c, rise in zip(columns, RISES, strict=True)
        ]
        for step in range(TRAIL_STEPS * (len(WORLDS) - 1)):
            colour = theme.WARM if step < TRAIL_STEPS * self.cleared else theme.FAINT
            draw_sprite(ui.paint, "#", _along(stops, step / TRAIL_STEPS), 9, colour, glows=False)
        for number, (stop, column) in enumerate(zip(stops, columns, strict=True)):
            self._draw_world(ui, stop, column.w, number)
        x, y = _along(stops, self._walked)
        self.mascot.draw(ui.paint, Box(x - 96, y - 52, 76, 60))
        play, paces = footer.cut_right(250, 60)
        ui.button(play, ("Play", "Enter", self.start), primary=True, icon="play")
        draw_pace_picker(ui, paces.cut_left(520)[0].middle(520, 52), self.user)

    def _draw_world(self, ui: Widgets, stop: Point, width: float, number: int) -> None:
        """An island in the world's own colours, with its boss standing on it."""
        world, (x, y) = WORLDS[number], stop
        is_open, is_chosen = number <= self.cleared, number == self.chosen
        hue = theme.HUES[SCENERY[world.name].hue] if is_open else theme.LIT
        draw_sprite(ui.paint, ISLAND, (x, y + 24), 8.4, theme.mix(hue, theme.RAISED, 0.35), is_open)
        draw_boss(
            ui.paint,
            world.boss.__name__.lower(),
            Box(x - 62 + 22 * is_chosen, y - 112, 132, 110),
            is_open,
        )
        sign = Box(x - width / 2 + 8, y + 44, width - 16, 64)
        if is_open:
            action = self.start if is_chosen else partial(self.choose, number)
            self.controls.add(
                Control(f"island {number}", Box(sign.x, y - 110, sign.w, 150), action)
            )
            face = ui.area(
                Control(world.name, sign, action, str(number + 1)), hue, is_chosen
            ).inset(8, 4)
        else:
            ui.paint.plate(face := sign)
        name, stars = face.cut_top(28, 0)
        ui.paint.fitted_text(world.name, name, 19, theme.TEXT if is_open else theme.MUTED, "centre")
        if is_open:
            stars = ui.key_cap(str(number + 1), stars)
            draw_stars(
                ui.paint, stars, self.user.storm.stars(chosen_pace(self.user).name, world.name)
            )
        else:
            fit_sprite(ui.paint, ICONS["lock"], stars.inset(0, 6), theme.FAINT, glows=False)


def _along(stops: list[Point], distance: float) -> Point:
    """On a trail that winds through them. `distance` is in stops."""
    index = min(int(distance), len(stops) - 2)
    share, (x, y), (to_x, to_y) = distance - index, stops[index], stops[index + 1]
    return x + (to_x - x) * share, y + (to_y - y) * share * share * (3 - 2 * share)
