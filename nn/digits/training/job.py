"""What to train, and on what."""

from dataclasses import dataclass
from pathlib import Path

from ...errors import InputError
from .. import shipped
from ..dataset import Dataset
from ..model import Model
from .recipes import Recipe

NEEDED_DATA = {  # by the methods that have no data of their own
    "personal": "the labelled drawings to learn",
    "symbols": "labelled drawings, or a folder of pictures for each class",
}


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    data: str | Path | Dataset  # the strings `shipped.MNIST` and `SMALL_SET` name those sets
    seed: int = 0
    base: Model | None = None  # what recipe `personal` starts from
    rival: Model | None = None  # takes the same test, for comparison
    watched: bool = False  # measure curves, and yield snapshots
    sample_names: tuple[str, ...] = ()  # for messages about a Dataset's samples


def usual_data(recipe: Recipe) -> str:
    if recipe.method in NEEDED_DATA:
        raise InputError(f"recipe {recipe.name} needs data: {NEEDED_DATA[recipe.method]}")
    return shipped.SMALL_SET if recipe.method == "sigmoid" else shipped.MNIST
