"""The `evaluate` command."""

from argparse import Namespace

from game.services.user_folder import UserFolder
from nn.digits import shipped
from nn.digits.evaluation import evaluate_stepwise
from nn.digits.formats.finding import find
from nn.digits.formats.names import WHERE_LABELS_ARE
from nn.digits.formats.opening import read_found

from . import outputs
from .console import Console
from .cores import on_every_core
from .inputs import chosen_model


def run(options: Namespace, user: UserFolder, console: Console) -> None:
    name, model = chosen_model(user, options.model)
    if options.figures:
        outputs.check_free(options.figures, outputs.TEST_FIGURES, options.force)
    if options.data:
        found = find(options.data).for_learning().test_part()
        data = console.follow(read_found(found, on_every_core, model.input)).data
    else:
        data = shipped.mnist_test()
    test = console.follow(evaluate_stepwise(model, data))
    if test.labelled:
        score = f"{test.accuracy:.2%} right of {test.labelled:,} labelled"
    else:
        score = "no labels"
        console.note(f"No labels were found. {WHERE_LABELS_ARE}.")
    if options.figures:
        from game.ui import report  # pygame would double the time of a small job

        named = report.report_figures(model, test)
        console.follow(
            report.save(options.figures, f"{name}: {score}", named, options.force, options.light)
        )
    skipped = sum(item.files for item in data.skipped)
    keys = ("samples", "labelled", "accuracy", "answered", "refused")
    answered = f" ({test.answered:.2%} with refusals as misses)" if test.labelled else ""
    console.result(
        {**{key: getattr(test, key) for key in keys}, "skipped": skipped},
        f"{name} on {test.samples:,} samples: {score}{answered}; {test.refused:.2%} refused."
        + f" Files skipped: {skipped:,}." * bool(skipped),
    )
