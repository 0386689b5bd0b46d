from itertools import groupby

import numpy as np

from game.rules.guessing import Guesser
from nn.digits.reading import Glyph, Reading


def seeing(text, confidence=0.99):
    glyphs = (Glyph(text, confidence, (0, 0, 1, 1)),) if text else ()
    return Reading(text, glyphs, text or "0", np.zeros(10))


def lines(*moments):
    """Each is a reading, whether the pen is down, and for how many frames."""
    guesser, said = Guesser(), []
    for reading, pen_down, frames in moments:
        for _ in range(frames):
            guesser.update(reading, pen_down, 1 / 60)
            said.append(guesser.line)
    return [line for line, _ in groupby(said)]


def test_it_changes_its_mind_aloud():
    said = lines((seeing("1", 0.6), True, 40), (seeing("4"), True, 40), (None, False, 1))
    assert said == ["Hmm…", "A 1?", "A 1… no, a 4!", ""]


def test_a_flickering_reading_is_not_spoken():
    assert lines(*[(seeing(text), True, 3) for text in "17" * 20]) == ["Hmm…"]


def test_it_gives_up_only_once_the_drawing_is_over_and_blames_itself():
    assert lines((seeing(None), True, 60), (seeing(None), False, 25)) == ["Hmm…"]
    assert lines((seeing(None), False, 60))[-1] == "Sorry, I'm stumped!"
