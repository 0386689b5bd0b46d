"""The title screen."""

from game.rules.modes import Mode, all_modes
from game.ui import theme
from game.ui.art import icons
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.mascot import Mascot
from game.ui.tiles import Tile, draw_tile
from game.ui.widgets import Widgets

from .parts import routes
from .parts.pace_picker import chosen_pace
from .parts.player_bar import draw_player_bar
from .parts.scene import AppState, Scene
from .parts.standing import standing

COLUMNS = 3
BUTTONS: list[tuple[str, str, str, routes.Route]] = [
    ("Retrain", "R", "network", routes.Retrain()),
    ("Lab", "B", "flask", routes.Lab()),
    ("Records", "H", "bars", routes.Records()),
    ("Settings", "S", "gear", routes.Options()),
]
# Their buttons are in Settings.
SHORTCUTS: dict[str, routes.Route] = {
    "L": routes.Handwriting(),
    "M": routes.Models(),
    "X": routes.Quit(),
}


class MenuScene(Scene):
    def __init__(self, state: AppState, route: routes.Menu) -> None:
        super().__init__(state)
        self.mascot, self.players = Mascot(self.calm), self.user.players.all()
        modes = sorted(all_modes().values(), key=lambda mode: not mode.featured)
        self.tiles = [self._tile(mode) for mode in modes if mode.has_tile]
        self.has_feature = modes[0].featured
        free = ("Free draw", "F", self.to(routes.FreeDraw()))
        self.tiles.append(
            Tile(
                free,
                "Watch me think",
                "Draw anything, and see inside my head.",
                theme.HUES["lime"],
                icons.ICONS["eye"],
            )
        )
        self.controls.focus = self.tiles[0].button[0]
        self._subject = self.tiles[0]
        self.mascot.hop()

    def _tile(self, mode: Mode) -> Tile:
        button = (mode.name.capitalize(), mode.key, self.to(routes.Play(mode)))
        note, medal, cast = standing(mode, self.user)
        summary = mode.describe(chosen_pace(self.user), self.user.settings.now.untimed)
        return Tile(
            button, note, summary, theme.HUES[mode.hue], icons.ICONS[mode.icon], medal, cast
        )

    def update(self, dt: float) -> bool:
        """The mascot looks at, and tells of, the tile that is pointed at or in focus."""
        names = (self.controls.under_pointer(), self.controls.focus)
        subject = next(
            (t for name in names for t in self.tiles if t.button[0] == name), self._subject
        )
        is_new, self._subject = subject is not self._subject, subject
        if is_new:
            self.mascot.hop()
            self.sound("pen")
        self.mascot.mood = "sure" if names[0] else "calm"
        self.mascot.look_at(self.controls.pointer if self.controls.pointer[0] >= 0 else None)
        return self.mascot.update(dt) or is_new

    def draw(self, ui: Widgets, page: Box) -> None:
        right, left = self.cut_for_hand(page.inset(4, 0), 0.63 * page.w, 32)
        logo, left = left.cut_top(0.46 * left.w, 0)
        for art, hue, row in zip(
            (icons.DIGIT, icons.DASH), (theme.TEXT, theme.ACCENT), logo.rows(2, 6), strict=True
        ):
            fit_sprite(ui.paint, art, row, hue)
        figure, left = left.cut_bottom(190, 30)
        self.mascot.draw(ui.paint, figure._replace(w=0.75 * figure.w))
        title, text = ui.bubble(left.cut_bottom(100)[0], self._subject.hue, "down").cut_top(32, 0)
        is_learning = self.user.recogniser.is_learning
        ui.paint.text(
            "I'm studying…" if is_learning else f"{self._subject.button[0]}?", title, 22, bold=True
        )
        ui.paint.paragraph(
            "Your handwriting takes me a moment." if is_learning else self._subject.summary, text
        )

        top, right = right.cut_top(40, 10)
        draw_player_bar(ui, top, self, self.players)
        row, tiles = right.cut_bottom(48, 14)
        small = self.tiles[self.has_feature :]
        places = []
        if self.has_feature:
            large, tiles = tiles.cut_top(0.34 * tiles.h, 14)
            places.append(large)
        rows = [small[first : first + COLUMNS] for first in range(0, len(small), COLUMNS)]
        for some, box in zip(rows, tiles.rows(len(rows), 14), strict=True):
            places += box.columns(len(some), 14)
        for tile, place in zip(self.tiles, places, strict=True):
            draw_tile(ui, place, tile)
        for (label, key, icon, route), place in zip(
            BUTTONS, row.columns(len(BUTTONS), 14), strict=True
        ):
            ui.button(place, (label, key, self.to(route)), icon=icon * (place.w > 160))
        for key, route in SHORTCUTS.items():
            ui.shortcut(key, self.to(route))
