"""What a reading comes to, given the answers that are wanted."""

from collections.abc import Collection
from typing import NamedTuple

from nn.digits.reading import Reading

from .judging import CERTAIN, CLEAR, MAY_BECOME

FAINT = 0.1  # once no more is coming, the likeliest digit needs only this, if it is an answer


class Look(NamedTuple):
    reading: Reading
    text: str
    confidence: float
    is_answer: bool
    is_start: bool  # of a longer answer
    may_grow: bool  # into an answer, with another stroke

    @property
    def is_clear(self) -> bool:
        return self.confidence >= CLEAR

    @property
    def is_sure_answer(self) -> bool:
        return self.is_answer and self.confidence >= CERTAIN


def look_at(reading: Reading, strokes: int, answers: Collection[str]) -> Look:
    text, confidence = reading.text or reading.best, reading.confidence
    if confidence < FAINT:
        return Look(reading, "", 0, False, False, True)
    grown = tuple(text[:-1] + digit for digit in MAY_BECOME.get(text[-1], ""))
    return Look(
        reading,
        text,
        confidence,
        is_answer=text in answers,
        is_start=any(answer.startswith(text) and answer != text for answer in answers),
        may_grow=strokes <= len(text) + 1 and any(a.startswith(grown) for a in answers),
    )
