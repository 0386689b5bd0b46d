"""Pictures as samples: each is one, and its folder's name is its label."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from ...arrays import Array
from ...work import Result
from .. import pictures
from ..dataset import PIXELS, UNLABELLED, Dataset, Skipped
from ..ink.pen import SIDE
from .finding import DataFile
from .grids import of_grids, of_picture
from .names import folder_name, label_of_folder
from .source import FileError, Source

PREVIEW_SIDE = 112  # a picture is shrunk to this on its way to 28 pixels


def read_picture_files(
    files: Iterable[DataFile], form: str | None
) -> tuple[Dataset, list[DataFile], list[Skipped]]:
    """The samples, the files that they came from, and the files that could not be read."""
    read, skipped = [], []

    def opened(open_one: Callable[[Source], Result]) -> Iterator[Result]:
        for file in files:
            try:
                yield open_one(file.source)
                read.append(file)
            except FileError as error:
                skipped.append(Skipped(error.name, error.cause))

    if form == PIXELS:
        previews = opened(partial(pictures.preview, side=PREVIEW_SIDE))
        data = of_grids([of_picture(colours) for colours, _ in previews], _labels(read))
    else:
        samples = list(pictures.read_pictures(opened(pictures.decode)))
        images = np.array([image for image, _ in samples], np.uint8).reshape(-1, SIDE, SIDE)
        writings = np.fromiter((writing for _, writing in samples), object)
        data = Dataset(images, _labels(read), writings=writings)
    folders = np.array([folder_name(file.source) for file in read], object)
    return replace(data, folders=folders), read, skipped


def _labels(files: list[DataFile]) -> Array:
    names = (label_of_folder(file.source.path.parent.name) for file in files)
    return np.array([int(name or UNLABELLED) for name in names], np.intp)
