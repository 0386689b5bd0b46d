"""The model in use, and keeping it in step with the drawings that the player has taught."""

from dataclasses import replace
from typing import TYPE_CHECKING

from nn.digits.formats.drawings import to_dataset
from nn.digits.model import Model

from .settings import Settings
from .shelf import PERSONAL, Shelf
from .taught import Taught

if TYPE_CHECKING:
    from .worker import Worker


class Recogniser:
    def __init__(self, shelf: Shelf, settings: Settings, taught: Taught) -> None:
        self._shelf, self._settings, self._taught = shelf, settings, taught
        self.current: tuple[str, Model] | None = None  # None only until a first model is trained
        self._worker: Worker | None = None
        self._notes: dict[str, object] = {}  # for the card of the model being fine-tuned

    @property
    def name(self) -> str:
        assert self.current
        return self.current[0]

    @property
    def model(self) -> Model:
        assert self.current
        return self.current[1]

    @property
    def grid(self) -> int:
        return canvas_grid(self.model)

    @property
    def is_learning(self) -> bool:
        return self._worker is not None

    @property
    def is_taught(self) -> bool:
        return self.model.base is not None

    def use(self, name: str, model: Model) -> None:
        self.stop()
        self.current = name, model
        self._settings.change(model=name, learning=False)

    def learn(self) -> None:
        """Fine-tunes in the background, afresh from the untaught base, on all that is taught."""
        from nn.digits.training import recipes  # late, like the next two, for a quick launch

        from .trainer import Job, train
        from .worker import Worker

        self.stop()
        drawings = self._taught.all()
        if drawings:
            self._settings.change(learning=True)
            self._notes = {"drawings": list(drawings), "base": self._base_name()}
            samples = to_dataset(list(drawings.values()))
            job = Job(recipes.PERSONAL, samples, in_use=self.model, watched=False)
            self._worker = Worker(train, job)

    def catch_up(self) -> None:
        """If the game was closed before it had learnt the last change, learns it now."""
        if self.current and self._settings.now.learning:
            self._relearn()

    def forget(self, drawing: str) -> None:
        self._taught.remove(drawing)
        if "drawings" in self.model.card.settings or self.is_learning:
            self._relearn()
        else:
            self._shelf.delete(PERSONAL)  # it would still remember the drawing

    def undo_teaching(self) -> None:
        """Goes back to the untaught model. The drawings are kept."""
        self._give_up()
        if base := self.model.base:
            name = self._base_name()
            kept = self._shelf.get(name)
            is_same = kept is not None and kept.card.date == base.card.date
            self.use(name if is_same else self._shelf.add(base), base)

    def stop(self) -> None:
        if self._worker:
            self._worker.cancel()
        self._worker = None

    def update(self) -> str | None:
        """Takes up a newly fine-tuned model. Returns what to tell the player, if anything."""
        if not self._worker:
            return None
        from .trainer import Outcome
        from .worker import Failed

        for news in self._worker.news():
            if isinstance(news, Failed):
                self._give_up()
                return f"Could not learn your handwriting: {news.message}"
            if isinstance(news, Outcome):
                card = replace(news.model.card, settings=news.model.card.settings | self._notes)
                model = replace(news.model, card=card)
                self._shelf.replace_personal(model)
                self.use(PERSONAL, model)
                return "It has learnt your handwriting."
        return None

    def _give_up(self) -> None:
        self.stop()
        self._settings.change(learning=False)

    def _relearn(self) -> None:
        if self._taught.all():
            self.learn()
        else:
            self.undo_teaching()
            self._shelf.delete(PERSONAL)

    def _base_name(self) -> str:
        return str(self.model.card.settings.get("base", "")) if self.is_taught else self.name


def canvas_grid(model: Model) -> int:
    """Cells along the side of the canvas."""
    return 20 if model.scaling.size == 20 else 28
