"""Choosing what to train: a recipe or a network of your own, and the data."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.scenes.parts import routes
from game.scenes.parts.scene import AppState, Scene
from game.ui import theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.controls import Control
from game.ui.diagram import Block, draw_network
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets
from nn.digits.shipped import MNIST, SMALL_SET
from nn.digits.training.job import NEEDED_DATA, Job, usual_data
from nn.digits.training.recipes import ACTIVATIONS, CUSTOM, OPTIMISERS, RECIPES, SCHEDULES, Recipe

LAYER_SIZES = (0, 4, 10, 16, 32, 64, 128, 256, 512)  # 0 for no such layer
HIDDEN_LAYERS = 3
RATES = (0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 1000)
KNOBS: dict[str, tuple[str, tuple[Any, ...]]] = {
    "activation": ("Activation", tuple(ACTIVATIONS)),
    "optimiser": ("Optimiser", tuple(OPTIMISERS)),
    "learning_rate": ("Learning rate", RATES),
    "schedule": ("Schedule", tuple(SCHEDULES)),
    "batch_size": ("Batch size", (1, 8, 16, 32, 64, 128, 256, 1024)),
    "epochs": ("Epochs", (1, 2, 3, 5, 10, 20, 50, 100, 300)),
    "dropout": ("Dropout", (0, 0.1, 0.2, 0.5, 0.8)),
    "augment": ("Augmentation", (False, True)),
    "share": ("Share of data", (0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1)),
}
LOOKS = {  # an icon and a hue
    "standard": ("star", "mint"),
    "quick": ("bolt", "orange"),
    "best": ("cup", "gold"),
    "two-layer": ("bars", "blue"),
    "custom": ("gear", "pink"),
}
LISTED = [recipe for recipe in RECIPES.values() if recipe.method not in NEEDED_DATA]


class RetrainScene(Scene):
    sky = sky_for(theme.HUES["violet"])

    def __init__(self, state: AppState, route: routes.Retrain) -> None:
        super().__init__(state)
        last = state.last_job
        self.recipe = last.recipe if last else LISTED[0]
        self.custom = self.recipe if self.recipe.name == CUSTOM.name else CUSTOM.adjusted(epochs=3)
        self.data: str | Path = last.data if last and isinstance(last.data, str | Path) else MNIST
        self.dropped = self.data if isinstance(self.data, Path) else None
        if route.data:
            self.drop(route.data)

    def drop(self, path: Path) -> None:
        self.data = self.dropped = path

    def choose(self, recipe: Recipe) -> None:
        if self.data == usual_data(self.recipe):
            self.data = usual_data(recipe)
        self.recipe = self.custom if recipe is CUSTOM else recipe

    def choose_dropped(self) -> None:
        if self.dropped:
            self.data = self.dropped
        else:
            self.say("Drop a CSV, IDX, .npz or drawings file, a zip or a folder on this window.")

    def turn(self, knob: str, step: int) -> None:
        value = _stepped(KNOBS[knob][1], getattr(self.custom, knob), step)
        self.recipe = self.custom = self.custom.adjusted(**{knob: value})

    def resize_layer(self, index: int, step: int) -> None:
        sizes = [*self.custom.hidden, *[0] * HIDDEN_LAYERS]
        sizes[index] = _stepped(LAYER_SIZES, sizes[index], step)
        self.recipe = self.custom = replace(self.custom, hidden=tuple(filter(None, sizes)))

    def start(self) -> None:
        job = Job(self.recipe, self.data, self.state.rng.getrandbits(31), watched=True)
        self.state.last_job = job
        self.go(routes.Training(replace(job, rival=self.user.recogniser.model)))

    def draw(self, ui: Widgets, page: Box) -> None:
        models: Button = ("Models", "L", self.to(routes.Models()))
        footer, body = self.header(ui, page, "Retrain", extras=[models]).cut_bottom(
            theme.BUTTON_HEIGHT
        )
        own = self.dropped.name[:24] if self.dropped else "Your own…"
        data: list[Button] = [
            (MNIST, "M", partial(setattr, self, "data", MNIST)),
            (SMALL_SET, "S", partial(setattr, self, "data", SMALL_SET)),
            (f"{own} ", "O", self.choose_dropped),
        ]
        recipes, side = body.cut_left(290, 16)
        rows = recipes.rows(len(LISTED), 8)
        for number, (recipe, row) in enumerate(zip(LISTED, rows, strict=True), start=1):
            self._draw_recipe(ui, row, recipe, str(number))
        if self.recipe.name == CUSTOM.name:
            knobs, side = side.cut_bottom(6 * 44)
            self._draw_knobs(ui, knobs)
            ui.paint.plate(side)
            draw_network(ui.paint, side.inset(16, 10), _blocks(self.recipe))
        else:
            self._draw_description(ui, side)
        start, footer = footer.cut_right(210, theme.WIDE)
        label, footer = footer.cut_left(100, 0)
        ui.paint.text("Learn from", label)
        ui.buttons(footer, data, chosen=[self.data if isinstance(self.data, str) else data[2][0]])
        ui.button(start, ("Start training", "Enter", self.start), primary=True)
        ui.shortcut("T", self.start)

    def _draw_knobs(self, ui: Widgets, box: Box) -> None:
        rows = iter(cell for column in box.columns(2, 8) for cell in column.rows(6, theme.TIGHT))
        for index in range(HIDDEN_LAYERS):
            size = "".join(str(size) for size in self.custom.hidden[index : index + 1])
            step = partial(self.resize_layer, index)
            ui.stepper(next(rows), f"Layer {index + 1}", size or "none", step)
        for knob, (label, _) in KNOBS.items():
            ui.stepper(next(rows), label, _shown(self.custom, knob), partial(self.turn, knob))

    def _draw_recipe(self, ui: Widgets, box: Box, recipe: Recipe, key: str) -> None:
        icon, hue = LOOKS.get(recipe.name, ("network", "violet"))
        is_chosen, colour = recipe.name == self.recipe.name, theme.HUES[hue]
        control = Control(recipe.name, box, partial(self.choose, recipe), key)
        face = ui.area(control, colour if is_chosen else None, is_chosen).inset(14, 8)
        picture, text = ui.key_cap(key, face).cut_left(44, 14)
        fit_sprite(ui.paint, ICONS[icon], picture, colour, glows=is_chosen)
        name, duration = text.middle(text.w, 46).cut_top(26, 0)
        ui.paint.text(recipe.name, name, 22, bold=True)
        ui.paint.text(recipe.duration, duration, theme.SMALL, theme.MUTED)

    def _draw_description(self, ui: Widgets, box: Box) -> None:
        advice, panel = box.cut_bottom(104)
        ui.advice(advice, self.recipe.summary, "sure")
        ui.paint.plate(panel)
        facts, diagram = panel.inset(16, 12).cut_bottom(46, 16)
        draw_network(ui.paint, diagram, _blocks(self.recipe))
        ui.paint.fill(facts._replace(y=facts.y - 8, h=1), theme.LIT)
        knobs = ("optimiser", "learning_rate", "batch_size", "epochs")
        for knob, column in zip(knobs, facts.columns(4), strict=True):
            value, name = column.cut_top(26, 0)
            ui.paint.text(_shown(self.recipe, knob), value, 20, align="centre", bold=True)
            ui.paint.text(KNOBS[knob][0], name, theme.SMALL, theme.MUTED, "centre")


def _blocks(recipe: Recipe) -> list[Block]:
    side, outputs = recipe.input_size, 10 + bool(recipe.doodles)
    return [
        Block(f"{side}×{side}", "pixels", side * side),
        *(Block(f"{n} filters", f"{size}×{size}", n) for n, size, _ in recipe.convolutions),
        *(Block(str(n), recipe.activation, n, is_flat=True) for n in recipe.hidden),
        Block(str(outputs), "answers", outputs, is_flat=True),
    ]


def _stepped(values: tuple[Any, ...], value: Any, step: int) -> Any:
    return values[(values.index(value) + step) % len(values)]


def _shown(recipe: Recipe, knob: str) -> str:
    value = getattr(recipe, knob)
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, str):
        return value
    return f"{100 * value:g}%" if knob in ("share", "dropout") else f"{value:,g}"
