"""The shelf: use, rename and delete models."""

import math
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
from nn.digits.dataset import PIXELS
from nn.digits.model import Model
from nn.digits.shipped import MNIST
from nn.errors import InputError

PAGE = 8
COLUMNS = {
    "Name": 0.23,
    "Recipe": 0.11,
    "Reads": 0.12,
    "Weights": 0.11,
    "Date": 0.13,
    "MNIST": 0.11,
    "Another test": 0.19,
}


class ModelsScene(Scene):
    """Only the models on the page in view are read, one in each frame."""

    sky = sky_for(theme.HUES["violet"])

    def __init__(self, state: AppState, route: routes.Models) -> None:
        super().__init__(state)
        self.shelf, self.recogniser = self.user.shelf, self.user.recogniser
        self._refresh(self.recogniser.name)

    def _refresh(self, chosen: str) -> None:
        self.shelved = sorted(self.shelf.names(), key=self._age)
        self.names = list(dict.fromkeys([*self.shelved, self.recogniser.name]))
        self.facts = {self.recogniser.name: _facts(self.recogniser.model)}
        self.chosen = chosen if chosen in self.names else self.recogniser.name
        self.page = self.names.index(self.chosen) // PAGE
        self.dismiss()

    def _age(self, name: str) -> float:
        """The shipped one comes first, then any that could not be saved, and then the newest."""
        try:
            return -math.inf if name == SHIPPED else -self.shelf.path(name).stat().st_mtime
        except OSError:
            return -math.inf

    def dismiss(self) -> None:
        self.new_name: TextField | None = None  # while one is being typed
        self.problem = ""
        self.deleting = False

    def handle(self, event: pygame.event.Event) -> bool:
        acted = bool(self.new_name and self.new_name.handle(event)) or super().handle(event)
        self.is_typing = self.new_name is not None
        return acted

    def update(self, dt: float) -> bool:
        for name in self.names[self.page * PAGE :][:PAGE]:
            if name not in self.facts:
                model = self.shelf.get(name)
                self.facts[name] = _facts(model) if model else ["", "unusable"]
                return True
        return False

    def use(self, name: str) -> bool:
        if model := self.shelf.get(name):
            self.recogniser.use(name, model)
        else:
            self.say(f'"{name}" cannot be read.')
        return model is not None

    def ask_name(self) -> None:
        self.new_name = TextField(LONGEST_NAME, "Type a new name")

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
        """The one in use goes only if another can take its place."""
        others = (name for name in self.shelved if name != self.chosen)
        if self.chosen != self.recogniser.name or any(map(self.use, others)):
            self.shelf.delete(self.chosen)
        page = self.page
        self._refresh(self.chosen)
        self.page = min(page, (len(self.names) - 1) // PAGE)

    def draw(self, ui: Widgets, page: Box) -> None:
        train: Button = ("Train another", "T", self.to(routes.Retrain()))
        footer, body = self.header(ui, page, "Models", extras=[train]).cut_bottom(
            theme.BUTTON_HEIGHT
        )
        heading, body = body.cut_top(20, theme.TIGHT)
        for title, cell in zip(COLUMNS, _cells(heading), strict=True):
            ui.paint.text(title, cell, theme.SMALL, theme.MUTED)
        names = self.names[self.page * PAGE :]
        for name, row in zip(names, body.rows(PAGE, theme.TIGHT), strict=False):
            self._draw_row(ui, row, name)
        if len(self.names) <= PAGE // 2:
            advice = "Each of these is a brain that I can wear. Pick one, or train another."
            ui.advice(body.cut_bottom(0.45 * body.h)[0], advice)
        footer = ui.buttons_right(footer, self._tools(), primary="Use")
        ui.pager(footer, self.page, -(-len(self.names) // PAGE), partial(setattr, self, "page"))
        self._draw_dialog(ui, page)

    def _tools(self) -> list[Button]:
        tools: list[Button] = []
        if self.chosen != SHIPPED and self.chosen in self.shelved:
            tools.append(("Rename", "R", self.ask_name))
            tools.append(("Delete", "Del", partial(setattr, self, "deleting", True)))
        if self.chosen != self.recogniser.name:
            tools.append(("Use", "U", partial(self.use, self.chosen)))
        return tools

    def _draw_row(self, ui: Widgets, row: Box, name: str) -> None:
        choose = partial(setattr, self, "chosen", name)
        ui.area(Control(f"model {name}", row, choose), chosen=name == self.chosen)
        label, *cells = _cells(row)
        if name == self.recogniser.name:
            label, note = label.middle(label.w, 38).cut_top(22, 0)
            ui.paint.text("✓ in use", note, theme.SMALL, theme.ACCENT)
        ui.paint.text(name, label, bold=True)
        for text, cell in zip(self.facts.get(name, ()), cells, strict=False):
            ui.paint.text(text, cell, 16)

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


def _facts(model: Model) -> list[str]:
    """For each column after the name."""
    card = model.card
    reads = "digits" if model.knows_digits else f"{len(model.classes)} symbols"
    has_own_test = card.accuracy is not None and card.data != MNIST
    return [
        card.recipe,
        "pixels" if model.input == PIXELS else reads,
        f"{model.weight_count:,}",
        card.date[:10],
        words.percent(card.mnist_accuracy),
        f"{words.percent(card.accuracy)}, {card.data}" * has_own_test,
    ]


def _cells(row: Box) -> list[Box]:
    row, cells = row.inset(16, 0), []
    for width in [share * row.w for share in COLUMNS.values()]:
        cell, row = row.cut_left(width - 8, 8)
        cells.append(cell)
    return cells
