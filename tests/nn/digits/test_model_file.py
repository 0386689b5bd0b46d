import io
import json
import zipfile
from dataclasses import dataclass, replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import nn
from nn import digits
from nn.digits import model_file
from nn.digits.model import Card, Model, Scaling
from nn.digits.shipped import ROOT
from nn.errors import InputError, NewerFormatError


@pytest.fixture(scope="module")
def model():
    rng = np.random.default_rng(0)
    layers = [nn.Convolution.random(1, 2, 4, rng, 2), nn.MaxPool(3), nn.Tanh(), nn.Flatten()]
    network = nn.Network([*layers, nn.Dense(rng.random((10, 18), np.float32)), nn.Sigmoid()])
    return Model(network, Scaling(20, 0.01, np.array(0.5, np.float32)), Card("x", {"seed": 1}))


def tampered(model, path, header_changes=(), **array_changes):
    model_file.save(model, path)
    with np.load(path) as stored:
        arrays = dict(stored)
    header = json.loads(str(arrays["header"])) | dict(header_changes)
    np.savez(path, **arrays | {"header": json.dumps(header)} | array_changes)
    return path


def test_a_model_and_its_base_come_back_the_same(model, tmp_path, mnist):
    model_file.save(replace(model, base=model), tmp_path / "m")
    loaded = model_file.load(tmp_path / "m")
    images = mnist.test.images[:5]
    assert loaded.card == model.card
    assert np.array_equal(loaded.outputs(images), model.outputs(images))
    assert np.array_equal(loaded.base.outputs(images), model.outputs(images))


def test_a_newer_format_is_named(model, tmp_path):
    with pytest.raises(NewerFormatError):
        model_file.load(tampered(model, tmp_path / "m.npz", {"version": model_file.VERSION + 1}))


def test_a_model_file_cannot_run_code(model, tmp_path):
    class Trap:
        def __reduce__(self):
            return (tmp_path / "ran").touch, ()

    path = tampered(model, tmp_path / "m.npz", offset=np.array([Trap()], object))
    with pytest.raises(InputError):
        model_file.load(path)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("header", "arrays"),
    [
        ({"input": {"size": 10**6, "gain": 1}}, {}),
        ({"input": {"size": 20, "gain": float("nan")}}, {}),
        ({"layers": [{"kind": "eval"}]}, {}),
        ({"layers": []}, {}),
        ({"layers": [{"kind": "ReLU"}] * 1000}, {}),
        ({"card": None}, {}),
        ({"classes": ["a", "b"]}, {}),
        ({"layers": [{"kind": "MaxPool", "size": 2.5}]}, {}),
        ({}, {"4.weights": np.ones((10, 19))}),
        ({}, {"4.weights": np.ones((500, 18))}),
        ({}, {"4.weights": np.full((10, 18), np.nan)}),
        ({}, {"0.weights": np.ones((20_000, 1, 4, 4)), "0.bias": np.ones((20_000, 1))}),
        ({}, {"offset": np.ones(3)}),
    ],
)
def test_absurd_contents_are_refused(model, tmp_path, header, arrays):
    with pytest.raises(InputError, match=r"m\.npz: not a usable model"):
        model_file.load(tampered(model, tmp_path / "m.npz", header, **arrays))


def test_an_array_that_claims_a_huge_shape_is_refused(tmp_path):
    claim = io.BytesIO()
    header = {"descr": "<f4", "fortran_order": False, "shape": (10**7, 10**7)}
    np.lib.format.write_array_header_1_0(claim, header)
    with zipfile.ZipFile(tmp_path / "m.npz", "w") as archive:
        archive.writestr("header.npy", claim.getvalue())
    with pytest.raises(InputError):
        model_file.load(tmp_path / "m.npz")


@given(place=st.floats(0, 0.999), byte=st.integers(0, 255), cut=st.booleans())
def test_damage_is_refused_or_harmless(model, tmp_path_factory, place, byte, cut):
    path = tmp_path_factory.mktemp("damage") / "m.npz"
    model_file.save(model, path)
    data = path.read_bytes()
    at = int(place * len(data))
    path.write_bytes(data[:at] if cut else data[:at] + bytes([byte]) + data[at + 1 :])
    try:
        loaded = model_file.load(path)
    except InputError:
        return
    assert all(map(np.array_equal, loaded.network.parameters, model.network.parameters))


