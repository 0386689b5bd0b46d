"""Fine-tuning on the taught drawings, and what a model's card remembers of that."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from nn.digits import shipped
from nn.digits.formats.drawings import Drawing, to_dataset
from nn.digits.model import Model
from nn.work import Notice, Work

from .settings import SHIPPED

if TYPE_CHECKING:  # training is imported when it is used, to keep it out of the launch
    from nn.digits.training.job import Job

MOST_REFUSALS = 5  # each costs a whole run


def learnt_by(model: Model) -> list[str]:
    """The names of the taught drawings that it was fine-tuned on."""
    names = model.card.settings.get("drawings")
    return names if isinstance(names, list) else []


def before_lessons(name: str, model: Model) -> tuple[str, Model]:
    """The model without the taught drawings. A fine-tune on any other data stays."""
    if not model.base or not learnt_by(model):
        return name, model
    name = str(model.card.settings.get("base", ""))
    return (
        name,
        shipped.model() if name == SHIPPED else model.base,
    )  # a release may ship a better one


def job_for(start: Model, drawings: dict[str, Drawing], names: list[str]) -> "Job":
    from nn.digits.training.job import Job
    from nn.digits.training.recipes import PERSONAL

    data = to_dataset(list(drawings.values()))
    return Job(PERSONAL, data, base=replace(start, base=None), sample_names=tuple(names))


def with_lessons(model: Model, base_name: str, drawings: dict[str, Drawing]) -> Model:
    settings = model.card.settings | {"drawings": list(drawings), "base": base_name}
    return replace(model, card=replace(model.card, settings=settings))


def captions(drawings: dict[str, Drawing]) -> dict[str, str]:
    """What the player sees each one called: the second drawing of a 7 is "7, no. 2"."""
    counts: Counter[str | None] = Counter()
    named = {}
    for name, drawing in drawings.items():
        counts[drawing.label] += 1
        named[name] = f"{drawing.label}, no. {counts[drawing.label]}"
    return named


def learn(base_name: str, start: Model, drawings: dict[str, Drawing]) -> Work[Model | None]:
    """Leaves out, and names, each drawing that would do harm. None if no others are left."""
    from nn.digits.training.lesson_check import HarmfulLessonError
    from nn.digits.training.run import run

    called, left = captions(drawings), dict(drawings)
    while left:
        try:
            outcome = yield from run(job_for(start, left, [f"Your {called[n]}" for n in left]))
        except HarmfulLessonError as error:
            if len(drawings) - len(left) == MOST_REFUSALS:
                raise
            yield Notice(f"{error}.")
            del left[list(left)[error.row]]
        else:
            return with_lessons(outcome.model, base_name, left)
    return None
