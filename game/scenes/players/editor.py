"""A player's name, creature and pace, while they are being chosen."""

from functools import partial

from game.scenes.parts.pace_picker import draw_paces
from game.scenes.parts.player_bar import AVATARS, draw_avatar
from game.services.players import LONGEST_NAME, Player
from game.ui import theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.text_field import TextField
from game.ui.widgets import Button, Widgets


class Editor:
    def __init__(self, player: Player | None, creature: str, pace: str) -> None:
        """`player` is None for a new one."""
        self.player, self.creature, self.pace = player, creature, pace
        self.name = TextField(LONGEST_NAME, "Type a name", player.name if player else "")
        self.problem = ""

    def draw(self, ui: Widgets, page: Box, buttons: list[Button]) -> None:
        title = self.player.name if self.player else "A new player"
        field, rest = ui.dialog(page, title, 290, buttons).cut_top(46, 4)
        problem, rest = rest.cut_top(20, 4)
        paces, avatars = rest.cut_bottom(46)
        self.name.draw(ui.paint, field)
        ui.paint.text(self.problem, problem, theme.SMALL, theme.WRONG)
        for creature, cell in zip(AVATARS, avatars.grid(6, 2, 8), strict=True):
            pick = Control(creature, cell, partial(setattr, self, "creature", creature))
            draw_avatar(ui.paint, creature, ui.area(pick, None, creature == self.creature).inset(9))
        draw_paces(ui, paces, self.pace, partial(setattr, self, "pace"), has_keys=False)
