"""What to train, and on what."""

from dataclasses import dataclass
from pathlib import Path

from .. import shipped
from ..dataset import Dataset
from ..model import Model
from .recipes import Recipe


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
    return shipped.SMALL_SET if recipe.method == "sigmoid" else shipped.MNIST
