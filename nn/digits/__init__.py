"""Reading handwritten digits, and training the networks that do it.

    from digit_dash.nn import digits           # in a clone: from nn import digits

    digits.read("photo.jpg").text              # or strokes, or an array
    train, test = digits.mnist()
    model = digits.train("quick", seed=0)      # or data=digits.open_data("my_folder")
    digits.evaluate(model, test).accuracy
    digits.save(model, "mine.npz")
    model = digits.load("mine.npz")

Nothing here prints, or reads the game's own folder. A file or a setting that cannot be used raises
`InputError`, which is a ValueError, with one line that names the place and the cause.
"""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from ..arrays import Array
from ..errors import InputError
from ..work import Work, finish
from . import model_file, shipped
from .dataset import INK, INPUTS, PIXELS, Dataset
from .model import Model, Scaling
from .reading import Glyph, Reading

if TYPE_CHECKING:
    from .evaluation import Evaluation
    from .training.events import Advance, Outcome

# Every module of the library is imported through this one, so what the reading of strokes does not
# need is loaded at its first use: these names, and what each function below imports for itself.
_LATE = {"Evaluation": ".evaluation", "Advance": ".training.events", "Outcome": ".training.events"}

__all__ = [
    "Advance",
    "Dataset",
    "Evaluation",
    "Glyph",
    "InputError",
    "Model",
    "Outcome",
    "Reading",
    "Scaling",
    "evaluate",
    "load",
    "mnist",
    "open_data",
    "read",
    "save",
    "train",
    "train_stepwise",
]

PathName: TypeAlias = str | PathLike[str]
Strokes: TypeAlias = Sequence[Sequence[Sequence[float]] | Array]


def read(source: PathName | Strokes | Array, model: Model | None = None) -> Reading:
    """Reads one picture or drawing, with `model` or else the shipped one.

    `source` is one of:
      - the path of a picture, or of a data file that holds one sample;
      - strokes: a list of strokes, each a list of (x, y) points, with y running down;
      - an array of pixels, (height, width) or (height, width, 3 or 4), from 0 to 255 or 0 to 1.

    The result's `text` is the digit or the number that was read, with rows parted by a newline,
    or None if that is not writing. Its `glyphs` give each digit's confidence and box.
    """
    from .evaluation import evaluate_stepwise
    from .formats.one_sample import one_sample

    model = model or shipped.model()
    return finish(evaluate_stepwise(model, one_sample(source, model.input))).readings[0]


def mnist() -> tuple[Dataset, Dataset]:
    """MNIST's 60,000 training digits, and its 10,000 test digits."""
    return shipped.mnist_train(), shipped.mnist_test()


def open_data(path: PathName, input: str = INK) -> Dataset:
    """The samples in a table, an IDX, .npz or drawings file, a picture, or a folder or zip of them.

    `skipped`, on the result, names each file that was not read, with the reason. Where the files
    mark a test part, `train` and `evaluate` keep to it, and `parts()` gives the two sides.
    With `input="pixels"`, the images are not normalised.
    """
    from .formats.finding import find
    from .formats.opening import read_found
    from .training.checks import one_of

    form = one_of(INPUTS)("input", input)
    return finish(read_found(find(Path(path)).for_learning(), form=form)).data


def train(
    recipe: str | None = None,
    *,
    data: PathName | Dataset | None = None,
    seed: int = 0,
    model: Model | None = None,
    **settings: Any,
) -> Model:
    """Trains a model, tests it, and returns it. Its `card` has the result of the test.

    recipe: "standard" (the default), "quick", "best", "two-layer", "sigmoid", "custom" (the default
        if you give `hidden`), "personal", which fine-tunes `model` on your drawings, or "symbols",
        which learns classes of your own from all of `data`.
    data: a path or a Dataset; MNIST if left out. A fifth is held out, unless it has a test part.
    settings: changes to the recipe, out of epochs, learning_rate, schedule, batch_size, hidden
        (such as (64, 32)), activation, dropout, optimiser, augment, share and input ("ink" or
        "pixels"; left out, it is chosen from the data, and the card's `treatment` says why).
    """
    return finish(train_stepwise(recipe, data=data, seed=seed, model=model, **settings)).model


def train_stepwise(
    recipe: str | None = None,
    *,
    data: PathName | Dataset | None = None,
    seed: int = 0,
    model: Model | None = None,
    curves: bool = False,
    **settings: Any,
) -> Work[Outcome]:
    """`train`, as a generator of events such as `Advance`, which returns an `Outcome`.

    Loop over it with `nn.work.events`. With `curves`, the outcome has the learning curves.
    """
    from .training.job import Job, usual_data
    from .training.recipes import choose_recipe
    from .training.run import run

    chosen = choose_recipe(recipe, **settings)
    if model and chosen.method != "personal":
        raise InputError("a model to start from is for recipe personal; the others start afresh")
    if isinstance(data, Dataset):
        _check_form(data, chosen.input)
    source = (
        usual_data(chosen) if data is None else data if isinstance(data, Dataset) else Path(data)
    )
    return run(Job(chosen, source, seed, base=model, watched=curves))


def evaluate(model: Model, data: PathName | Dataset | None = None) -> Evaluation:
    """Tests `model` on `data`: on its test part if it has one, and on MNIST's if it is left out.

    The result has `accuracy`, `answered`, `refused`, `confusion`, and each sample's `readings`.
    """
    from .evaluation import evaluate_stepwise
    from .formats.finding import find
    from .formats.opening import read_found

    if data is None:
        data = shipped.mnist_test()
    elif isinstance(data, Dataset):
        _check_form(data, model.input)
    else:
        found = find(Path(data)).for_learning().test_part()
        data = finish(read_found(found, form=model.input)).data
    everything, test = data.parts()
    return finish(evaluate_stepwise(model, test or everything))


def save(model: Model, path: PathName) -> None:
    """Writes a model file, whole or not at all. It replaces any file at `path`."""
    model_file.save(model, Path(path))


def load(path: PathName | None = None) -> Model:
    """The model in a file; with no path, a copy of the shipped one."""
    return model_file.load(shipped.MODEL_FILE if path is None else Path(path))


def _check_form(data: Dataset, form: str | None) -> None:
    """A picture that was opened as ink has not kept its pixels."""
    if form == PIXELS and data.input == INK and data.folders is not None:
        raise InputError('these pictures were opened as ink; use open_data(path, input="pixels")')


if not TYPE_CHECKING:  # or a checker would take any misspelt name for one of these

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LATE[name], __name__), name)

    def __dir__() -> list[str]:
        return [*globals(), *_LATE]
