"""Each command, and the library, on small and large inputs, beside a fair baseline.

Both sides of a pair are timed the same way: as whole processes, or inside one.
"""

import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from PIL import Image

from nn import digits
from nn.digits.formats.drawings import Drawing
from nn.digits.formats.source import Source
from nn.digits.formats.table import read_table
from nn.digits.reading import read_images
from nn.digits.synthetic.handwriting import write_digit

from .processes import has, run, train

Timer = Callable[[], float]

DECODE = """
import sys, pathlib, numpy, PIL.Image
path = pathlib.Path(sys.argv[1])
for file in path.rglob("*.*") if path.is_dir() else [path]:
    numpy.asarray(PIL.Image.open(file))
"""
PARSE = """
import sys, json, numpy
for line in open(sys.argv[1]):
    [numpy.array(stroke) for stroke in json.loads(line)["strokes"]]
"""
LOADTXT = "import sys, numpy; numpy.loadtxt(sys.argv[1], delimiter=',')"
ENCODE = """
import sys, pathlib, numpy, pygame
for path in list(pathlib.Path(sys.argv[1]).glob("*.png")):
    pygame.image.save(pygame.image.load(path), path)
"""
SCIKIT = """
import json, time, warnings, sklearn.neural_network
from nn import digits
warnings.simplefilter("ignore")
data, start = digits.mnist()[0][:59_000], time.perf_counter()
network = sklearn.neural_network.MLPClassifier((128,), batch_size=64, max_iter=3)
network.fit(data.images.reshape(-1, 784).astype("float32") / 255, data.labels)
print(json.dumps({"seconds": time.perf_counter() - start}))
"""


def make_inputs(folder: Path) -> None:
    rng, (big, test) = np.random.default_rng(7), digits.mnist()
    for index, (image, label) in enumerate(zip(test.images, test.labels, strict=True)):
        path = folder / "pictures" / str(label) / f"{index}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(255 - image).resize((128, 128)).save(path)
    noise = rng.integers(0, 12, (6124, 8165, 1), np.uint8)
    page = Image.fromarray(230 - test.images[0] // 2).resize((8165, 6124)).convert("RGB")
    Image.fromarray(np.asarray(page) - noise).save(folder / "photo.jpg")
    with (folder / "drawings.jsonl").open("w") as file:
        for digit in range(10):
            paths = write_digit(digit, 1000, rng)
            for index in range(1000):
                print(json.dumps(Drawing(paths.strokes(index), str(digit)).to_json()), file=file)
    table = np.column_stack([big.labels, big.images.reshape(len(big), -1)])
    for rows in (100, 60_000):
        np.savetxt(folder / f"{rows}.csv", table[:rows], "%d", ",")


def inside(work: Callable[[], object]) -> Timer:
    def timer() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return timer


def whole(*arguments: object) -> Timer:
    return lambda: run(*arguments).seconds


def reported(*arguments: object) -> Timer:
    return lambda: float(run(*arguments)["seconds"])


def matrix_products(count: int) -> Timer:
    """As many multiply-adds as the shipped model needs for `count` images, at full speed."""
    model = digits.load()
    layers = zip(model.network.layers, model.shapes[1:], strict=True)
    each = sum(p.size * np.prod(shape[1:]) for layer, shape in layers for p in layer.parameters[:1])
    square = np.ones((512, 512), np.float32)
    return inside(lambda: [square @ square for _ in range(round(count * each / 512**3))])


def measure(scratch: Path) -> dict[str, Any]:
    make_inputs(scratch)
    model, images = digits.load(), digits.mnist()[1].images
    classify, evaluate = (
        partial(whole, "main.py", "classify"),
        partial(whole, "main.py", "evaluate"),
    )
    picture, photo = scratch / "pictures" / "7" / "0.png", scratch / "photo.jpg"
    small, large, drawings = (scratch / name for name in ("100.csv", "60000.csv", "drawings.jsonl"))
    pairs: dict[str, tuple[Timer, Timer]] = {
        "classify 1 picture / decode it": (classify(picture), whole("-c", DECODE, picture)),
        "classify a 50 MP photo / decode it at full size": (
            classify(photo),
            whole("-c", DECODE, photo),
        ),
        "classify 10,000 pictures / decode them": (
            classify(scratch / "pictures"),
            whole("-c", DECODE, scratch / "pictures"),
        ),
        "classify 10,000 drawings / parse them": (classify(drawings), whole("-c", PARSE, drawings)),
        "evaluate 100 rows / loadtxt": (evaluate("--data", small), whole("-c", LOADTXT, small)),
        "evaluate 60,000 rows / loadtxt": (evaluate("--data", large), whole("-c", LOADTXT, large)),
        "load 60,000 rows / loadtxt": (
            inside(lambda: read_table(Source.on_disk(large))),
            inside(lambda: np.loadtxt(large, delimiter=",")),
        ),
        "read 10,000 images / their products on one core": (
            inside(lambda: read_images(model, images)),
            matrix_products(len(images)),
        ),
        "evaluate --figures / re-encode the PNGs": (
            evaluate("--data", small, "--figures", scratch / "figures", "--force"),
            whole("-c", ENCODE, scratch / "figures"),
        ),
    }
    custom = reported("main.py", "train", "--recipe", "custom", "--json")
    if has("sklearn"):
        pairs["custom / scikit-learn"] = custom, reported("-c", SCIKIT)
    figures: dict[str, Any] = {}
    for name, (ours, baseline) in pairs.items():
        seconds, floor = map(median, zip(*((ours(), baseline()) for _ in range(3)), strict=True))
        figures[name] = {"seconds": seconds, "baseline_seconds": floor, "ratio": seconds / floor}
    for recipe in ("quick", "standard", "two-layer", "sigmoid"):
        figures[f"train {recipe}, whole command"] = {
            "usual_data_seconds": train(recipe).seconds,
            "100_rows_seconds": train(recipe, "--data", small).seconds,
        }
    return figures
