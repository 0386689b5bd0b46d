"""The room: a step, moment by moment, beside the map and a canvas."""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.rules.guessing import named
from game.scenes.lab.bench import Bench
from game.scenes.lab.room import GAP
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState
from game.services import specimens
from game.services.errand import Errand
from game.ui import easing, slider, theme
from game.ui.arithmetic import draw_equation
from game.ui.box import Box
from game.ui.slider import Slider
from game.ui.widgets import Button, Widgets
from nn.arrays import Array
from nn.digits.inside import untrained
from nn.digits.inside.levels import trace
from nn.digits.model import Model

from . import batch_view, panels, sums
from .lesson import Lesson, Phase
from .map_view import MapView
from .network_view import NetworkView

RATES = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10)
MOMENT_SECONDS = 1.8  # in slow motion: long enough to read Pip's line
PULSE_SECONDS = 0.7
BURST_SECONDS, BURST_STEPS = 0.4, 20  # running fast; shown any oftener, the batch would flash
SIDE_SHARE = 0.36


class OneStepScene(Bench):
    title, hue = "One step", theme.HUES["lime"]

    def __init__(self, state: AppState, route: routes.Lab) -> None:
        super().__init__(state)
        self.rate = Slider("Learning rate", RATES, 0.1, ("↓", "↑"))
        self.sliders = [self.rate]
        self.networks: list[tuple[str, Callable[[np.random.Generator], Model]]] = [
            ("Dense", untrained.small_dense),
            ("Filters", untrained.small_convolutional),
            ("Like Pip", partial(untrained.untrained_like, self.model)),
        ]
        self.network_view, self.map_view = NetworkView(self.patchwork), MapView(self.patchwork)
        self.surveyor = Errand()
        self.restart()

    def restart(self) -> None:
        self.lesson = Lesson(self.networks[0][1](self.rng), specimens.unpack(), self.rng)
        self.pace, self.sample = "", 0  # by hand, "Slow" or "Fast"
        self._seconds = 0.0  # since the moment began
        self.surveyor.cancel()
        self._begin()

    def next_network(self) -> None:
        self.networks.append(self.networks.pop(0))
        self.restart()

    def go_to(self, moment: int) -> None:
        """Past the last moment is the next step."""
        lesson = self.lesson
        if not lesson.step or (self.errand.is_busy and self.pace != "Fast"):
            return
        self.errand.cancel()
        self._seconds = 0
        if moment < len(lesson.moments):
            lesson.at = max(moment, 0)
            self.sound("tick", lesson.at % 12)
        elif not lesson.has_blown_up:
            self._begin()

    def by_hand(self, moment: int) -> None:
        self.go_to(moment)
        self.pace = ""

    def set_pace(self, pace: str) -> None:
        if self.pace == "Fast" and self.lesson.step:
            self.errand.cancel()
        self.pace, self._seconds = "" if pace == self.pace else pace, 0

    def teach(self, digit: int) -> None:
        canvas = self.pad.canvas
        if canvas.blank:
            self.say(f"Draw {named(str(digit))} first, then press {digit} to take a step on it.")
        elif not self.lesson.has_blown_up:
            self.pace = "Slow" if self.pace == "Slow" else ""
            self._begin((canvas.image[None], np.array([digit])))

    def choose(self, sample: int) -> None:
        self.sample = sample

    def settings(self) -> object:
        return self.lesson.model, self.lesson.survey

    def refresh(self) -> None:
        model, survey, image = self.lesson.model, self.lesson.survey, self.pad.canvas.image[None]
        is_readable = not (self.pad.canvas.blank or self.lesson.has_blown_up)
        self.show_bars(model, model.outputs(image) if is_readable else None)
        self._spots, self._dot = survey.map.spots if survey else None, None
        if survey and is_readable:
            features = trace(survey.model, image)[self.lesson.levels[-1].start]
            self._dot = survey.map.spot_of(features)

    def work(self, is_idle: bool) -> bool:
        return (self.errand if self.errand.is_busy else self.surveyor).update(is_idle)

    def update(self, dt: float) -> bool:
        was_pulsing = self._pulse < 1
        self._seconds += dt
        changed = not self.errand.is_busy and self._carry_on()
        changed |= super().update(dt)
        changed |= self.map_view.update(10 if self.calm else dt, self._spots, self._dot)
        return changed or was_pulsing

    def guidance(self) -> tuple[str, str]:
        lesson = self.lesson
        if lesson.has_blown_up:
            return "sulking", "My weights blew up! Lower the rate, and restart."
        is_between_steps = lesson.moment.phase in (Phase.BATCH, Phase.AGAIN)
        if is_between_steps and lesson.survey and lesson.survey.is_mostly_dead:
            return "sulking", "Most of a layer is dead! Lower the rate, and restart."
        is_yours = lesson.step and len(lesson.step.labels) == 1
        if self.pad.box.holds(self.controls.pointer) and not (is_yours or self.pace):
            return "watching", "Draw a digit. Press its key, and I'll learn from it."
        if self.pace == "Fast":
            mood = "pressed" if len(lesson.losses) // BURST_STEPS % 2 else "pressing"
            return "sure" if self.calm else mood, "Step after step. Watch the digits draw apart!"
        return sums.commentary(lesson, lesson.step) if lesson.step else ("calm", "")

    def draw_room(self, ui: Widgets, body: Box) -> None:
        toolbar, body = body.cut_bottom(slider.HEIGHT - 4, GAP)
        side, main = self.cut_for_hand(body, SIDE_SHARE * body.w, GAP)
        self._draw_step(ui, main)
        self._draw_side(ui, side)
        rate, toolbar = toolbar.cut_right(190, 8)
        at = self.lesson.at
        tools: list[Button] = [
            ("Next", "Space", partial(self.by_hand, at + 1)),
            ("Slow", "S", partial(self.set_pace, "Slow")),
            ("Fast", "F", partial(self.set_pace, "Fast")),
            ("Restart", "R", self.restart),
            (self.networks[0][0], "N", self.next_network),
        ]
        ui.buttons(toolbar, tools, primary="Next", chosen=[self.pace])
        self.rate.draw(ui, rate, self.hue)
        ui.shortcut("←", partial(self.by_hand, at - 1))
        ui.shortcut("→", partial(self.by_hand, at + 1))

    def _draw_step(self, ui: Widgets, box: Box) -> None:
        lesson, step = self.lesson, self.lesson.step
        ui.paint.plate(box)
        phases, box = box.inset(10, 8).cut_top(32, 8)
        panels.draw_phases(ui, phases, lesson, self.hue, self.by_hand)
        if not step:
            return
        sample = min(self.sample, len(step.labels) - 1)
        batch, box = box.cut_top(batch_view.HEIGHT, 8)
        working, network = box.cut_bottom(50, 4)
        batch_view.draw_batch(ui, batch, lesson, step, sample, self.choose)
        with np.errstate(all="ignore"):  # a network that has blown up is shown too
            self.network_view.draw(ui.paint, network, lesson, step, sample, self._pulse)
            equation = sums.equation(lesson, step, sample)
        if lesson.moment.phase in (Phase.BATCH, Phase.AGAIN):
            working, curve = working.cut_left(0.42 * working.w)
            panels.draw_losses(ui.paint, curve, lesson.losses)
        draw_equation(ui.paint, working, equation)

    def _draw_side(self, ui: Widgets, box: Box) -> None:
        lower, chart = box.cut_bottom(min(0.47 * box.h, 232), GAP)
        self.map_view.draw(ui.paint, chart, self.lesson)
        ui.paint.plate(lower)
        lower = lower.inset(7)
        canvas, digits = self.cut_for_hand(lower, min(lower.h, lower.w - 106), 4)
        tools, digits = digits.cut_bottom(53, 5)
        self.pad.draw(ui, canvas, "Draw here")
        panels.draw_small_buttons(ui, tools, self.ink_tools())
        panels.draw_teaching(ui, digits, self.bars, self.hue, self.teach)

    @property
    def _pulse(self) -> float:
        flows = self.lesson.moment.phase in (Phase.FORWARD, Phase.BACKWARD) and not self.calm
        return easing.out(self._seconds / PULSE_SECONDS) if flows else 1

    def _begin(self, batch: tuple[Array, Array] | None = None) -> None:
        self.errand.start(self.lesson.begin(self.rate.value, batch), self._start_clock)

    def _start_clock(self, _: None) -> None:
        self._seconds = 0

    def _carry_on(self) -> bool:
        """Starts whatever is due. Returns whether that shows at once."""
        lesson, rate = self.lesson, self.rate.value
        if self.surveyor.is_busy and self.pace == "Fast":
            return False
        is_surveyed = lesson.survey and lesson.survey.model is lesson.model
        if not (is_surveyed or self.surveyor.is_busy or lesson.has_blown_up):
            self.surveyor.start(lesson.look())
        elif lesson.step and lesson.step.rate != rate and self.pace != "Fast":
            self.errand.start(lesson.rework(rate))
        elif self.pace and lesson.has_blown_up:
            self.pace = ""
            return True
        elif self.pace == "Fast" and self._seconds >= BURST_SECONDS:
            self.errand.start(lesson.hurry(rate, BURST_STEPS), self._start_clock)
        elif self.pace == "Slow" and self._seconds >= MOMENT_SECONDS:
            self.go_to(lesson.at + 1)
            return True
        return False
