"""The `train` command."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from game.services import teaching
from game.services.runs import as_run
from game.services.user_folder import UserFolder
from nn.atomic import check_writable
from nn.digits import model_file
from nn.digits.model import Model
from nn.digits.training import run as training
from nn.digits.training.events import Diverged, Outcome
from nn.digits.training.job import Job, usual_data
from nn.digits.training.recipes import SETTINGS, Recipe, choose_recipe
from nn.errors import InputError
from nn.work import Event, relay

from . import outputs
from .console import Console
from .cores import on_every_core
from .inputs import chosen_model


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
        try:
            _save_figures(outcome, _score(outcome), options, console)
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


def _save_figures(outcome: Outcome, verdict: str, options: Namespace, console: Console) -> None:
    from game.ui import report  # pygame would double the time of a small job

    name = outcome.model.card.recipe
    named = report.report_figures(outcome.model, outcome.test, outcome.curve)
    style = options.force, options.light, [(name, outcome.curve)]
    console.follow(report.save(options.figures, f"{name}: {verdict}", named, *style))


def _follow(job: Job, options: Namespace, user: UserFolder, console: Console) -> Outcome:
    """Runs the job, and keeps its curves for the Lab even if it diverges."""

    def keep_wreck(event: Event) -> None:
        if isinstance(event, Diverged) and job.watched:
            user.runs.add(as_run(job.recipe.name, event.wreck, has_diverged=True), user.now())
            if options.figures:
                _save_figures(event.wreck, "diverged", options, console)

    outcome = console.follow(relay(training.run(job, on_every_core), keep_wreck))
    if job.watched:
        user.runs.add(as_run(job.recipe.name, outcome), user.now())
    return outcome


def _train(recipe: Recipe, options: Namespace, user: UserFolder, console: Console) -> Outcome:
    def follow(job: Job) -> Outcome:
        watched = bool(options.figures or not (options.json or options.out))
        job = replace(job, recipe=recipe, seed=options.seed, watched=watched)
        return _follow(job, options, user, console)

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
