"""Checking that what one person taught has not spoilt the model for everyone else."""

from collections.abc import Callable, Sequence

import numpy as np

from ...arrays import Array
from ...errors import InputError
from ...work import Notice
from ..dataset import DIGITS, Dataset
from ..model import Model
from ..reading import read_images

MOST_LOSS = 0.02  # of any one digit's held-back samples
FEWEST_AGREEING = 3  # one drawing may be a slip, and two the same slip; three are a hand
# A drawing looks like a digit unless its own label's score leads that digit's by this much.
LOOK_ALIKE_LEAD = 2


class HarmfulLessonError(InputError):
    """Learning the taught drawing in row `row` would make the model misread a digit."""

    def __init__(self, message: str, row: int) -> None:
        super().__init__(message)
        self.row = row


def a_digit(digit: int | str) -> str:
    return f"an {digit}" if str(digit) == "8" else f"a {digit}"


def support(base: Model, taught: Dataset) -> Array:
    """(digits, drawings): for a drawing that looks like another digit than its label, how many
    different drawings of that label look like that digit too; and otherwise 0."""
    alike = _leads(base, taught) > -LOOK_ALIKE_LEAD
    alike[taught.labels, np.arange(len(taught))] = False
    _, distinct = np.unique(taught.images, axis=0, return_index=True)
    same_label = taught.labels[distinct, None] == taught.labels
    counts: Array = alike * (alike[:, distinct].astype(int) @ same_label)
    return counts


def check_lessons(
    model: Model, taught: Dataset, held_back: Sequence[Dataset], name_of: Callable[[int], str]
) -> list[Notice]:
    """Raises HarmfulLessonError, or returns what the user should know."""
    assert model.base
    leads, agreeing = _leads(model.base, taught), support(model.base, taught)
    losses = np.max([_shares_right(model.base, d) - _shares_right(model, d) for d in held_back], 0)
    notices = []
    for digit in np.argsort(-losses)[: np.count_nonzero(losses > MOST_LOSS + 1e-9)]:
        # Of the drawings labelled otherwise, the lone look-alikes are suspected first.
        is_lone = (agreeing[digit] > 0) & (agreeing[digit] < FEWEST_AGREEING)
        suspects = is_lone if is_lone.any() else taught.labels != digit
        row = int(np.where(suspects, leads[digit], -np.inf).argmax())
        label, cost = (
            int(taught.labels[row]),
            f"{losses[digit]:.0%} more of other people's {digit}s",
        )
        if agreeing[digit, row] < FEWEST_AGREEING:
            raise HarmfulLessonError(
                f"{name_of(row)}: learning this as {a_digit(label)} would misread {cost}, so the"
                f" model is left as it was. If you do write {a_digit(label)} so, teach"
                f" {FEWEST_AGREEING} drawings like it",
                row,
            )
        notices.append(Notice(f"Your {label}s look like {digit}s, so it now misreads {cost}."))
    readings = read_images(model, taught.images)
    for row in np.flatnonzero((readings.best != taught.labels) | readings.refused)[:1]:
        wanted = a_digit(int(taught.labels[row]))
        notices.append(
            Notice(
                f"{name_of(row)}: this is still not read as {wanted}. If you do write {wanted} so,"
                " teach more drawings like it."
            )
        )
    return notices


def _leads(base: Model, taught: Dataset) -> Array:
    """(digits, drawings): the log of each digit's probability over that of the drawing's label."""
    scores = np.log(base.probabilities(base.outputs(taught.images))[: len(DIGITS)] + 1e-30)
    leads: Array = scores - scores[taught.labels, np.arange(len(taught))]
    return leads


def _shares_right(model: Model, data: Dataset) -> Array:
    readings = read_images(model, data.images)
    right = (readings.best == data.labels) & ~readings.refused
    shares: Array = np.bincount(data.labels, right) / np.bincount(data.labels)
    return shares
