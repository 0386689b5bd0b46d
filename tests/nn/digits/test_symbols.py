"""Recipe `symbols`, from drawings and from folders of pictures."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from game.cli import main
from nn import digits
from nn.digits.formats.drawings import Drawing, to_dataset
from nn.digits.training import recipes, symbol_classes, symbols

SHAPES = {
    "box": [[(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8), (0.2, 0.2)]],
    "два": [[(0.3, 0.2), (0.3, 0.8)], [(0.7, 0.2), (0.7, 0.8)]],  # digits would be cut as 11
    "one": [[(0.2, 0.8), (0.5, 0.2), (0.8, 0.8)]],  # no digit, though it is named like one
}


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr(symbols, "VARIATIONS", 120)
    monkeypatch.setattr(symbols, "DOODLES", 60)
    monkeypatch.setitem(recipes.RECIPES, "symbols", replace(recipes.SYMBOLS, least_steps=20))


def drawings(each, rng):
    return [
        Drawing([np.array(s) + rng.normal(0, 0.02, (len(s), 2)) for s in strokes], name)
        for name, strokes in SHAPES.items()
        for _ in range(each)
    ]


def pictures(folder, each, rng):
    for number, drawing in enumerate(drawings(each, rng)):
        picture = Image.new("L", (100, 100), 255)
        for stroke in drawing.strokes:
            ImageDraw.Draw(picture).line((100 * stroke).ravel().tolist(), 0, 5)
        (folder / drawing.label).mkdir(parents=True, exist_ok=True)
        picture.save(folder / drawing.label / f"{number}.png")
    return folder


def test_it_learns_from_every_drawing_and_claims_no_test(rng):
    model = digits.train("symbols", data=to_dataset(drawings(2, rng)))
    assert model.classes == tuple(sorted(SHAPES))
    assert (model.card.settings["rows"], model.card.accuracy) == (6, None)
    assert digits.evaluate(model, to_dataset(drawings(5, rng))).answered == 1


def test_a_scribble_is_none_of_these(rng):
    model = digits.train("symbols", data=to_dataset(drawings(2, rng)))
    readings = [digits.read([rng.random((12, 2))], model=model) for _ in range(30)]
    assert sum(reading.refused for reading in readings) >= 24


def test_each_class_is_varied_as_often_however_many_examples_it_has(rng):
    data = to_dataset(drawings(25, rng)[:51])
    varied = symbols._vary_evenly(symbol_classes.with_own_classes(data, str), rng)
    assert np.bincount(varied.labels).tolist() == [40, 40, 40]


def test_too_many_examples_are_refused(tmp_path, rng, monkeypatch):
    monkeypatch.setattr(symbol_classes, "MOST_EXAMPLES", 5)
    for data in (to_dataset(drawings(2, rng)), pictures(tmp_path, 2, rng)):
        with pytest.raises(digits.InputError, match="5 examples at most"):
            digits.train("symbols", data=data)


def test_folders_name_the_classes_on_the_command_line(tmp_path, rng, capsys):
    out = str(tmp_path / "model.npz")
    data, others = (str(pictures(tmp_path / name, 2, rng)) for name in ("mine", "others"))
    assert not main(["train", "--recipe", "symbols", "--data", data, "--out", out])
    said = capsys.readouterr()
    assert "none is left for a test" in said.err and "3 classes from 6 examples" in said.out
    assert not main(["evaluate", "--model", out, "--data", others, "--json"])
    result = json.loads(capsys.readouterr().out)
    assert (result["labelled"], result["accuracy"]) == (6, 1)


def test_a_test_part_is_kept_for_the_test(tmp_path, rng):
    pictures(tmp_path / "train", 2, rng)
    pictures(tmp_path / "test", 1, rng)
    card = digits.train("symbols", data=digits.open_data(tmp_path)).card
    assert (card.settings["rows"], card.accuracy) == (6, 1)


def test_too_many_folders_are_refused_before_any_picture_is_read(tmp_path):
    for number in range(41):
        (tmp_path / f"c{number}").mkdir()
        (tmp_path / f"c{number}" / "broken.png").write_bytes(b"\x89PNG")
    with pytest.raises(digits.InputError, match="2 to 40 classes, and this has 41"):
        digits.train("symbols", data=tmp_path)


@pytest.mark.parametrize(
    ("last", "words"),
    [({"label": "box"}, "this has 1"), ({"label": None}, "sample 2: there is no label"),
     ({"strokes": []}, "sample 2: it is blank")],
)  # fmt: skip
def test_data_that_cannot_be_learnt_is_refused(rng, last, words):
    first, second, _ = drawings(1, rng)
    with pytest.raises(digits.InputError, match=words):
        digits.train("symbols", data=to_dataset([first, replace(second, **last)]))


def test_it_has_no_data_of_its_own():
    with pytest.raises(digits.InputError, match="needs data"):
        digits.train("symbols")
