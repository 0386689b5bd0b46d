"""Suiting a run to a user's data. Only what is plainly handwritten digits is treated as MNIST is.

Generated digits would contradict any other data, and the normaliser would thin it to skeletons.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from .. import shipped
from ..dataset import INK, PIXELS, Dataset
from ..formats.grids import in_form
from ..ink.pen import SIDE
from ..reading import read_images
from .recipes import Recipe

PLAIN_AGREEMENT = 0.9  # less takes in other scripts' digits, and more shuts out untidy writing
JUDGED_SAMPLES = 500


class Treatment(NamedTuple):
    input: str = INK
    is_digits: bool = True  # plainly handwritten ones
    reason: str = ""  # for the user; none where there was nothing to decide

    def suit(self, recipe: Recipe) -> Recipe:
        """The recipe as it runs."""
        recipe = replace(recipe, input=self.input)
        if recipe.method != "usual" or (self.is_digits and self.input == INK):
            return recipe
        return replace(
            recipe,
            input_size=SIDE if self.input == PIXELS else recipe.input_size,  # edges may matter
            screening=1,  # in data that is harder than digits, the hardest samples are hopeless
            augment=recipe.augment and recipe.augment_was_asked,
            synthetic=0,
            doodles=0,
            redrawn=0,
        )

    def describe(self, recipe: Recipe) -> str:
        if not self.reason:
            return ""
        form = "normalised ink" if self.input == INK else "the pixels it is"
        added = "generated digits and doodles" if self.suit(recipe).synthetic else "nothing"
        return f"{self.reason} It is learnt as {form}, with {added} added."


def choose_treatment(data: Dataset, asked: str | None) -> Treatment:
    """`data` is labelled with digits. `asked` is the user's own choice of input, if any."""
    agreement = _agreement(data)
    is_digits = agreement >= PLAIN_AGREEMENT
    reason = (
        f"The shipped model agrees with {int(100 * agreement)}% of the labels, so this data is"
        f" {'taken for' if is_digits else 'not plainly'} handwritten digits."
    )
    written = 0 if data.writings is None else sum(map(bool, data.writings))
    if asked == PIXELS and written == len(data):
        return Treatment(INK, is_digits, f"{reason} Drawings have no pixels.")
    is_ink = is_digits or written > len(data) / 2
    return Treatment(asked or (INK if is_ink else PIXELS), is_digits, reason)


def _agreement(data: Dataset) -> float:
    some = in_form(data.sample(JUDGED_SAMPLES, np.random.default_rng(0)), INK)
    try:
        judge = shipped.model()
    except (InputError, OSError):  # training is how a lost model is replaced, so it must go on
        return 0
    return float(np.mean(read_images(judge, some.images).best == some.labels))
