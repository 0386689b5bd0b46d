"""The shelf: use, rename and delete models."""

from functools import partial

import pygame

from game.scenes.parts import routes, words
from game.scenes.parts.scene import AppState, Scene
from game.services.messages import describe
from game.services.settings import SHIPPED
from game.services.shelf import LONGEST_NAME
from game.ui import theme
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.sky import sky_for
from game.ui.text_field import TextField
from game.ui.widgets import Button, Widgets
from nn.errors import InputError

PAGE = 8
COLUMNS = {
    "Name": 0.27,
    "Recipe": 0.12,
    "Weights": 0.1,
    "Date": 0.14,
    "MNIST": 0.12,
    "Own test": 0.25,
}


class ModelsScene(Scene):
    sky = sky_for(theme.HUES["violet"])

    def __init__(self, state: AppState, route: routes.Models) -> None:
        super().__init__(state)
        self.shelf, self.recogniser = self.user.shelf, self.user.recogniser
        self._refresh(self.recogniser.name)

    def _refresh(self, chosen: str) -> None:
        self.models = self.shelf.all()
        self.models.setdefault(self.recogniser.name, self.recogniser.model)
        self.chosen = chosen if chosen in self.models else self.recogniser.name
        self.page = list(self.models).index(self.chosen) // PAGE
        self.dismiss()

    def dismiss(self) -> None:
        self.new_name: TextField | None = None  # while one is being typed
        self.problem = ""
        self.deleting = False

    def handle(self, event: pygame.event.Event) -> bool:
        acted = bool(self.new_name and self.new_name.handle(event)) or super().handle(event)
        self.is_typing = self.new_name is not None
        return acted

    def use(self) -> None:
        if self.chosen in self.shelf.names():
            self.recogniser.use(self.chosen, self.models[self.chosen])

    def rename(self) -> None:
        name = self.new_name.text.strip() if self.new_name else ""
        try:
            if name != self.chosen:
                self.shelf.rename(self.chosen, name)
        except (InputError, OSError) as error:
            self.problem = describe(error)
            return
        if self.chosen == self.recogniser.name:
            self.recogniser.current = name, self.recogniser.model
        self._refresh(name)

    def delete(self) -> None:
        if self.chosen == self.recogniser.name:
            other = next(name for name in self.models if name != self.chosen)
            self.recogniser.use(other, self.models[other])
        self.shelf.delete(self.chosen)
        self._refresh(self.chosen)

    def draw(self, ui: Widgets, page: Box) -> None:
        body = self.header(
            ui, page, "Models", extras=[("Train another", "T", self.to(routes.Retrain()))]
        )
        footer, body = body.cut_bottom(theme.BUTTON_HEIGHT)
        heading, body = body.cut_top(20, theme.TIGHT)
        self._draw_cells(ui, heading, list(COLUMNS), theme.MUTED)
        names = list(self.models)[self.page * PAGE :]
        for name, row in zip(names, body.rows(PAGE, theme.TIGHT), strict=False):
            choose = partial(setattr, self, "chosen", name)
            ui.area(Control(f"model {name}", row, choose), chosen=name == self.chosen)
            model, card = self.models[name], self.models[name].card
            label = f"{name}  ✓ in use" if name == self.recogniser.name else name
            cells = [
                label,
                card.recipe,
                f"{model.weight_count:,}",
                card.date[:10],
            ]
            own_test = words.percent(card.accuracy) + f" on {card.data}" * bool(card.accuracy)
            cells += [words.percent(card.mnist_accuracy), own_test]
            self._draw_cells(ui, row, cells, theme.TEXT)
        if len(self.models) <= PAGE // 2:
            advice = "Each of these is a brain that I can wear. Pick one, or train another."
            ui.advice(body.cut_bottom(0.45 * body.h)[0], advice)
        buttons: list[Button] = []
        if self.chosen != SHIPPED and self.chosen in self.shelf.names():
            buttons.append(
                (
                    "Rename",
                    "R",
                    partial(setattr, self, "new_name", TextField(LONGEST_NAME, "Type a new name")),
                )
            )
            buttons += [("Delete", "Del", partial(setattr, self, "deleting", True))] * (
                len(self.models) > 1
            )
        buttons += [("Use", "U", self.use)] * (self.chosen != self.recogniser.name)
        footer = ui.buttons_right(footer, buttons, primary="Use")
        ui.pager(footer, self.page, -(-len(self.models) // PAGE), partial(setattr, self, "page"))
        self._draw_dialog(ui, page)

    def _draw_cells(self, ui: Widgets, row: Box, cells: list[str], colour: theme.Colour) -> None:
        row = row.inset(16, 0)
        widths = [share * row.w for share in COLUMNS.values()]
        for index, (text, width) in enumerate(zip(cells, widths, strict=True)):
            cell, row = row.cut_left(width - 8, 8)
            is_name = index == 0 and colour == theme.TEXT
            ui.paint.text(
                text,
                cell,
                theme.BODY if colour == theme.TEXT else theme.SMALL,
                colour,
                bold=is_name,
            )

    def _draw_dialog(self, ui: Widgets, page: Box) -> None:
        cancel: Button = ("Cancel", "Esc", self.dismiss)
        if self.deleting:
            inside = ui.dialog(
                page, f'Delete "{self.chosen}"?', 30, [cancel, ("Delete it", "Enter", self.delete)]
            )
            ui.paint.paragraph("This cannot be undone.", inside)
        elif self.new_name is not None:
            inside = ui.dialog(
                page, f'Rename "{self.chosen}"', 90, [cancel, ("Rename it", "Enter", self.rename)]
            )
            field, problem = inside.cut_top(44, 8)
            self.new_name.draw(ui.paint, field)
            ui.paint.paragraph(self.problem, problem, theme.SMALL, theme.WRONG)
