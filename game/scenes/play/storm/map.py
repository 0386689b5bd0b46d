"""Storm's map: the worlds with their stars, the pace, and the way in."""

from functools import partial

from game.rules.storm.mode import StormMode
from game.rules.storm.modes import endless, storm
from game.rules.storm.worlds import WORLDS
from game.scenes.parts import routes
from game.scenes.parts.pace_picker import chosen_pace, draw_pace_picker
from game.scenes.parts.scene import AppState, Scene
from game.scenes.parts.standing import Standing, best_score, standing
from game.services.user_folder import UserFolder
from game.ui import theme
from game.ui.art.creatures import CREATURES
from game.ui.art.icons import ICONS
from game.ui.art.worlds import SCENERY
from game.ui.box import Box, around
from game.ui.cells import draw_sprite, fit_sprite
from game.ui.controls import Control
from game.ui.mascot import Mascot
from game.ui.stars import draw_stars
from game.ui.widgets import Widgets

RISES = (0.95, 0.6, 0.85, 0.4, 0.1)  # how low on the page each world lies


def worlds_cleared(user: UserFolder) -> int:
    return sum(user.storm.has_cleared(world.name) for world in WORLDS)


@standing.register
def _in_storm(mode: StormMode, user: UserFolder) -> Standing:
    stars = sum(user.storm.stars(chosen_pace(user).name, world.name) for world in WORLDS)
    reached = min(worlds_cleared(user), len(WORLDS) - 1)
    note = f"World {reached + 1} of {len(WORLDS)}  ·  {stars} of {3 * len(WORLDS)} stars"
    names = ("ladybird", "owl", "jelly", WORLDS[reached].boss.__name__.lower())
    cast = tuple((CREATURES[name][1][0], theme.HUES[CREATURES[name][0]]) for name in names)
    return best_score(mode, user)._replace(note=note, cast=cast)


class StormMapScene(Scene):
    def __init__(self, state: AppState, route: routes.Play) -> None:
        super().__init__(state)
        self.cleared = worlds_cleared(self.user)
        self.mascot = Mascot(self.calm)
        self.choose(self.cleared % len(WORLDS))
        if route.mode is endless.MODE:
            self.controls.focus = "Endless"
            self.say("Clear all five worlds to open Endless." * (self.cleared < len(WORLDS)))

    def choose(self, number: int) -> None:
        self.chosen, self.sky = number, SCENERY[WORLDS[number].name].sky
        self.mascot.hop()

    def start(self) -> None:
        self.go(routes.Play(storm.MODE, self.chosen))

    def update(self, dt: float) -> bool:
        return self.mascot.update(dt)

    def draw(self, ui: Widgets, page: Box) -> None:
        records = ("Records", "H", self.to(routes.Records(storm.MODE.name)))
        footer, body = self.header(ui, page, "Storm", extras=[records]).cut_bottom(64, 18)
        columns = body.columns(len(WORLDS), 22)
        cards = [
            c._replace(y=c.y + 72 + rise * (c.h - 290), h=218)
            for c, rise in zip(columns, RISES, strict=True)
        ]
        for number, card in enumerate(cards):
            if number:
                self._draw_path(ui, cards[number - 1], card, number <= self.cleared)
            self._draw_world(ui, card, number)
        self.mascot.draw(
            ui.paint, around((cards[self.chosen].centre[0], cards[self.chosen].y - 38), 100, 72)
        )
        play, footer = footer.cut_right(230, 18)
        ui.button(play, ("Play", "Enter", self.start), primary=True, icon="play")
        extra, paces = footer.cut_right(170, 18)
        draw_pace_picker(ui, paces.middle(paces.w, 52), self.user)
        is_open = self.cleared == len(WORLDS)
        action = (
            self.to(routes.Play(endless.MODE, 0))
            if is_open
            else partial(self.say, "Clear all five worlds to open Endless.")
        )
        ui.button(
            extra.middle(extra.w, 52), ("Endless", "E", action), icon="cloud" if is_open else "lock"
        )

    def _draw_world(self, ui: Widgets, box: Box, number: int) -> None:
        world, is_chosen = WORLDS[number], number == self.chosen
        colour, (art, _) = CREATURES[world.boss.__name__.lower()]
        is_open = number <= self.cleared
        if is_open:
            action = self.start if is_chosen else partial(self.choose, number)
            hue = theme.HUES[SCENERY[world.name].hue]
            face = ui.area(Control(world.name, box, action, str(number + 1)), hue, is_chosen).inset(
                12
            )
            ui.key_cap(str(number + 1), face._replace(h=22))
        else:
            ui.paint.plate(box)
            face, art = (
                box.inset(12),
                "".join("x" if letter.isalpha() else letter for letter in art).replace("#", "x"),
            )
        stars, rest = face.cut_bottom(32, 4)
        name, picture = rest.cut_bottom(28, 8)
        fit_sprite(
            ui.paint,
            art,
            picture.cut_bottom(picture.h - 22)[0],
            theme.HUES[colour] if is_open else theme.LIT,
            is_open,
        )
        ui.paint.fitted_text(world.name, name, 20, theme.TEXT if is_open else theme.FAINT, "centre")
        if is_open:
            draw_stars(
                ui.paint, stars, self.user.storm.stars(chosen_pace(self.user).name, world.name)
            )
        else:
            fit_sprite(ui.paint, ICONS["lock"], stars.inset(0, 3), theme.FAINT, glows=False)

    def _draw_path(self, ui: Widgets, start: Box, end: Box, is_open: bool) -> None:
        colour, x = theme.WARM if is_open else theme.LIT, (start.right + end.x) / 2
        for step in range(6):
            y = start.centre[1] + (end.centre[1] - start.centre[1]) * step / 5
            draw_sprite(ui.paint, "#", (x + 2 * (step - 2.5), y), 8, colour, glows=False)
