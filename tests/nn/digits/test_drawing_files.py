"""Files of strokes."""

import json

import pytest

from nn import digits
from nn.digits import InputError, open_data
from nn.digits.formats.drawings import Drawing, to_dataset
from nn.digits.synthetic.handwriting import model_digit
from tests.nn.digits.files import assert_same


def test_drawings(tmp_path):
    drawings = [
        Drawing([s.round(4) for s in model_digit(d)], str(d), {"by": "é"}) for d in range(10)
    ]
    drawings.append(Drawing([]))
    lines = [json.dumps(drawing.to_json()) for drawing in drawings]
    (tmp_path / "a.jsonl").write_text("\r\n\r\n".join(lines), encoding="utf-8-sig")
    assert_same(open_data(tmp_path / "a.jsonl"), to_dataset(drawings))


@pytest.mark.parametrize(
    "line",
    [
        '{"label": 1.5, "strokes": []}',
        '{"label": true, "strokes": []}',
        '{"strokes": [[[0, NaN]]]}',
        '{"strokes": [[0, 1]]}',
        '{"strokes": [""]}',
        '{"strokes": [[[0, 1]], {}]}',
        '{"strokes": [[[0, 1, 2], [3]]]}',
        '{"strokes": [[[0, 1]',
        "[]",
    ],
)
def test_a_broken_drawing_is_named(tmp_path, line):
    (tmp_path / "a.jsonl").write_text('{"strokes": []}\n' + line)
    with pytest.raises(InputError, match=r"a\.jsonl: row 2: "):
        open_data(tmp_path / "a.jsonl")


def test_a_label_is_text_but_only_digits_can_be_trained_on(shipped, tmp_path):
    strokes = [stroke.tolist() for stroke in model_digit(7)]
    lines = [json.dumps({"label": label, "strokes": strokes}) for label in (7, "7", 12, "A")]
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    data = open_data(tmp_path / "a.jsonl")
    assert [data.classes[label] for label in data.labels] == ["7", "7", "12", "A"]
    assert digits.evaluate(shipped, data).accuracy == 0.5
    with pytest.raises(InputError, match=r"a\.jsonl#3: the label is 12, not a digit"):
        digits.train("custom", data=tmp_path / "a.jsonl")
