"""Noticing a digit that is written backwards, which is a young child's commonest slip."""

from collections.abc import Callable

import numpy as np

from nn.arrays import Array
from nn.digits.reading import Reading

HAS_A_BACK = (2, 3, 4, 5, 6, 7, 9)
# In log-odds. Its mirror image must be read as the digit at least this surely...
LEAST_ODDS = 0.0
# ...and this much more surely than the drawing itself is...
OVER_ITSELF = 2.0
# ...and at most this much less surely than the drawing is read as any other digit. A good 5 is
# nearly a backwards 2.
UNDER_ANOTHER = 4.0


def mirrored(strokes: list[Array]) -> list[Array]:
    across = np.concatenate(strokes)[:, 0]
    return [stroke * (-1, 1) + (across.min() + across.max(), 0) for stroke in strokes]


def is_backwards(strokes: list[Array], digit: int, shares: Callable[[list[Array]], Array]) -> bool:
    """`shares` gives the probability of each digit, for some strokes taken as one symbol."""
    if digit not in HAS_A_BACK:
        return False
    drawn, flipped = (_log_odds(shares(each)) for each in (strokes, mirrored(strokes)))
    rival = np.delete(drawn, digit).max()
    return bool(flipped[digit] > max(LEAST_ODDS, drawn[digit] + OVER_ITSELF, rival - UNDER_ANOTHER))


def backwards_digit(
    strokes: list[Array], reading: Reading, answer: str, read: Callable[[list[Array]], Reading]
) -> int | None:
    """If the answer is right but for the way round of a digit: which one."""
    parts = [(strokes, reading.text)]
    if len(answer) > 1:
        parts = [([strokes[n] for n in glyph.strokes], glyph.text) for glyph in reading.glyphs]
    if len(parts) != len(answer):
        return None
    wrong = [(ink, int(d)) for (ink, text), d in zip(parts, answer, strict=True) if text != d]
    all_are = all(is_backwards(*part, lambda ink: read(ink).probabilities) for part in wrong)
    return wrong[0][1] if wrong and all_are else None


def _log_odds(shares: Array) -> Array:
    shares = shares.astype(float).clip(1e-7, 1 - 1e-7)
    odds: Array = np.log(shares / (1 - shares))
    return odds