def test_a_version_1_file_opens_whole(mnist, tmp_path):
    path = ROOT / "tests" / "version1" / "models" / "old.npz"
    old = digits.load(path)
    digits.save(old, tmp_path / "new.npz")
    with np.load(path) as stored:
        for model in (old, digits.load(tmp_path / "new.npz")):
            assert model.classes == model.base.classes == tuple("0123456789")
            assert (model.card.accuracy, model.base.card.accuracy) == (0.9803, 0.9801)
            assert model.base.card.settings["rows"] == 59000
            assert np.array_equal(model.base.network.parameters[0], stored["base.0.weights"])
            assert digits.evaluate(model, mnist.test).accuracy == pytest.approx(0.9803, abs=2e-4)


def test_an_accuracy_that_was_never_measured_is_not_zero(model, tmp_path):
    path = tmp_path / "m.npz"
    digits.save(replace(model, card=Card(accuracy=0.0)), path)
    card = digits.load(path).card
    assert (card.accuracy, card.mnist_accuracy) == (0, None)
    with np.load(path) as stored:
        arrays = dict(stored)
    header = json.loads(str(arrays["header"]))
    del header["classes"], header["can_say_none"]
    header["card"]["mnist_accuracy"] = 0  # as version 1 said it
    np.savez(path, **arrays | {"header": json.dumps(header | {"version": 1})})
    assert digits.load(path).card.mnist_accuracy is None


@given(
    names=st.lists(st.text('7Aé+" ٣', min_size=1), min_size=2, max_size=12, unique=True),
    none=st.booleans(),
)
def test_a_model_carries_its_classes(tmp_path_factory, names, none):
    scores = np.zeros((len(names) + none, 784), np.float32)
    scores[1] = 1
    path = tmp_path_factory.mktemp("classes") / "m.npz"
    digits.save(Model(nn.Network([nn.Flatten(), nn.Dense(scores)]), classes=names), path)
    loaded = digits.load(path)
    assert (loaded.classes, loaded.can_say_none) == (tuple(names), none)
    assert digits.read([[(0, 0), (1, 1)]], loaded).text == names[1]


@dataclass
class Scale(nn.Layer):
    factor: float = 1

    def forward(self, x):
        return self.factor * x, None

    def backward(self, dy, saved):
        return self.factor * dy


def with_layer(model, layer):
    return replace(model, network=nn.Network([layer, *model.network.layers]))


@pytest.mark.parametrize("layer", [nn.Dropout(0.25), Scale(0.5), Scale(np.float32(1.5))])
def test_a_float_setting_stays_a_float(model, tmp_path, monkeypatch, layer):
    monkeypatch.setitem(model_file.LAYERS, "Scale", Scale)
    digits.save(with_layer(model, layer), tmp_path / "m.npz")
    assert digits.load(tmp_path / "m.npz").network.layers[0] == layer


def test_numpys_numbers_may_be_on_the_card(model, tmp_path):
    digits.save(replace(model, card=Card(settings={"seed": np.int64(3)})), tmp_path / "m.npz")
    assert digits.load(tmp_path / "m.npz").card.settings == {"seed": 3}


def test_a_base_keeps_its_own_weights_even_if_it_has_a_base(model, shipped, tmp_path):
    digits.save(replace(model, base=replace(model, base=shipped)), tmp_path / "m.npz")
    base = digits.load(tmp_path / "m.npz").base
    assert all(map(np.array_equal, base.network.parameters, model.network.parameters))


def test_what_would_not_load_as_it_is_is_not_saved(model, tmp_path, monkeypatch):
    def refused(model, message):
        with pytest.raises(InputError, match=f"cannot be saved.*{message}"):
            digits.save(model, tmp_path / "m.npz")
        assert not list(tmp_path.iterdir())

    refused(with_layer(model, Scale()), "does not list Scale")
    odd = nn.ReLU()
    odd.slope = 0.1
    refused(with_layer(model, odd), "slope is not a field")
    refused(Model(nn.Network([nn.Flatten(), nn.Dense(np.full((3, 784), np.nan))])), "absurd")
    monkeypatch.setattr(model_file, "MOST_BYTES", 1000)
    refused(model, "unpacks to over")
