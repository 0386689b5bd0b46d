import json
import pickle
import time
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.handwritten import any_number, lone_digit, strokes_of, written
from nn import Dense, Network, digits
from nn.digits.dataset import join
from nn.digits.formats.drawings import Drawing, to_dataset
from nn.digits.ink import cutting, numbers
from nn.digits.ink.normalise import from_strokes
from nn.digits.ink.writing import MOST_MARKS
from nn.digits.reading import Memory, read_strokes
from nn.digits.synthetic.handwriting import model_digit

TURNS = np.linspace(0, 2 * np.pi, 40)
RING = np.stack([np.sin(TURNS), -np.cos(TURNS)], axis=1)


def neat(text, gap=0.25):
    """Each digit's strokes as a teacher writes them, one unit high."""
    found = []
    for row, line in enumerate(text.split("\n")):
        x = 0
        for digit in line:
            points = np.concatenate(model_digit(int(digit)))
            low, height = points.min(axis=0), np.ptp(points[:, 1])
            found.append([(s - low) / height + [x, 1.6 * row] for s in model_digit(int(digit))])
            x = np.concatenate(found[-1])[:, 0].max() + gap
    return found


def imagined(count, rng, **hand):
    texts = [any_number(rng.integers(2, 6), rng) for _ in range(count)]
    return to_dataset([Drawing(strokes_of(written(text, rng, **hand)), text) for text in texts])


def paths(*strokes):
    return [np.array(stroke, float) for stroke in strokes]


def test_each_glyph_has_its_own_strokes_box_and_image(shipped):
    each = neat("4051")
    strokes = strokes_of(each)
    reading = read_strokes(shipped, strokes)
    assert (reading.text, reading.digit) == ("4051", None)
    for glyph, own in zip(reading.glyphs, each, strict=True):
        points = np.concatenate(own)
        assert np.array_equal(np.concatenate([strokes[at] for at in glyph.strokes]), points)
        assert glyph.box == pytest.approx([*points.min(axis=0), *points.max(axis=0)])
        assert np.abs(glyph.image - from_strokes([own])[0].astype(int)).mean() < 2
        assert str(glyph.probabilities.argmax()) == glyph.text
        assert not glyph.doubtful


def test_a_lone_digit_has_a_box_without_its_speck(shipped):
    (seven,) = neat("7")
    (glyph,) = read_strokes(shipped, [*seven, np.array([[3.0, 3.0]])]).glyphs
    assert (glyph.text, glyph.box[1], glyph.box[3]) == ("7", 0, pytest.approx(1))


@pytest.mark.parametrize(("gap", "least"), [(0.25, 0.85), (0.02, 0.75)])
def test_untidy_numbers_are_read_whole(shipped, rng, gap, least):
    assert digits.evaluate(shipped, imagined(100, rng, gap=gap)).answered >= least


def test_lone_digits_are_not_split(shipped, rng):
    drawings = [Drawing(lone_digit(at % 10, rng)) for at in range(1000)]
    readings = digits.evaluate(shipped, to_dataset(drawings)).readings
    assert sum(len(readings[at].glyphs) > 1 for at in range(1000)) <= 4


def test_a_model_that_cannot_say_none_reads_numbers(shipped):
    *body, last = shipped.network.layers
    ten = Dense(*(parameter[:10] for parameter in last.parameters))
    model = replace(shipped, network=Network([*body, ten]))
    assert not model.can_say_none
    for text in ("10", "11", "42", "9876543210"):
        assert read_strokes(model, strokes_of(neat(text))).text == text


def test_a_bar_added_last_may_reach_over_the_next_digit(shipped):
    body = [(0.1, 0), (0.05, 0.45), (0.3, 0.38), (0.55, 0.55), (0.55, 0.85), (0.3, 1), (0, 0.9)]
    reading = read_strokes(shipped, paths(body, [(0.85, 0.15), (0.85, 1)], [(0.15, 0), (0.95, 0)]))
    assert [(g.text, g.strokes) for g in reading.glyphs] == [("5", (0, 2)), ("1", (1,))]


def test_two_digits_in_one_stroke_are_parted(shipped):
    left, right = (np.roll(RING[:-1], -turn, axis=0) * [0.32, 0.5] for turn in (10, 29))
    right = right + np.array([0.68, 0])
    stroke = np.vstack([left, left[:1], right, right[:1]])
    assert read_strokes(shipped, [stroke]).text == "00"


def test_an_eight_of_two_rings_is_not_two_rows(shipped):
    assert read_strokes(shipped, [RING * 0.25, RING * 0.27 + [0, 0.53]]).text == "8"


@pytest.mark.parametrize("degrees", [-7, 0, 7])
def test_rows_come_from_the_top_however_they_were_written(shipped, degrees):
    text, slope = "31415926535897932\n38\n4626433", np.tan(np.radians(degrees))
    strokes = [stroke @ [[1, slope], [-slope, 1]] for stroke in strokes_of(neat(text))]
    assert read_strokes(shipped, strokes[::-1]).text == text


def test_a_page_of_500_digits(shipped, rng):
    text = "\n".join(any_number(25, rng) for _ in range(20))
    assert digits.read(strokes_of(neat(text))).text == text


def test_a_row_has_a_limit(shipped):
    assert digits.read(strokes_of(neat("1234567890" * 4))).text == "1234567890" * 4
    assert "over 40 digits" in digits.read(strokes_of(neat("1234567890" * 4 + "1"))).reason
    assert read_strokes(shipped, strokes_of(neat("123456789")), most=8).refused


