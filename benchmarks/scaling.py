"""Large jobs beside a tenth of each, through the command line and the library.

Time and peak memory should grow no faster than the job, and the answers should be right. The
digits are from MNIST's test set, on which no model is trained.
"""

import json
from collections.abc import Callable
from difflib import SequenceMatcher
from pathlib import Path
from statistics import fmean, median
from typing import Any

import numpy as np
from PIL import Image

from nn import digits
from nn.digits.dataset import Dataset

from .handwritten import any_number
from .photos import Scene, photo
from .processes import Finished, run

FORMATS = ("png", "jpg", "bmp", "gif", "webp")
LIBRARY = """
import json, sys
from nn import digits
readings = digits.evaluate(digits.load(), sys.argv[1]).readings
for index in range(len(readings)):
    print(json.dumps({"text": readings[index].text}))
"""

# Makes that many tenths of a job in a folder. Returns each file's text, in the order of the names.
Maker = Callable[[Path, int, Dataset, np.random.Generator], list[str]]


def page(folder: Path, tenths: int, mnist: Dataset, rng: np.random.Generator) -> list[str]:
    """Of 500 digits, on lined paper."""
    rows, columns = (20, 25) if tenths == 10 else (5, 10 * tenths)
    text = "\n".join(any_number(columns, rng) for _ in range(rows))
    photo(text, Scene("lined", tilt=1, height=50), rng, mnist).save(folder / "page.jpg", quality=90)
    return [text]


def large_photo(folder: Path, tenths: int, mnist: Dataset, rng: np.random.Generator) -> list[str]:
    """Of 50 megapixels, with four numbers on it and a sensor's noise in every pixel."""
    text = "\n".join(any_number(8, rng) for _ in range(4))
    scene = photo(text, Scene(table="wood", lamp=True, tilt=-2, height=90), rng, mnist)
    scale = (tenths * 5e6 / (scene.width * scene.height)) ** 0.5
    pixels = np.array(scene.resize((round(scene.width * scale), round(scene.height * scale))))
    pixels -= np.minimum(pixels, rng.integers(0, 12, (*pixels.shape[:2], 1), np.uint8))
    Image.fromarray(pixels).save(folder / "photo.jpg", quality=90)
    return [text]


def many_files(folder: Path, tenths: int, mnist: Dataset, rng: np.random.Generator) -> list[str]:
    """10,000 pictures of a digit, of many sizes, colours and formats."""
    some = mnist[: 1000 * tenths]
    for index, image in enumerate(some.images):
        ink = Image.fromarray(image).resize(rng.integers(60, 100, 2).tolist())
        picture = Image.new("RGB", (ink.width + 30, ink.height + 30), "white")
        picture.paste(tuple(rng.integers(0, 120, 3).tolist()), (15, 15), ink)
        picture.save(folder / f"{index:05}.{FORMATS[index % len(FORMATS)]}")
    return list(map(str, some.labels))


JOBS: dict[str, Maker] = {
    "a page of 500 digits": page,
    "a 50 MP photo of numbers": large_photo,
    "a folder of 10,000 files": many_files,
}
WAYS: dict[str, Callable[[Path], Finished]] = {
    "command": lambda folder: run("main.py", "classify", "--json", folder),
    "library": lambda folder: run("-c", LIBRARY, folder),
}


def measure(scratch: Path) -> dict[str, Any]:
    return {name: measure_job(make, scratch / make.__name__) for name, make in JOBS.items()}


def measure_job(make: Maker, scratch: Path, repeats: int = 3) -> dict[str, Any]:
    figures: dict[str, Any] = {way: {} for way in WAYS}
    for size, tenths in (("tenth", 1), ("whole", 10)):
        (scratch / size).mkdir(parents=True)
        texts = make(scratch / size, tenths, digits.mnist()[1], np.random.default_rng(2718))
        for way, read in WAYS.items():
            runs = [read(scratch / size) for _ in range(repeats)]
            figures[way][size] = {
                "seconds": median(each.seconds for each in runs),
                "peak_mb": median(each.peak_mb for each in runs),
                "right": share_right(runs[0], texts),
            }
    for sizes in figures.values():
        sizes["time_growth"] = sizes["whole"]["seconds"] / sizes["tenth"]["seconds"]
        sizes["memory_growth"] = sizes["whole"]["peak_mb"] / sizes["tenth"]["peak_mb"]
    return figures


def share_right(finished: Finished, texts: list[str]) -> float:
    """Of the characters: one that is wrong, missing or spare counts against it."""
    read = [json.loads(line)["text"] or "" for line in finished.output.splitlines()]
    pairs = zip(read, texts, strict=True)
    return fmean(SequenceMatcher(None, *pair, autojunk=False).ratio() for pair in pairs)
