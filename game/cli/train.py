"""The `train` command."""

from argparse import Namespace

from game.services.home import Home
from game.services.material import usual_data
from game.services.trainer import Advance, Job, train
from nn.digits import model_file
from nn.digits.formats.drawings import to_dataset
from nn.digits.training.recipes import RECIPES
from nn.errors import InputError

from .choices import check_writable, chosen_model
from .console import Console

CHANGES = [
    "epochs",
    "learning_rate",
    "batch_size",
    "hidden",
    "activation",
    "optimiser",
    "augment",
    "share",
]


def run(options: Namespace, home: Home, console: Console) -> None:
    job, out = _job(options, home), options.out
    if out and (out.is_dir() or (out.exists() and not options.force)):
        cause = "it is a folder" if out.is_dir() else "it exists; add --force to replace it"
        raise InputError(f"{out}: {cause}")
    check_writable(out.parent if out else home.store.folder / "models")
    if options.figures:
        check_writable(options.figures)

    def show(news: object) -> None:
        if isinstance(news, Advance):
            news = (
                f"training: {news.done:4.0%}, loss {news.loss:.3f}, {news.seconds_left:.0f} s left"
            )
        if isinstance(news, str):
            console.progress(news)

    outcome = train(show, job)
    model, card = outcome.model, outcome.model.card
    if out:
        model_file.save(model, out)
    else:
        out = home.shelf.path(home.shelf.save_new(model))
    if options.figures:
        from game.ui.report import report_figures, save_figures

        named = report_figures(
            model, outcome.test, outcome.readings, outcome.curve, outcome.held_out_name
        )
        save_figures(
            show, options.figures, f"{card.recipe}: {card.accuracy:.2%} on the test set", named
        )
    console.result(
        {
            "recipe": card.recipe,
            "seconds": card.seconds,
            "accuracy": card.accuracy,
            "model": str(out),
        },
        f"Trained {card.recipe} in {card.seconds:.1f} s: {card.accuracy:.2%} right on"
        f" {len(outcome.test):,} test digits.\nSaved as {out}",
    )


def _job(options: Namespace, home: Home) -> Job:
    changes = {name: value for name in CHANGES if (value := getattr(options, name)) is not None}
    name = options.recipe or ("custom" if "hidden" in changes else "standard")
    recipe = RECIPES[name].adjusted(**changes)
    data, base = options.data or usual_data(recipe), None
    if recipe.method == "personal":
        _, base = chosen_model(home, options.model)
        data = options.data or to_dataset(list(home.taught.all().values()))
        if not options.data and not len(data):
            raise InputError("nothing has been taught yet; give some labelled drawings with --data")
    elif options.model:
        raise InputError("--model is for recipe personal; the others start from scratch")
    return Job(recipe, data, options.seed, base, watched=bool(options.figures))
