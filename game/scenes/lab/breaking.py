"""Break it: the ink's way to the network, with something to spoil at every stage."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from game.rules.guessing import named
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState
from game.ui import pictures, slider, theme
from game.ui.box import Box
from game.ui.charts import titled
from game.ui.pictures import shade, unit
from game.ui.slider import Slider
from game.ui.widgets import Widgets
from nn.arrays import Array
from nn.digits.inside.damage import Damage, damaged_answers
from nn.digits.inside.fooling import Attempt, fool

from .bench import Bench
from .room import GAP
from .score import Score

TEST_DIGITS = 200  # each is normalised again whenever a slider moves
NOISE_SEED = 0  # the speckles stay put while the other sliders move
SHIFTS = tuple(range(-10, 11))
TURNS = tuple(range(-180, 181, 15))
NOISES = tuple(step / 20 for step in range(21))


class BreakItScene(Bench):
    title, hue = "Break it", theme.HUES["pink"]

    def __init__(self, state: AppState, route: routes.Lab) -> None:
        super().__init__(state)
        self.sliders = (
            Slider("Across", SHIFTS, 0, ("←", "→"), "{:g} px"),
            Slider("Down", SHIFTS, 0, ("↑", "↓"), "{:g} px"),
            Slider("Turn", TURNS, 0, ("Q", "W"), "{:g}°"),
            Slider("Noise", NOISES, 0, ("A", "S"), "{:.0%}"),
        )
        self.normalises = True
        classes = self.model.classes
        self.target = classes.index("8") if "8" in classes else 0
        self.attempt: Attempt | None = None
        self._search: Iterator[Attempt] | None = None
        self._test = self.test[:TEST_DIGITS]
        self.score = Score(self.model, self._test)
        self._tested: Damage | None = None
        self.show_example(3)

    @property
    def damage(self) -> Damage:
        across, down, turn, noise = (each.value for each in self.sliders)
        return Damage(across, down, turn, noise, self.normalises)

    def settings(self) -> object:
        return self.damage

    def refresh(self) -> None:
        canvas, damage = self.pad.canvas, self.damage
        ink = np.rint(255 * canvas.cells[None]).astype(np.uint8)
        self.moved = damage.move(ink)[0]
        self.prepared = damage.apply(ink, np.random.default_rng(NOISE_SEED), canvas.strokes)[0]
        self._search = None
        self._show(None)

    def switch_normaliser(self) -> None:
        self.normalises = not self.normalises

    def aim_at(self, target: int) -> None:
        self.target, self._search = target % len(self.model.classes), None
        self._show(None)

    def start_fooling(self) -> None:
        """Or, if there is a change already, takes it away."""
        is_fresh = self.attempt is None and not self.pad.canvas.blank
        self._search = fool(self.model, self.prepared, self.target) if is_fresh else None
        self._show(None)

    def mend(self) -> None:
        for each in self.sliders:
            each.reset()
        self.normalises = True
        self.aim_at(self.target)

    def update(self, dt: float) -> bool:
        wanted = Damage() if self.score.first is None else self.damage
        if wanted != self._tested:
            self._tested, rng = wanted, np.random.default_rng(NOISE_SEED)
            work = damaged_answers(self.model, self._test.images, wanted, rng)
            self.errand.start(work, self.score.mark)
        return super().update(dt)

    def work(self, is_idle: bool) -> bool:
        if not self._search:
            return super().work(is_idle)
        attempt = next(self._search)
        if attempt.is_last:
            self._search = None
            self.sound("zap" if attempt.has_fooled else "miss")
            self.mascot.hop()
        if attempt.is_last or not self.calm:
            self._show(attempt)
        return self.attempt is attempt

    def guidance(self) -> tuple[str, str]:
        damage, target = self.damage, named(self.model.classes[self.target])
        if self.pad.canvas.blank:
            return "calm", "Draw something, or press E for an example."
        if self._search:
            return "pressing", f"The gradient is nudging every pixel towards {target}…"
        if self.attempt and not self.attempt.has_fooled:
            return "cheering", f"No faint change makes me sure that it's {target}."
        if self.attempt and not self.attempt.largest_change:
            return "sure", f"That's {target} to me already. Aim at something else!"
        if self.attempt:
            return "puzzled", f"Now I'm sure that it's {target}. Do you see one?"
        if self.score.has_fallen and damage != Damage():
            return "worried", "That throws me! See how my test score has fallen."
        if not damage.normalise:
            return "worried", "Now size and place matter. Shift it, or draw it tiny."
        if damage.across or damage.down:
            return "sure", "My normaliser puts it back. Switch that off with N!"
        return "calm", "Move the sliders, or let the gradient fool me with F."

    def draw_room(self, ui: Widgets, body: Box) -> None:
        side, stages = self.cut_for_hand(body, 0.25 * body.w, GAP)
        draws = (self._draw_moving, self._draw_preparing, self._draw_fooling)
        titles = ("1  Shift and turn", "2  Normalise, add noise", "3  Add a faint change")
        images = (self.moved, self.prepared, self.attempt.image if self.attempt else self.prepared)
        for draw, title, image, column in zip(
            draws, titles, images, stages.columns(3, GAP), strict=True
        ):
            room = titled(ui.paint, column, title).inset(-4, 0)
            picture, controls = room.cut_top(room.w, GAP)
            _draw_image(ui, picture, image)
            draw(ui, controls)
        canvas, side = side.cut_top(side.w, GAP)
        self.pad.draw(ui, canvas, "Draw here")
        tools, side = side.cut_top(theme.BUTTON_HEIGHT, GAP)
        ui.buttons(tools, self.ink_tools())
        ui.paint.plate(side)
        self.draw_verdict(ui, side.inset(12, 8))

    def _draw_moving(self, ui: Widgets, box: Box) -> None:
        mend, box = box.cut_bottom(theme.BUTTON_HEIGHT, 8)
        for each, row in zip(self.sliders, box.rows(3, 8), strict=False):
            each.draw(ui, row, self.hue)
        ui.button(mend, ("Mend it all", "R", self.mend))

    def _draw_preparing(self, ui: Widgets, box: Box) -> None:
        switch, noise, _ = box.cut_bottom(theme.BUTTON_HEIGHT, 8)[1].rows(3, 8)
        box = box.cut_top(noise.bottom - box.y, 0)[1]
        label = f"Normaliser {'on' if self.normalises else 'off'}"
        switch = switch.middle(switch.w, min(switch.h, slider.HEIGHT))
        ui.button(switch, (label, "N", self.switch_normaliser), chosen=self.normalises)
        self.sliders[3].draw(ui, noise, self.hue)
        caption, score = box.middle(box.w - 8, 74).cut_top(22, 2)
        ui.paint.text("Treated the same way:", caption, 16, theme.MUTED)
        self.score.draw(ui.paint, score, self.errand.is_busy)

    def _draw_fooling(self, ui: Widgets, box: Box) -> None:
        go, box = box.cut_bottom(theme.BUTTON_HEIGHT, 8)
        aim, box = box.cut_bottom(theme.BUTTON_HEIGHT, 8)
        classes = self.model.classes
        ui.button(
            aim, (f"Aim at {classes[self.target]}", "T", partial(self.aim_at, self.target + 1))
        )
        ui.button(
            go, ("Take it away" if self.attempt else "Fool it", "F", self.start_fooling), True
        )
        for index, name in enumerate(classes):
            if len(name) == 1 and name.isdigit():
                ui.shortcut(name, partial(self.aim_at, index))
        if not self.attempt:
            words = "The gradient says which way to nudge each pixel."
            ui.paint.paragraph(words, box, align="centre")
            return
        is_tall = box.h > box.w
        picture, side = box.cut_top(box.h - 40, 4) if is_tall else box.cut_left(0.56 * box.w, 8)
        ui.paint.image(shade(unit(self.attempt.change)), picture.square())
        words = f"No pixel moves more than {self.attempt.largest_change} of 255"
        ui.paint.paragraph(words, side, 16, theme.TEXT, "centre")

    def _show(self, attempt: Attempt | None) -> None:
        self.attempt = attempt
        image = attempt.image if attempt else self.prepared
        outputs = None if self.pad.canvas.blank else self.model.outputs(image[None])
        self.show_bars(self.model, outputs)


def _draw_image(ui: Widgets, box: Box, image: Array) -> None:
    """In true greys, with no glow, so that a faint change looks as faint as it is."""
    ui.paint.panel(box.square(), theme.LIT, 4, rim=2)
    pictures.digit(ui.paint, box.inset(2), image)
