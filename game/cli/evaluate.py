"""The `evaluate` command."""

from argparse import Namespace

from game.services.data import pieces_to_test, read_all
from game.services.home import Home
from game.services.material import mnist_test
from nn.digits.dataset import UNLABELLED
from nn.digits.reading import read

from .choices import check_writable, chosen_model
from .console import Console


def run(options: Namespace, home: Home, console: Console) -> None:
    name, model = chosen_model(home, options.model)
    if options.figures:
        check_writable(options.figures)
    test = (
        read_all(pieces_to_test(options.data), console.progress) if options.data else mnist_test()
    )
    readings = read(model, test.images, lambda done: console.progress(f"classifying: {done:.0%}"))
    accuracy, refused = readings.accuracy(test.labels), float(readings.refused.mean())
    labelled = int((test.labels != UNLABELLED).sum())
    score = "no labels" if accuracy is None else f"{accuracy:.2%} right of {labelled:,} labelled"
    if options.figures:
        from game.ui.report import report_figures, save_figures

        named = report_figures(model, test, readings)
        save_figures(console.progress, options.figures, f"{name}: {score}", named)
    console.result(
        {"samples": len(test), "labelled": labelled, "accuracy": accuracy, "refused": refused},
        f'{name} on {len(test):,} samples: {score}; {refused:.2%} refused as "not a digit".',
    )
