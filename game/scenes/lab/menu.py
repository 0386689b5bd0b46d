"""The Lab's own menu: a tile for each room."""

from collections.abc import Callable
from typing import NamedTuple

from game.scenes.parts import routes, words
from game.scenes.parts.scene import AppState, Scene
from game.services import specimens
from game.ui import theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.mascot import Mascot
from game.ui.tiles import Tile, draw_tile
from game.ui.widgets import Widgets

from .room import SKY

COLUMNS = 3


class Door(NamedTuple):
    scene: Callable[[AppState, routes.Lab], Scene]
    title: str
    note: str  # on its tile
    summary: str  # what Pip says of it
    hue: str
    art: str


class LabScene(Scene):
    sky = SKY

    def __init__(self, state: AppState, rooms: dict[str, Door]) -> None:
        super().__init__(state)
        specimens.unpack()
        self.mascot, self._frames = Mascot(self.calm), 0
        self.tiles = {
            room.title: Tile(
                (room.title, str(number), self.to(routes.Lab(name))),
                room.note,
                room.summary,
                theme.HUES[room.hue],
                room.art,
            )
            for number, (name, room) in enumerate(rooms.items(), start=1)
        }
        self.controls.focus = self._subject = next(iter(self.tiles))

    def update(self, dt: float) -> bool:
        """Pip tells of the tile that is pointed at or in focus."""
        before, controls = self._subject, self.controls
        names = (controls.under_pointer(), controls.focus, before)
        self._subject = next(name for name in names if name in self.tiles)
        if self._subject != before:
            self.mascot.hop()
            self.sound("pen")
        self.mascot.look_at(controls.pointer if controls.pointer[0] >= 0 else None)
        self._frames += 1
        return self.mascot.update(dt) or self._subject != before or self._frames <= 2

    def draw(self, ui: Widgets, page: Box) -> None:
        recogniser = self.user.recogniser
        note = words.model_note(recogniser.name, recogniser.model, recogniser.is_learning)
        body = self.header(ui, page, "Lab", note=note)
        room, side = self.cut_for_hand(body, 0.67 * body.w, 24)
        room = room.middle(room.w, min(room.h, 470))
        tiles = list(self.tiles.values())
        rows = [tiles[first : first + COLUMNS] for first in range(0, len(tiles), COLUMNS)]
        for some, row in zip(rows, room.rows(len(rows), 14), strict=True):
            for tile, place in zip(some, row.columns(len(some), 14), strict=True):
                draw_tile(ui, place, tile)
        if self._frames > 1:  # the first has the tiles' art to draw
            self._draw_pip(ui, side, self.tiles[self._subject])

    def _draw_pip(self, ui: Widgets, box: Box, tile: Tile) -> None:
        floor, above = box.cut_bottom(190, 30)
        figure, bench = floor.cut_left(0.68 * floor.w, 4)
        self.mascot.draw(ui.paint, figure)
        fit_sprite(ui.paint, ICONS["flask"], bench.cut_bottom(bench.w)[0], tile.hue)
        title, text = ui.bubble(above.cut_bottom(140)[0], tile.hue, "down").cut_top(36, 0)
        ui.paint.text(f"{tile.button[0]}?", title, theme.TITLE, bold=True)
        ui.paint.paragraph(tile.summary, text, 19)
