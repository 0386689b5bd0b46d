"""Checking that what one person taught has not spoilt the model for everyone else."""

from collections.abc import Callable, Sequence

import numpy as np

from ...arrays import Array
from ...errors import InputError
from ...network import Network
from ...work import Notice
from .. import shipped
from ..dataset import DIGITS, Dataset, a_digit
from ..model import Model
from ..reading import read_images

MOST_LOSS = 0.02  # of any one digit's held-back samples
# A suspect drawing is allowed less: people may write just like it more often than those samples do.
MOST_SUSPECT_LOSS = 0.01
FEWEST_AGREEING = 3  # one drawing may be a slip, and two the same slip; three are a hand
# A drawing looks like a digit unless the likeliest digit's score leads that one's by this much.
LOOK_ALIKE_LEAD = 2
EASING = 0.7  # of what was learnt is kept, each time that it proves too much for the model


class HarmfulLessonError(InputError):
    """Learning the taught drawing in row `row` would make the model misread a digit."""

    def __init__(self, message: str, row: int) -> None:
        super().__init__(message)
        self.row = row


def support(judge: Model, taught: Dataset) -> Array:
    """(digits, drawings): for a drawing that looks like another digit than its label, how many
    different drawings of that label look like that digit too; and otherwise 0."""
    leads = _leads(judge, taught)
    alike = leads > leads.max(axis=0) - LOOK_ALIKE_LEAD
    alike[taught.labels, np.arange(len(taught))] = False
    _, distinct = np.unique(taught.images, axis=0, return_index=True)
    same_label = taught.labels[distinct, None] == taught.labels
    counts: Array = alike * (alike[:, distinct].astype(int) @ same_label)
    return counts


def is_lone(agreeing: Array) -> Array:
    """Given `support`: which drawings look like another digit, and have too few that agree?"""
    most = agreeing.max(axis=0)
    lone: Array = (most > 0) & (most < FEWEST_AGREEING)
    return lone


def check_lessons(
    model: Model, taught: Dataset, held_back: Sequence[Dataset], name_of: Callable[[int], str]
) -> list[Notice]:
    """Raises HarmfulLessonError, or returns what the user should know.

    A digit may lose more than MOST_LOSS only to drawings that agree. Where a lone drawing that is
    read as that digit has another label, it is at fault. Where none is, the lessons are right but
    too much for the model, and it is eased back towards its base until the digit is safe.

    The shipped model says what a drawing looks like, since a weak base misreads right lessons too.
    """
    assert model.base
    leads, agreeing = _leads(shipped.model(), taught), support(shipped.model(), taught)
    is_suspect = (leads > 0) & (agreeing > 0) & is_lone(agreeing)  # (digits, drawings)
    is_contested = agreeing.max(axis=1) >= FEWEST_AGREEING  # (digits,)
    before = np.array([_shares_right(model.base, data) for data in held_back])
    while True:
        losses = (before - [_shares_right(model, data) for data in held_back]).max(axis=0)
        harmed = [digit for digit in np.argsort(-losses) if losses[digit] > MOST_LOSS + 1e-9]
        for digit in harmed:
            if is_suspect[digit].any():
                row = int(np.where(is_suspect[digit], leads[digit], 0).argmax())
                wanted = a_digit(taught.labels[row])
                raise HarmfulLessonError(
                    f"{name_of(row)}: learning this as {wanted} would misread"
                    f" {_cost(losses, digit)}, so the model is left as it was. If you do write"
                    f" {wanted} so, teach {FEWEST_AGREEING} drawings like it",
                    row,
                )
        is_close = is_suspect.any(axis=1) & (losses > MOST_SUSPECT_LOSS + 1e-9)
        if is_contested[harmed].all() and is_contested[is_close].all():
            break
        _ease(model.network, model.base.network)
    costs = [
        Notice(
            f"Your {taught.labels[agreeing[digit].argmax()]}s look like {digit}s,"
            f" so it now misreads {_cost(losses, digit)}."
        )
        for digit in harmed
    ]
    return costs + _not_learnt(model, taught, name_of)


def _cost(losses: Array, digit: int) -> str:
    return f"{losses[digit]:.0%} more of other people's {digit}s"


def _ease(network: Network, base: Network) -> None:
    for learnt, original in zip(network.parameters, base.parameters, strict=True):
        learnt[:] = original + EASING * (learnt - original)


def _not_learnt(model: Model, taught: Dataset, name_of: Callable[[int], str]) -> list[Notice]:
    """Names the first drawing that the model still misreads, if there is one."""
    readings = read_images(model, taught.images)
    for row in np.flatnonzero((readings.best != taught.labels) | readings.refused):
        wanted = a_digit(taught.labels[row])
        advice = f"If you do write {wanted} so, teach more drawings like it."
        return [Notice(f"{name_of(int(row))}: this is still not read as {wanted}. {advice}")]
    return []


def _leads(judge: Model, taught: Dataset) -> Array:
    """(digits, drawings): the log of each digit's probability over that of the drawing's label."""
    scores = np.log(judge.probabilities(judge.outputs(taught.images))[: len(DIGITS)] + 1e-30)
    leads: Array = scores - scores[taught.labels, np.arange(len(taught))]
    return leads


def _shares_right(model: Model, data: Dataset) -> Array:
    readings = read_images(model, data.images)
    right = (readings.best == data.labels) & ~readings.refused
    shares: Array = np.bincount(data.labels, right) / np.bincount(data.labels)
    return shares
