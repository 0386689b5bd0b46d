"""The title screen."""

from game.rules.modes import Mode, all_modes
from game.services.errand import Errand
from game.services.history import History
from game.ui import theme
from game.ui.art import icons
from game.ui.box import Box
from game.ui.mascot import Mascot
from game.ui.tiles import Tile, draw_tile
from game.ui.widgets import Widgets

from .parts import routes
from .parts.logo import draw_logo
from .parts.pace_picker import chosen_pace
from .parts.player_bar import PlayerBar
from .parts.scene import AppState, Scene
from .parts.standing import standing

COLUMNS = 3
BUTTONS: dict[str, tuple[str, str, routes.Route]] = {  # each with its key and icon
    "Retrain": ("R", "network", routes.Retrain()),
    "Lab": ("B", "flask", routes.Lab()),
    "Records": ("H", "bars", routes.Records()),
    "Settings": ("S", "gear", routes.Options()),
}
# Their buttons are in Settings.
SHORTCUTS: dict[str, routes.Route] = {
    "L": routes.Handwriting(),
    "M": routes.Models(),
    "X": routes.Quit(),
}


class MenuScene(Scene):
    def __init__(self, state: AppState, route: routes.Menu) -> None:
        super().__init__(state)
        self.mascot, self.bar = Mascot(self.calm), PlayerBar(self)
        self.user.storm.read()  # another copy of the game may have moved on
        self.user.practice.read()
        self._modes = sorted(all_modes().values(), key=lambda mode: not mode.featured)
        self._make_tiles(self.user.scores.last_read)
        self._errand = Errand()
        self._errand.start(self.user.scores.read(), self._catch_up)
        self._subject, self.controls.focus = 0, self.tiles[0].button[0]
        self.mascot.hop()

    def _catch_up(self, history: History) -> None:
        if history is not self._history:
            self._make_tiles(history)

    def _make_tiles(self, history: History | None) -> None:
        self._history = history
        self.tiles = [self._tile(mode, history) for mode in self._modes if mode.has_tile]
        button = ("Free draw", "F", self.to(routes.FreeDraw()))
        summary, hue = "Draw anything, and see inside my head.", theme.HUES["lime"]
        self.tiles.append(Tile(button, "Watch me think", summary, hue, icons.ICONS["eye"]))

    def _tile(self, mode: Mode, history: History | None) -> Tile:
        button = (mode.name.capitalize(), mode.key, self.to(routes.Play(mode)))
        note, medal, cast = standing(mode, self.user, history)
        summary = mode.describe(chosen_pace(self.user), self.user.settings.now.untimed)
        hue, art = theme.HUES[mode.hue], icons.ICONS[mode.icon]
        return Tile(button, note, summary, hue, art, medal, cast)

    def update(self, dt: float) -> bool:
        """The mascot looks at, and tells of, the tile that is pointed at or in focus."""
        pointed, labels = self.controls.under_pointer(), [tile.button[0] for tile in self.tiles]
        found = (labels.index(name) for name in (pointed, self.controls.focus) if name in labels)
        subject = next(found, self._subject)
        is_new, self._subject = subject != self._subject, subject
        if is_new:
            self.mascot.hop()
            self.sound("pen")
        self.mascot.mood = "sure" if pointed else "calm"
        self.mascot.look_at(self.controls.pointer if self.controls.pointer[0] >= 0 else None)
        is_drawn = bool(self.controls.all)  # its first frame has enough to do
        return self.mascot.update(dt) | is_new | (is_drawn and self._errand.update())

    def draw(self, ui: Widgets, page: Box) -> None:
        choices, side = self.cut_for_hand(page.inset(4, 0), 0.63 * page.w, 32)
        logo, side = side.cut_top(0.46 * side.w, 0)
        draw_logo(ui.paint, logo.rows(2, 6))
        self._draw_mascot(ui, side)
        top, choices = choices.cut_top(40, 10)
        self.bar.draw(ui, top)
        row, tiles = choices.cut_bottom(48, 14)
        for tile, place in zip(self.tiles, self._places(tiles), strict=True):
            draw_tile(ui, place, tile)
        for label, place in zip(BUTTONS, row.columns(len(BUTTONS), 14), strict=True):
            key, icon, route = BUTTONS[label]
            ui.button(place, (label, key, self.to(route)), icon=icon * (place.w > 160))
        for key, route in SHORTCUTS.items():
            ui.shortcut(key, self.to(route))

    def _draw_mascot(self, ui: Widgets, box: Box) -> None:
        tile = self.tiles[self._subject]
        figure, rest = box.cut_bottom(190, 30)
        self.mascot.draw(ui.paint, figure._replace(w=0.75 * figure.w))
        title, text = ui.bubble(rest.cut_bottom(100)[0], tile.hue, "down").cut_top(32, 0)
        words = f"{tile.button[0]}?", tile.summary
        if self.user.recogniser.is_learning:
            words = "I'm studying…", "Your handwriting takes me a moment."
        ui.paint.text(words[0], title, 22, bold=True)
        ui.paint.paragraph(words[1], text)

    def _places(self, box: Box) -> list[Box]:
        """The featured mode's is large."""
        places = []
        if self._modes[0].featured:
            large, box = box.cut_top(0.34 * box.h, 14)
            places.append(large)
        for row in box.rows(-(-(len(self.tiles) - len(places)) // COLUMNS), 14):
            places += row.columns(min(len(self.tiles) - len(places), COLUMNS), 14)
        return places
