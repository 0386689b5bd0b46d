"""Saving a screen's figures in the background."""

from collections.abc import Sequence
from functools import partial

from game.services.worker import Failed, Worker
from game.ui.report import save
from game.ui.slides import Figure
from game.ui.widgets import Button
from nn.digits.training.events import Curve
from nn.work import Finished

from .scene import AppState


class FigureSaver:
    def __init__(self, state: AppState) -> None:
        self._state = state
        self._worker: Worker | None = None

    def buttons(
        self, heading: str, named: dict[str, Figure], curves: Sequence[tuple[str, Curve]]
    ) -> list[Button]:
        def start(light: bool) -> None:
            if not self._worker:
                folder = self._state.user.new_path("figures")
                self._worker = Worker(save, folder, heading, named, False, light, curves)
                self._state.message = "Saving the figures…"

        return [
            ("Save figures", "S", partial(start, False)),
            ("For print", "P", partial(start, True)),
        ]

    def update(self) -> None:
        for event in self._worker.news() if self._worker else ():
            if isinstance(event, Failed):
                self._worker, self._state.message = None, event.message
            elif isinstance(event, Finished):
                self._worker, self._state.message = None, f"Saved the figures in {event.result}"
