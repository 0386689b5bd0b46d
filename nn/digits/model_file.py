"""Model files: one .npz of plain arrays and a JSON header. Nothing in one can run.

docs/command-line.md describes the format.
"""

import json
import math
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import asdict, fields
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np

from ..arrays import Array
from ..atomic import atomic_write
from ..convolution import Convolution, MaxPool
from ..errors import InputError, NewerFormatError
from ..layers import Dense, Flatten, Layer, ReLU, Sigmoid, Tanh
from ..network import Network
from .model import Card, Model, Scaling

VERSION = 1
LAYERS: dict[str, Any] = {
    kind.__name__: kind for kind in (Dense, Convolution, MaxPool, Flatten, ReLU, Sigmoid, Tanh)
}
MOST_BYTES = 256 << 20
MOST_LAYERS = 64
MOST_VALUES = 1 << 20  # that one layer may hold for one sample
INPUT_SIZES = range(4, 29, 2)
CLASSES = (10, 11)

# How numpy, zipfile and json say that an .npz, or what it holds, is not what it should be.
DAMAGE = (
    *(ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RuntimeError),
    *(EOFError, MemoryError, SyntaxError, TokenError, zipfile.BadZipFile, zlib.error),
)


def save(model: Model, path: Path) -> None:
    arrays: dict[str, Any] = {}
    header = {"version": VERSION, **_describe(model, "", arrays)}
    with atomic_write(path) as file:
        np.savez(file, header=json.dumps(header), **arrays)


def load(path: Path) -> Model:
    with path.open("rb") as file:
        try:
            if sum(member.file_size for member in zipfile.ZipFile(file).infolist()) > MOST_BYTES:
                raise ValueError(f"it unpacks to over {MOST_BYTES >> 20} MB")
            file.seek(0)
            arrays = dict(np.load(file, allow_pickle=False))
            header = json.loads(str(arrays["header"]))
            if header["version"] <= VERSION:
                return _build(header, "", arrays)
        except (*DAMAGE, OSError) as error:  # a bad offset in a zip is an OSError
            raise InputError(f"{path}: not a usable model file ({error})") from error
    raise NewerFormatError(f"{path}: this model needs a newer release of Digit Dash")


def _describe(model: Model, prefix: str, arrays: dict[str, Array]) -> dict[str, object]:
    """Returns the model's part of the header, and adds its arrays to `arrays`."""
    layers = []
    for index, layer in enumerate(model.network.layers):
        description: dict[str, object] = {"kind": type(layer).__name__}
        for name, value in vars(layer).items():
            if isinstance(value, np.ndarray):
                arrays[f"{prefix}{index}.{name}"] = value
            elif value is not None:
                description[name] = value
        layers.append(description)
    arrays[f"{prefix}offset"] = model.scaling.offset
    return {
        "layers": layers,
        "input": {"size": model.scaling.size, "gain": model.scaling.gain},
        "card": asdict(model.card),
        "base": model.base and _describe(model.base, "base.", arrays),
    }


def _build(header: dict[str, Any], prefix: str, arrays: Mapping[str, Array]) -> Model:
    def array(name: str) -> Array:
        values = arrays[prefix + name].astype(
            np.float32, order="C", casting="same_kind", copy=False
        )
        if values.size == 0 or not -1e9 < values.min() <= values.max() < 1e9:
            raise ValueError(f"{name} is empty, or holds absurd numbers")
        return values

    if len(header["layers"]) > MOST_LAYERS:
        raise ValueError(f"it has over {MOST_LAYERS} layers")
    layers: list[Layer] = []
    for index, description in enumerate(header["layers"]):
        kind = LAYERS[description["kind"]]
        names = [field.name for field in fields(kind)]
        settings = {name: int(description[name]) for name in names if name in description}
        weights = {n: array(f"{index}.{n}") for n in names if f"{prefix}{index}.{n}" in arrays}
        layers.append(kind(**settings, **weights))
    scaling = Scaling(int(header["input"]["size"]), float(header["input"]["gain"]), array("offset"))
    blank = asdict(Card())
    card = Card(**{name: type(blank[name])(header["card"][name]) for name in blank})
    base = _build(header["base"], "base.", arrays) if header["base"] and not prefix else None
    model = Model(Network(layers), scaling, card, base)
    _check(model)
    return model


def _check(model: Model) -> None:
    size, offset = model.scaling.size, model.scaling.offset
    if size not in INPUT_SIZES or offset.shape not in ((), (size, size)):
        raise ValueError(f"its input is {size} pixels across, with offsets of {offset.shape}")
    if not abs(model.scaling.gain) < 1e9:
        raise ValueError("its input scaling is absurd")
    for layer, shape in zip(model.network.layers, model.shapes[1:], strict=True):
        depth = layer.weights[0].size if isinstance(layer, Convolution) else 0
        if max(depth, shape[0]) * math.prod(shape[1:]) > MOST_VALUES:
            raise ValueError(f"a layer of shape {shape} is too large")
    if model.shapes[-1] not in [(classes,) for classes in CLASSES]:
        raise ValueError(f"its outputs are {model.shapes[-1]}, not one for each digit")
