"""The ready experiments: choosing one, running it in the background, and its answer."""

from functools import partial

from game.scenes.parts.scene import AppState
from game.services.experiments import EXPERIMENTS, Tried, conduct
from game.services.runs import Run
from game.services.worker import Failed, Worker
from game.ui.box import Box
from game.ui.widgets import Widgets
from nn.digits.training.events import Advance, Curve, Snapshot
from nn.work import Finished


class Questions:
    def __init__(self, state: AppState) -> None:
        self._state = state
        self.worker: Worker | None = None
        self.choose(0)

    def choose(self, number: int) -> None:
        self.stop()
        self.number, self.experiment = number, EXPERIMENTS[number]
        self.runs: dict[str, Run] = {}
        self._curve, self._done = Curve(), 0.0  # of the trial in hand

    def start(self) -> None:
        self.choose(self.number)
        self.worker = Worker(conduct, self.number)

    def stop(self) -> None:
        if self.worker:
            self.worker.cancel()
        self.worker = None

    @property
    def curves(self) -> list[tuple[str, Curve]]:
        """One for each trial, begun or not."""
        trials = self.experiment.trials
        curves = [*(run.curve for run in self.runs.values()), self._curve, *[Curve()] * len(trials)]
        return [(trial.title, curve) for trial, curve in zip(trials, curves, strict=False)]

    @property
    def answer(self) -> str:
        """Empty until every trial is over."""
        runs = list(self.runs.values())
        return self.experiment.answered(runs) if len(runs) == len(self.experiment.trials) else ""

    def update(self) -> bool:
        """Returns whether there was any news."""
        state, news = self._state, list(self.worker.news()) if self.worker else []
        for event in news:
            match event:
                case Advance(done):
                    self._done = done
                case Snapshot(_, curve):
                    self._curve = curve
                case Tried(run):
                    self.runs[state.user.runs.add(run, state.user.now())] = run
                    self._curve, self._done = Curve(), 0
                case Failed(message):
                    state.message = message
                    self.stop()
                case Finished():
                    state.sounds.play("finish")
                    self.stop()
        return bool(news)

    def draw_list(self, ui: Widgets, box: Box) -> None:
        start, box = box.cut_bottom(56)
        rows = box.cut_top(min(box.h, 60 * len(EXPERIMENTS)))[0].rows(len(EXPERIMENTS), 6)
        for number, (experiment, row) in enumerate(zip(EXPERIMENTS, rows, strict=True)):
            button = (experiment.title, str(number + 1), partial(self.choose, number))
            ui.button(row, button, chosen=number == self.number)
        if self.worker:
            done = (len(self.runs) + self._done) / len(self.experiment.trials)
            ui.meter(start.middle(start.w, 16), done)
        else:
            ui.button(start, ("Run it", "Enter", self.start), True, icon="play")

    def draw_words(self, ui: Widgets, box: Box) -> Box:
        """The question above, and the answer below. Returns the room between."""
        question, box = box.cut_top(40, 6)
        advice, box = box.cut_bottom(104)
        ui.paint.fitted_text(self.experiment.question, question, 32)
        if self.answer:
            ui.advice(advice, self.answer, "sure")
        elif self.worker:
            ui.advice(advice, "Let's see…", "pressing")
        else:
            ui.advice(advice, "Make a guess first. Then run it.")
        return box
