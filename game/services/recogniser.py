"""The model in use, and keeping it in step with the drawings that the player has taught."""

from nn.digits.dataset import DIGITS
from nn.digits.model import Model
from nn.work import Finished, Notice

from . import teaching
from .settings import SHIPPED, Settings
from .shelf import PERSONAL, Shelf
from .taught import Taught
from .worker import Failed, Worker


class Recogniser:
    def __init__(self, shelf: Shelf, settings: Settings, taught: Taught) -> None:
        self._shelf, self._settings, self._taught = shelf, settings, taught
        self.current: tuple[str, Model] | None = None  # None only until a first model is trained
        self._worker: Worker | None = None
        self._asked: list[str] = []  # the drawings that the worker was given
        self._remarks: list[str] = []  # what it has said about them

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
    def can_be_taught(self) -> bool:
        return self.model.classes == DIGITS

    @property
    def is_taught(self) -> bool:
        return self.model.base is not None

    def use(self, name: str, model: Model) -> None:
        self.stop()
        self.current = name, model
        self._settings.change(model=name, learning=False)

    def learn(self) -> None:
        """Fine-tunes in the background, afresh from the untaught model, on all that is taught."""
        self.stop()
        if drawings := self._taught.all():
            self._settings.change(learning=True)
            self._asked, self._remarks = list(drawings), []
            start = teaching.before_lessons(self.name, self.model)
            self._worker = Worker(teaching.learn, *start, drawings)
        else:
            self._unlearn()

    def catch_up(self) -> None:
        """If the game was closed before it had learnt the last change, learns it now."""
        if self.current and self._settings.now.learning:
            self.learn()

    def forget(self, drawing: str) -> None:
        self._taught.remove(drawing)
        if self._remembers_removed() or self.is_learning:
            self.learn()
        elif (kept := self._shelf.get(PERSONAL)) and drawing in teaching.learnt_by(kept):
            self._shelf.delete(PERSONAL)

    def undo_teaching(self) -> None:
        """Goes back to the untaught model. The drawings are kept."""
        self._give_up()
        if self.model.base:
            name, base = teaching.before_lessons(self.name, self.model)
            if base is self.model:  # it was fine-tuned on the command line
                name, base = "", self.model.base
            if name != SHIPPED:
                name = self._shelf.name_of(base) or self._shelf.add(base)
            self.use(name, self._shelf.get(name) or base)

    def stop(self) -> None:
        if self._worker:
            self._worker.cancel()
        self._worker = None

    def update(self) -> str | None:
        """Takes up a newly fine-tuned model. Returns what to tell the player, if anything."""
        for event in self._worker.news() if self._worker else ():
            if isinstance(event, Notice):
                self._remarks.append(event.text)
            elif isinstance(event, Failed):
                self._give_up()
                return f"Could not learn your handwriting: {event.message}"
            elif isinstance(event, Finished):
                return self._take_up(event.result)
        return None

    def _take_up(self, model: Model | None) -> str | None:
        if list(self._taught.all()) != self._asked:  # another copy of the game has been at them
            self.learn()
            return None
        if model:
            self._shelf.replace_personal(model)
            self.use(PERSONAL, model)
        else:
            self._unlearn()
        return " ".join(self._remarks[:2]) or "It has learnt your handwriting."

    def _unlearn(self) -> None:
        """There is nothing to learn, so no model may remember a drawing."""
        self._give_up()
        if teaching.learnt_by(self.model):
            self.undo_teaching()
            self._shelf.delete(PERSONAL)

    def _remembers_removed(self) -> bool:
        learnt = teaching.learnt_by(self.model)
        return bool(learnt) and not set(learnt) <= set(self._taught.all())

    def _give_up(self) -> None:
        self.stop()
        self._settings.change(learning=False)


def canvas_grid(model: Model) -> int:
    """Cells along the side of the canvas."""
    return 20 if model.scaling.size == 20 else 28
