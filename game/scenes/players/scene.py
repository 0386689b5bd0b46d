"""Everyone who plays here: choose, add, change or remove one."""

from functools import partial

import pygame

from game.rules.paces import NORMAL
from game.scenes.parts import routes
from game.scenes.parts.pace_picker import chosen_pace
from game.scenes.parts.player_bar import AVATARS, draw_avatar, switch_player
from game.scenes.parts.scene import AppState, Scene
from game.services.messages import describe
from game.services.players import Player
from game.ui import theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets
from nn.errors import InputError

from .editor import Editor

GRIDS = {8: (4, 2), 18: (6, 3), 30: (6, 5)}  # columns and rows, for up to so many players
PAGE = max(GRIDS)
WARNING = "Their records, stars, practice, handwriting and symbols will be gone for good."


class PlayersScene(Scene):
    sky = sky_for(theme.HUES["pink"])

    def __init__(self, state: AppState, route: routes.Players) -> None:
        super().__init__(state)
        self.dismiss()

    def dismiss(self) -> None:
        self.players, self.controls.focus = self.user.players.all(), ""
        ids = (n for n, player in enumerate(self.players) if player.id == self.user.player.id)
        self.page = next(ids, 0) // PAGE
        self.editor: Editor | None = None
        self.is_removing = self.is_typing = False

    def add(self) -> None:
        taken = [player.creature for player in self.players]
        self._edit(Editor(None, min(AVATARS, key=taken.count), NORMAL.name))

    def change(self) -> None:
        self._edit(Editor(self.user.player, self.user.player.creature, chosen_pace(self.user).name))

    def _edit(self, editor: Editor) -> None:
        self.editor, self.is_typing, self.controls.focus = editor, True, ""

    def keep(self, editor: Editor) -> None:
        players, name = self.user.players, editor.name.text
        try:
            if editor.player:
                player = players.save(Player(editor.player.id, name, editor.creature))
            else:
                player = players.add(name, editor.creature, self.user.now())
        except InputError as error:
            editor.problem = describe(error)
            return
        self.user.settings_of(player).change(pace=editor.pace)
        self._stay_as(player)  # a teacher may have more to add
        self.controls.focus = f"player {player.id}"

    def remove(self) -> None:
        self.user.recogniser.stop()
        try:
            self.user.players.remove(self.user.player)
        except (InputError, OSError) as error:
            self.say(describe(error))
            self.dismiss()
        else:
            self._stay_as(self.user.players.latest())

    def _stay_as(self, player: Player) -> None:
        switch_player(self, player)
        self.next = None
        self.dismiss()

    def handle(self, event: pygame.event.Event) -> bool:
        return bool(self.editor and self.editor.name.handle(event)) or super().handle(event)

    def draw(self, ui: Widgets, page: Box) -> None:
        is_welcomed = self.user.settings.now.welcomed
        back: Button = (
            "Menu" if is_welcomed else "Start",
            "Esc",
            self.to(routes.home(is_welcomed)),
        )
        footer, body = self.header(ui, page, "Who is playing?", back).cut_bottom(48)
        grid = next(
            (grid for most, grid in GRIDS.items() if len(self.players) <= most), GRIDS[PAGE]
        )
        for player, cell in zip(self.players[self.page * PAGE :], body.grid(*grid), strict=False):
            self._draw_player(ui, cell, player, glows=grid != GRIDS[PAGE])
        footer = ui.buttons_right(footer, self._buttons(), primary="New player")
        ui.pager(footer, self.page, -(-len(self.players) // PAGE), partial(setattr, self, "page"))
        if self.editor:
            keep = partial(self.keep, self.editor)
            self.editor.draw(ui, page, [("Cancel", "Esc", self.dismiss), ("Done", "Enter", keep)])
        elif self.is_removing:
            buttons: list[Button] = [("Yes, remove", "Y", self.remove), ("No", "Esc", self.dismiss)]
            inside = ui.dialog(page, f"Remove {self.user.player.name}?", 60, buttons)
            ui.paint.paragraph(WARNING, inside, colour=theme.TEXT)

    def _buttons(self) -> list[Button]:
        name = self.user.player.name
        name = name if len(name) < 11 else f"{name[:9]}…"
        remove: Button = (f"Remove {name}", "Del", partial(setattr, self, "is_removing", True))
        others: list[Button] = [(f"Change {name}", "C", self.change), ("New player", "N", self.add)]
        return [remove] * (len(self.players) > 1) + others

    def _draw_player(self, ui: Widgets, box: Box, player: Player, glows: bool) -> None:
        is_playing = player.id == self.user.player.id
        control = Control(f"player {player.id}", box, partial(switch_player, self, player))
        face = ui.area(control, chosen=is_playing).inset(0.06 * box.h)
        name, picture = face.cut_bottom(max(0.2 * face.h, 22), 2)
        draw_avatar(ui.paint, player.creature, picture.inset(0.12 * picture.h), glows)
        size = min(0.8 * name.h, theme.TITLE)
        ui.paint.fitted_text(player.name + " ✓" * is_playing, name, size, align="centre")