def test_absurd_ink_is_refused_quickly(rng):
    start = time.process_time()
    assert "limit" in digits.read(list(rng.random((MOST_MARKS + 1, 2, 2)))).reason
    assert digits.read([rng.random((20_000, 2)) * [3, 1]]).refused
    assert time.process_time() - start < 3


@pytest.mark.parametrize(
    "strokes",
    [
        paths(*([(x, 0), (x, 1)] for x in (0.3, 0.8, 1.3, 1.8)), [(0, 0.5), (2.1, 0.5)]),
        paths(RING * 0.5, [(-0.2, -0.45), (-0.2, 0.45)], [(0.2, -0.45), (0.2, 0.45)]),
        paths([(0.1, 0.1), (0.1, 0.105)], [(0.2, 0.1), (0.2, 0.105)]),
    ],
    ids=["fence", "ball", "taps"],
)
def test_a_doodle_is_not_cut_into_digits(shipped, strokes):
    assert len(read_strokes(shipped, strokes).glyphs) < 2


def test_one_odd_digit_is_doubtful_and_does_not_refuse_the_number(shipped):
    star = np.array([[25, 90], [50, 10], [75, 90], [10, 40], [90, 40], [25, 90]]) / 90
    reading = read_strokes(shipped, [star - [1.2, 0], *strokes_of(neat("2580"))])
    assert [glyph.doubtful for glyph in reading.glyphs] == [True, False, False, False, False]


def test_a_memory_spares_the_model_and_changes_nothing(shipped, monkeypatch):
    *done, last = strokes_of(neat("2580"))
    plain, memory, shown = read_strokes(shipped, [*done, last]), Memory(), []
    read_strokes(shipped, [*done, last[:-9]], memory=memory)
    outputs = digits.Model.outputs
    monkeypatch.setattr(digits.Model, "outputs", lambda m, x: shown.extend(x) or outputs(m, x))
    again = read_strokes(shipped, [*done, last], memory=memory)
    assert [(g.text, g.box) for g in again.glyphs] == [(g.text, g.box) for g in plain.glyphs]
    assert 0 < len(shown) < 4


def test_labels_are_compared_as_whole_texts(shipped, mnist, tmp_path):
    cases = [("42", "42"), ("42", "4"), ("7", "7"), ("7", "77"), ("07", "07"), ("15", None)]
    lines = [json.dumps(Drawing(strokes_of(neat(t)), label).to_json()) for t, label in cases]
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    data = pickle.loads(pickle.dumps(digits.open_data(tmp_path / "a.jsonl")))
    result = digits.evaluate(shipped, data)
    assert (result.labelled, result.accuracy, result.answered) == (5, 0.6, 0.6)
    readings = digits.evaluate(shipped, join([mnist.test[:2], data])[np.array([7, 0, 2])]).readings
    assert [readings[at].text for at in range(3)] == ["15", "7", "42"]


def test_an_image_in_a_data_file_is_one_symbol(shipped, tmp_path):
    np.savez(tmp_path / "a.npz", x=from_strokes([strokes_of(neat("42"))]))
    assert len(digits.read(tmp_path / "a.npz").glyphs) <= 1


points = st.tuples(st.floats(0, 4), st.floats(0, 2))


@given(st.lists(st.lists(points, min_size=1, max_size=5), max_size=12))
def test_any_strokes_give_a_glyph_for_each_character(shipped, strokes):
    reading = read_strokes(shipped, paths(*strokes))
    assert "".join(g.text for g in reading.glyphs) == (reading.text or "").replace("\n", "")
    assert reading.refused == bool(reading.reason)


def test_following_a_pen_never_slices_a_stroke(shipped, monkeypatch):
    wave = np.stack([np.linspace(0, 2, 200), 0.5 + 0.3 * np.sin(np.linspace(0, 20, 200))], axis=1)
    shown, outputs = [], type(shipped).outputs
    monkeypatch.setattr(
        type(shipped), "outputs", lambda m, x: shown.append(len(x)) or outputs(m, x)
    )
    read_strokes(shipped, [wave], joined=False)
    assert sum(shown) == 1
    read_strokes(shipped, [wave])
    assert sum(shown) > 3


def test_a_long_scrawl_is_refused_without_being_cut(shipped, rng, monkeypatch):
    monkeypatch.setattr(numbers, "_may_be_several", None)
    scrawl = rng.random((20, 1500, 2)) + np.arange(20)[:, None, None] * [0.2, 0]
    assert read_strokes(shipped, list(scrawl)).refused


def test_leaving_groups_unread_changes_no_cut(shipped, rng, monkeypatch):
    data, shown, outputs = imagined(30, rng, gap=0.02), [], digits.Model.outputs
    monkeypatch.setattr(digits.Model, "outputs", lambda m, x: shown.extend(x) or outputs(m, x))

    def cuts():
        shown.clear()
        readings = digits.evaluate(shipped, data).readings
        return [[(g.text, g.box) for g in readings[at].glyphs] for at in range(30)], len(shown)

    lazy, few = cuts()
    monkeypatch.setattr(cutting, "FIRST_MARGIN", np.inf)
    thorough, many = cuts()
    assert lazy == thorough
    assert few < 0.7 * many
