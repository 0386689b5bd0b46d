"""What the rooms with a canvas share: Pip's line, test digits, and work spread over frames."""

from abc import abstractmethod
from collections.abc import Sequence

import numpy as np
import pygame

from game.rules.canvas import Canvas
from game.scenes.parts import routes
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState, Scene
from game.services import specimens
from game.services.errand import Errand
from game.ui import theme
from game.ui.bars import Bars
from game.ui.box import Box
from game.ui.mascot import Mascot
from game.ui.slider import Slider
from game.ui.theme import Colour
from game.ui.widgets import Button, Widgets
from nn.arrays import Array
from nn.digits.model import Model

HEADER_HEIGHT = 48
LINE_SIZE = 20
ROW_HEIGHT = 20
GAP = 10


class Bench(Scene):
    """A room is `refresh`ed whenever its `settings` or the ink have changed."""

    title: str
    hue: Colour
    sliders: Sequence[Slider] = ()
    way_back = "Lab", routes.Lab()

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self.model = self.user.recogniser.model
        self.specimens = specimens.unpack().result()
        self.rng = np.random.default_rng(state.rng.getrandbits(32))
        self.pad, self.mascot = Pad(state, Canvas()), Mascot(self.calm)
        self.bars, self.errand = Bars(), Errand()
        self._examples_shown = 0
        self._refreshed_for: object = None

    @abstractmethod
    def settings(self) -> object:
        """All that `refresh` depends on, apart from the ink."""

    @abstractmethod
    def refresh(self) -> None:
        """Reads the canvas again."""

    @abstractmethod
    def guidance(self) -> tuple[str, str]:
        """Pip's mood, and its line."""

    @abstractmethod
    def draw_room(self, ui: Widgets, body: Box) -> None: ...

    def work(self) -> bool:
        """One frame's share of what takes longer. Returns whether there is more to show."""
        return self.errand.update()

    def show_example(self, digit: int | None = None) -> None:
        """Puts the next test digit on the canvas. Drawing replaces it."""
        test = self.specimens.test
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
        self.pad.handle(event)
        acted = super().handle(event)
        for slider in self.sliders:
            slider.follow(self.controls)
        return acted

    def update(self, dt: float) -> bool:
        self.pad.update()
        changed = self._catch_up() or self.work()  # a frame has no time for both
        self.mascot.mood, _ = self.guidance()
        self.mascot.look_at(self.controls.pointer)
        return changed | self.bars.update(1 if self.calm else dt) | self.mascot.update(dt)

    def draw(self, ui: Widgets, page: Box) -> None:
        self._catch_up()
        bar, body = page.cut_top(HEADER_HEIGHT, GAP)
        back = (self.way_back[0], "Esc", self.to(self.way_back[1]))
        corner, bar = bar.cut_left(ui.button_width(back), 14)
        ui.button(corner.middle(corner.w, theme.BUTTON_HEIGHT), back)
        name, bar = bar.cut_left(ui.paint.text_width(self.title, theme.TITLE, True), 16)
        ui.paint.text(self.title, name, theme.TITLE, bold=True)
        figure, bubble = bar.cut_left(64, 14)
        self.mascot.mood, line = self.guidance()
        self.mascot.draw(ui.paint, figure.inset(0, -2))
        ui.paint.fitted_text(line, ui.bubble(bubble, self.hue, "left"), LINE_SIZE)
        ui.shortcut("Z", self.pad.canvas.undo)
        self.draw_room(ui, body)

    def _catch_up(self) -> bool:
        is_stale = self._refreshed_for != (self.pad.canvas.version, self.settings())
        if is_stale:
            self.refresh()
            self._refreshed_for = self.pad.canvas.version, self.settings()
        return is_stale
