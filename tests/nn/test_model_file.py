import io
import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import nn
from nn.digits import model_file
from nn.digits.model import Card, Model, Scaling
from nn.errors import InputError, NewerFormatError


@pytest.fixture(scope="module")
def model():
    rng = np.random.default_rng(0)
    layers = [nn.Convolution.random(1, 2, 4, rng, 2), nn.MaxPool(3), nn.Tanh(), nn.Flatten()]
    network = nn.Network([*layers, nn.Dense(rng.random((10, 18), np.float32)), nn.Sigmoid()])
    return Model(network, Scaling(20, 0.01, np.array(0.5, np.float32)), Card("x", {"seed": 1}))


def tampered(model, path, header_changes=(), **array_changes):
    model_file.save(model, path)
    arrays = dict(np.load(path))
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
        model_file.load(tampered(model, tmp_path / "m.npz", {"version": 2}))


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
