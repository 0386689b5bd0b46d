"""The `train` command."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from game.services import teaching
from game.services.user_folder import UserFolder
from nn.atomic import check_writable
from nn.digits import model_file
from nn.digits.model import Model
from nn.digits.training import run as training
from nn.digits.training.events import Outcome
from nn.digits.training.job import Job, usual_data
from nn.digits.training.recipes import SETTINGS, Recipe, choose_recipe
from nn.errors import InputError

from . import outputs
from .console import Console
from .inputs import chosen_model, on_every_core


def run(options: Namespace, user: UserFolder, console: Console) -> None:
    changes = {name: value for name in SETTINGS if (value := getattr(options, name)) is not None}
    recipe = choose_recipe(options.recipe, **changes)
    if options.model and recipe.method != "personal":
        raise InputError("--model is for recipe personal; the others start from scratch")
    if options.out:
        outputs.check_free(options.out.parent, [options.out.name], options.force)
    else:
        check_writable(user.store.folder / "models")
    if options.figures:
        outputs.check_free(options.figures, outputs.TRAINING_FIGURES, options.force)

    outcome = _train(recipe, options, user, console)
    card, path = outcome.model.card, _save(outcome.model, options, user)
    if options.figures:
        report = outputs.figures()
        named = report.report_figures(outcome.model, outcome.test, outcome.curve)
        heading = f"{card.recipe}: {_score(outcome)}"
        try:
            console.follow(report.save(options.figures, heading, named, options.force))
        except OSError:
            console.note(f"The model is saved as {path}, but not all of its figures.")
            raise
    console.result(
        {
            "recipe": card.recipe,
            "seconds": card.seconds,
            "accuracy": card.accuracy,
            "model": str(path),
        },
        f"Trained {card.recipe} in {card.seconds:.1f} s: {_score(outcome)}.",
        f"Saved as {path}",
    )


def _score(outcome: Outcome) -> str:
    model, test = outcome.model, outcome.test
    if model.card.accuracy is None:
        return f"{len(model.classes)} classes from {test.samples:,} examples, with no test"
    kind = "samples" if model.card.mnist_accuracy is None else "digits"
    return f"{model.card.accuracy:.2%} right on {test.samples:,} test {kind}"


def _train(recipe: Recipe, options: Namespace, user: UserFolder, console: Console) -> Outcome:
    def follow(job: Job) -> Outcome:
        job = replace(job, recipe=recipe, seed=options.seed, watched=bool(options.figures))
        return console.follow(training.run(job, on_every_core))

    if recipe.method != "personal":
        return follow(Job(recipe, options.data or usual_data(recipe)))
    name, model = chosen_model(user, options.model)
    if options.data:  # on top of whatever the model was taught before
        return follow(Job(recipe, options.data, base=replace(model, base=None)))
    drawings = user.taught.all()
    if not drawings:
        raise InputError("nothing has been taught yet; give some labelled drawings with --data")
    name, model = teaching.before_lessons(name, model)
    outcome = follow(teaching.job_for(model, drawings, [f"taught/{name}" for name in drawings]))
    return replace(outcome, model=teaching.with_lessons(outcome.model, name, drawings))


def _save(model: Model, options: Namespace, user: UserFolder) -> Path:
    out: Path | None = options.out
    if out is None:
        return user.shelf.path(user.shelf.save_new(model))
    try:
        model_file.save(model, out, replace=options.force)
    except FileExistsError as error:  # another run got there while this one trained
        name = user.shelf.save_new(model)
        raise InputError(f"{out}: {outputs.TAKEN}. The model is on the shelf as {name}") from error
    return out
