"""What the rooms that work on a network of digits share: test digits, sliders and a verdict."""

from collections.abc import Sequence

import numpy as np
import pygame

from game.scenes.parts.scene import AppState
from game.services import specimens
from game.ui import theme
from game.ui.box import Box
from game.ui.slider import Slider
from game.ui.widgets import Button, Widgets
from nn.arrays import Array
from nn.digits.model import Model

from .room import LINE_SIZE, Room

ROW_HEIGHT = 20


class Bench(Room):
    sliders: Sequence[Slider] = ()

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self.model, self.test = self.user.recogniser.model, specimens.unpack().test.result()
        self.rng = np.random.default_rng(state.rng.getrandbits(32))
        self._examples_shown = 0

    def show_example(self, digit: int | None = None) -> None:
        """Puts the next test digit on the canvas. Drawing replaces it."""
        test = self.test
        images = test.images if digit is None else test.images[test.labels == digit]
        self.pad.canvas.clear(images[self._examples_shown % len(images)])
        self._examples_shown += 1

    def ink_tools(self) -> list[Button]:
        return [("Example", "E", self.show_example), ("Clear", "C", self.pad.canvas.clear)]

    def show_bars(self, model: Model, outputs: Array | None) -> None:
        """`outputs` are of one image."""
        shares = None if outputs is None else np.nan_to_num(model.probabilities(outputs))
        self.bars.aim(model.classes, None if shares is None else shares[: len(model.classes), 0])

    def verdict(self) -> tuple[str, str]:
        """What the bars say, to be set large, and a line to go with it."""
        shares = self.bars.target
        if self.pad.canvas.blank:
            return "", "no ink"
        if shares.max() < 1 - shares.sum():
            return "?", "none of these"
        return self.bars.classes[int(shares.argmax())], f"{shares.max():.0%} sure"

    def draw_verdict(self, ui: Widgets, box: Box) -> None:
        head, bars = box.cut_top(44, 2)
        answer, note = self.verdict()
        name, rest = head.cut_left(min(ui.paint.text_width(answer, 44, True) + 4, head.w / 2), 8)
        ui.paint.fitted_text(answer, name, 44)
        ui.paint.fitted_text(note, rest, LINE_SIZE, theme.MUTED)
        if max(map(len, self.bars.classes)) <= 1:
            self.bars.draw_upright(ui, bars, self.hue)
            return
        order = np.argsort(-self.bars.target, kind="stable")  # long names need a row each
        for index, row in zip(order, bars.rows(max(int(bars.h / ROW_HEIGHT), 1), 0), strict=False):
            name, track = row.cut_left(0.45 * row.w, 4)
            ui.paint.text(self.bars.classes[index], name, theme.SMALL)
            ui.meter(track.middle(track.w, 9), self.bars.shown[index] - 0.01, self.hue)

    def handle(self, event: pygame.event.Event) -> bool:
        acted = super().handle(event)
        for slider in self.sliders:
            slider.follow(self.controls)
        return acted
