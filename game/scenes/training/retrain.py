"""Choosing what to train: a recipe or a network of your own, and the data."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.scenes.parts import routes
from game.scenes.parts.scene import AppState, Scene
from game.ui import theme
from game.ui.box import Box
from game.ui.charts import titled
from game.ui.sky import sky_for
from game.ui.widgets import Button, Widgets
from nn.digits.shipped import MNIST, SMALL_SET
from nn.digits.training.job import Job, usual_data
from nn.digits.training.recipes import ACTIVATIONS, CUSTOM, OPTIMISERS, RECIPES, Recipe

LAYER_SIZES = (0, 4, 10, 16, 32, 64, 128, 256, 512)  # 0 for no such layer
HIDDEN_LAYERS = 3
RATES = (0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 1000)
KNOBS: dict[str, tuple[str, tuple[Any, ...]]] = {
    "activation": ("Activation", tuple(ACTIVATIONS)),
    "optimiser": ("Optimiser", tuple(OPTIMISERS)),
    "learning_rate": ("Learning rate", RATES),
    "batch_size": ("Batch size", (1, 8, 16, 32, 64, 128, 256, 1024)),
    "epochs": ("Epochs", (1, 2, 3, 5, 10, 20, 50, 100, 300)),
    "augment": ("Augmentation", (False, True)),
    "share": ("Share of the data", (0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1)),
}
LISTED = [recipe for recipe in RECIPES.values() if recipe.method != "personal"]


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
        footer, body = self.header(ui, page, "Retrain").cut_bottom(theme.BUTTON_HEIGHT)
        own = self.dropped.name[:24] if self.dropped else "Your own…"
        data: list[Button] = [
            (MNIST, "M", partial(setattr, self, "data", MNIST)),
            (SMALL_SET, "S", partial(setattr, self, "data", SMALL_SET)),
            (f"{own} ", "O", self.choose_dropped),
        ]
        recipes, side = body.columns(2)
        for number, (recipe, row) in enumerate(
            zip(LISTED, recipes.rows(len(LISTED), 8), strict=True), 1
        ):
            button = (recipe.name, str(number), partial(self.choose, recipe))
            ui.card(row, button, recipe.summary, recipe.duration, recipe.name == self.recipe.name)
        if self.recipe.name == CUSTOM.name:
            self._draw_knobs(ui, side)
        else:
            self._draw_description(ui, titled(ui.paint, side, f"What {self.recipe.name} does"))
        start, footer = footer.cut_right(190, theme.WIDE)
        label, footer = footer.cut_left(90, 0)
        ui.paint.text("Learn from", label, colour=theme.MUTED)
        ui.buttons(footer, data, chosen=[self.data if isinstance(self.data, str) else data[2][0]])
        ui.button(start, ("Start training", "Enter", self.start), primary=True)
        ui.shortcut("T", self.start)

    def _draw_knobs(self, ui: Widgets, box: Box) -> None:
        rows = iter(box.rows(HIDDEN_LAYERS + len(KNOBS), theme.TIGHT))
        for index in range(HIDDEN_LAYERS):
            size = "".join(f"{size} neurons" for size in self.custom.hidden[index : index + 1])
            step = partial(self.resize_layer, index)
            ui.stepper(next(rows), f"Hidden layer {index + 1}", size or "none", step)
        for knob, (label, _) in KNOBS.items():
            ui.stepper(next(rows), label, _shown(self.custom, knob), partial(self.turn, knob))

    def _draw_description(self, ui: Widgets, box: Box) -> None:
        recipe = self.recipe
        layers = [f"{n} filters of {size}×{size}" for n, size, _ in recipe.convolutions]
        layers += [f"{n} {recipe.activation} neurons" for n in recipe.hidden]
        outputs = '10 digits and "not a digit"' if recipe.doodles else "10 digits"
        layers = [f"{recipe.input_size}×{recipe.input_size} pixels", *layers, outputs]
        facts, diagram = box.cut_bottom(4 * 24)
        diagram = diagram.middle(280, min(diagram.h, 56 * len(layers)))
        ui.paint.fill(diagram.middle(2, diagram.h), theme.LIT)
        for layer, row in zip(layers, diagram.rows(len(layers), 10), strict=True):
            ui.paint.panel(row, theme.RAISED)
            ui.paint.text(layer, row, align="centre")
        knobs = ("optimiser", "learning_rate", "batch_size", "epochs")
        for knob, row in zip(knobs, facts.rows(4, 0), strict=True):
            ui.paint.text(KNOBS[knob][0], row, colour=theme.MUTED)
            ui.paint.text(_shown(recipe, knob), row, align="right")


def _stepped(values: tuple[Any, ...], value: Any, step: int) -> Any:
    return values[(values.index(value) + step) % len(values)]


def _shown(recipe: Recipe, knob: str) -> str:
    value = getattr(recipe, knob)
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, str):
        return value
    return f"{100 * value:g}%" if knob == "share" else f"{value:,g}"
