"""What comes with the project, and where it lies: the trained model, MNIST and the 20x20 set."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from . import model_file
from .dataset import Dataset
from .model import Model

ROOT = Path(__file__).resolve().parents[2]
MODEL_FILE = ROOT / "assets" / "best.npz"
DATA_FOLDER = ROOT / "digits_dataset"
SMALL_SET_FILES = (DATA_FOLDER / "digits_train.csv", DATA_FOLDER / "digits_test.csv")

MNIST = "MNIST"
SMALL_SET = "20x20 set"


@cache
def model() -> Model:
    """Shared by all callers, so its weights cannot be changed."""
    loaded = model_file.load(MODEL_FILE)
    for parameter in loaded.network.parameters:
        parameter.flags.writeable = False
    return loaded


def mnist_train() -> Dataset:
    return _mnist("train")


def mnist_test() -> Dataset:
    return _mnist("t10k")


def _mnist(part: str) -> Dataset:
    from .formats.binary import load_mnist  # reading with the model needs no data formats

    return replace(load_mnist(DATA_FOLDER, part), name=MNIST)
