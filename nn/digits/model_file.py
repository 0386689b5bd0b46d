"""Model files: one .npz of plain arrays and a JSON header. Nothing in one can run.

docs/command-line.md describes the format.
"""

import json
import math
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import Field, asdict, fields
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np

from ..arrays import Array
from ..atomic import atomic_write
from ..convolution import Convolution, MaxPool
from ..errors import InputError, NewerFormatError
from ..layers import Abs, Dense, Dropout, Flatten, Layer, ReLU, Sigmoid, Tanh
from ..network import Network
from .dataset import DIGITS, INK
from .model import Card, Model, Scaling

VERSION = 2
LAYERS: dict[str, Any] = {
    kind.__name__: kind
    for kind in (Dense, Convolution, MaxPool, Flatten, ReLU, Abs, Sigmoid, Tanh, Dropout)
}
MOST_BYTES = 256 << 20
HEADER_ALLOWANCE = 1 << 20  # bytes, for all that a file holds beside the numbers in its arrays
MOST_LAYERS = 64
MOST_VALUES = 1 << 20  # that one layer may hold for one sample
INPUT_SIZES = range(4, 29, 2)

# How numpy, zipfile and json say that an .npz, or what it holds, is not what it should be.
DAMAGE = (
    *(ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RuntimeError),
    *(EOFError, MemoryError, SyntaxError, TokenError, zipfile.BadZipFile, zlib.error),
)


def save(model: Model, path: Path, replace: bool = True) -> None:
    """Refuses a model that could not be loaded again."""
    arrays: dict[str, Any] = {}
    try:
        header = json.dumps({"version": VERSION, **_describe(model, "", arrays)}, default=_plain)
        _check_size(sum(array.nbytes for array in arrays.values()) + HEADER_ALLOWANCE)
        _build(json.loads(header), "", arrays)
    except DAMAGE as error:
        raise InputError(f"{path}: this model cannot be saved ({error})") from error
    with atomic_write(path, replace) as file:
        np.savez(file, header=header, **arrays)


def load(path: Path) -> Model:
    with path.open("rb") as file:
        try:
            _check_size(sum(member.file_size for member in zipfile.ZipFile(file).infolist()))
            file.seek(0)
            arrays = dict(np.load(file, allow_pickle=False))
            header = json.loads(str(arrays["header"]))
            if header["version"] <= VERSION:
                return _build(header, "", arrays)
        except (*DAMAGE, OSError) as error:  # a bad offset in a zip is an OSError
            raise InputError(f"{path}: not a usable model file ({error})") from error
    raise NewerFormatError(f"{path}: this model needs a newer release of Digit Dash")


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise ValueError(f"it unpacks to over {MOST_BYTES >> 20} MB")


def _plain(value: Any) -> object:
    """One of numpy's numbers, as one that JSON knows."""
    if not isinstance(value, np.generic):
        raise TypeError(f"a setting cannot be a {type(value).__name__}")
    return value.item()


def _describe(model: Model, prefix: str, arrays: dict[str, Array]) -> dict[str, object]:
    """Returns the model's part of the header, and adds its arrays to `arrays`."""
    layers = []
    for index, layer in enumerate(model.network.layers):
        kind = type(layer).__name__
        if _layer_kind(kind) is not type(layer):
            raise ValueError(f"model_file.LAYERS lists another layer as {kind}")
        if strays := vars(layer).keys() - {field.name for field in fields(layer)}:
            raise ValueError(f"{kind}'s {min(strays)} is not a field of a dataclass")
        description: dict[str, object] = {"kind": kind}
        for name, value in vars(layer).items():
            if isinstance(value, np.ndarray):
                arrays[f"{prefix}{index}.{name}"] = value
            elif value is not None:
                description[name] = value
        layers.append(description)
    arrays[f"{prefix}offset"] = np.asarray(model.scaling.offset)
    return {
        "layers": layers,
        "input": {"size": model.scaling.size, "gain": model.scaling.gain, "form": model.input},
        "classes": model.classes,
        "can_say_none": model.can_say_none,
        "card": asdict(model.card),
        "base": _describe(model.base, "base.", arrays) if model.base and not prefix else None,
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
        kind = _layer_kind(description["kind"])
        names = [field.name for field in fields(kind)]
        settings = {f.name: _setting(f, description) for f in fields(kind) if f.name in description}
        weights = {n: array(f"{index}.{n}") for n in names if f"{prefix}{index}.{n}" in arrays}
        layers.append(kind(**settings, **weights))
    scaling = Scaling(int(header["input"]["size"]), float(header["input"]["gain"]), array("offset"))
    is_version_1 = "classes" not in header
    card = _card(header["card"], unmeasured=0 if is_version_1 else None)
    base = _build(header["base"], "base.", arrays) if header["base"] and not prefix else None
    classes = DIGITS if is_version_1 else tuple(header["classes"])
    model = Model(Network(layers), scaling, card, base, classes, header["input"].get("form", INK))
    _check(model)
    return model


def _layer_kind(name: str) -> Any:
    if name not in LAYERS:
        raise ValueError(f"model_file.LAYERS does not list {name}")
    return LAYERS[name]


def _setting(field: Field[Any], description: dict[str, Any]) -> object:
    value = description[field.name]
    if field.type in (int, "int") and type(value) is not int:
        raise ValueError(f"{field.name} should be a whole number, not {value}")
    return value


def _card(record: dict[str, Any], unmeasured: float | None) -> Card:
    def share(name: str) -> float | None:
        return None if record[name] == unmeasured else float(record[name])

    recipe, data, date = (str(record[name]) for name in ("recipe", "data", "date"))
    settings, seconds = dict(record["settings"]), float(record["seconds"])
    accuracy, mnist_accuracy = share("accuracy"), share("mnist_accuracy")
    treatment = str(record.get("treatment", ""))
    return Card(recipe, settings, data, date, seconds, accuracy, mnist_accuracy, treatment)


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
