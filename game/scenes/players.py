"""Everyone who plays here: choose, add, change or remove one."""

from dataclasses import replace
from functools import partial

import pygame

from game.services.messages import describe
from game.services.players import LONGEST_NAME, Player
from game.ui import theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.sky import sky_for
from game.ui.text_field import TextField
from game.ui.widgets import Button, Widgets
from nn.errors import InputError

from .parts import routes
from .parts.pace_picker import LOOKS
from .parts.player_bar import AVATARS, draw_avatar, switch_player
from .parts.scene import AppState, Scene

PAGE = 30


class PlayersScene(Scene):
    sky = sky_for(theme.HUES["pink"])

    def __init__(self, state: AppState, route: routes.Players) -> None:
        super().__init__(state)
        self.page = 0
        self.dismiss()

    def dismiss(self) -> None:
        self.players = self.user.players.all()
        self.editing: Player | None = None
        self.is_new = self.is_removing = self.is_typing = False
        self.problem = self.controls.focus = ""

    def edit(self, is_new: bool) -> None:
        unused = [name for name in AVATARS if name not in {p.creature for p in self.players}]
        self.editing = Player("", "", (unused or AVATARS)[0]) if is_new else self.user.player
        self.name = TextField(LONGEST_NAME, "Type a name", self.editing.name)
        self.pace = "normal" if is_new else self.user.settings.now.pace
        self.is_new, self.is_typing, self.controls.focus = is_new, True, ""

    def keep(self) -> None:
        assert self.editing
        players, wanted = self.user.players, replace(self.editing, name=self.name.text)
        try:
            player = (
                players.add(wanted.name, wanted.creature, self.user.now())
                if self.is_new
                else players.save(wanted)
            )
        except InputError as error:
            self.problem = describe(error)
            return
        self.user.settings_of(player).change(pace=self.pace)
        switch_player(self, player)
        self.next = None  # a teacher may have more to add
        self.dismiss()
        self.controls.focus = f"player {player.id}"
        self.page = self.players.index(player) // PAGE

    def remove(self) -> None:
        leaving = self.user.player
        self.user.recogniser.stop()
        try:
            self.user.players.remove(leaving)
        except (InputError, OSError) as error:
            self.say(describe(error))
        else:
            switch_player(self, self.user.players.latest())
            self.go(routes.Players())
        self.dismiss()

    def handle(self, event: pygame.event.Event) -> bool:
        return bool(self.editing and self.name.handle(event)) or super().handle(event)

    def draw(self, ui: Widgets, page: Box) -> None:
        now = self.user.player
        footer, body = self.header(ui, page, "Who is playing?").cut_bottom(48)
        shown = self.players[self.page * PAGE :][:PAGE]
        columns, rows = (
            (4, 2) if len(self.players) <= 8 else (6, 3) if len(self.players) <= 18 else (6, 5)
        )
        for player, cell in zip(shown, body.grid(columns, rows), strict=False):
            control = Control(f"player {player.id}", cell, partial(switch_player, self, player))
            face = ui.area(control, chosen=player.id == now.id).inset(0.06 * cell.h)
            name, picture = face.cut_bottom(max(0.2 * face.h, 22), 2)
            draw_avatar(ui.paint, player.creature, picture.inset(0.12 * picture.h), glows=rows < 5)
            ui.paint.fitted_text(
                player.name + " ✓" * (player.id == now.id),
                name,
                min(0.8 * name.h, theme.TITLE),
                align="centre",
            )
        short = now.name if len(now.name) < 11 else f"{now.name[:9]}…"
        buttons: list[Button] = [
            (f"Remove {short}", "Del", partial(setattr, self, "is_removing", True))
        ] * (len(self.players) > 1)
        buttons += [
            (f"Change {short}", "C", partial(self.edit, False)),
            ("New player", "N", partial(self.edit, True)),
        ]
        footer = ui.buttons_right(footer, buttons, primary="New player")
        ui.pager(footer, self.page, -(-len(self.players) // PAGE), partial(setattr, self, "page"))
        if self.editing:
            self._draw_editor(ui, page, self.editing)
        elif self.is_removing:
            buttons = [("Yes, remove", "Y", self.remove), ("No", "Esc", self.dismiss)]
            inside = ui.dialog(page, f"Remove {now.name}?", 60, buttons)
            ui.paint.paragraph(
                "Their records, stars, practice and handwriting will be gone for good.",
                inside,
                colour=theme.TEXT,
            )

    def _draw_editor(self, ui: Widgets, page: Box, player: Player) -> None:
        buttons: list[Button] = [("Cancel", "Esc", self.dismiss), ("Done", "Enter", self.keep)]
        field, rest = ui.dialog(
            page, "A new player" if self.is_new else player.name, 290, buttons
        ).cut_top(46, 4)
        problem, rest = rest.cut_top(20, 4)
        paces, avatars = rest.cut_bottom(46)
        self.name.draw(ui.paint, field)
        ui.paint.text(self.problem, problem, theme.SMALL, theme.WRONG)
        for creature, cell in zip(AVATARS, avatars.grid(6, 2, 8), strict=True):
            pick = partial(setattr, self, "editing", replace(player, creature=creature))
            draw_avatar(
                ui.paint,
                creature,
                ui.area(Control(creature, cell, pick), chosen=creature == player.creature).inset(9),
            )
        for (pace, (_, icon)), place in zip(
            LOOKS.items(), paces.columns(len(LOOKS), 8), strict=True
        ):
            ui.button(
                place,
                (pace.capitalize(), "", partial(setattr, self, "pace", pace)),
                chosen=pace == self.pace,
                icon=icon,
            )
