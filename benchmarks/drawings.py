"""Finding the sets in a folder of real drawings."""

import json
from pathlib import Path

from nn.digits.formats.drawings import Drawing
from nn.digits.formats.source import Source


def stroke_sets(folder: Path, labelled: bool = True) -> dict[str, list[Drawing]]:
    """The `.jsonl` files that have labels or, for doodles, those that have none."""
    sets = {
        path.stem: [Drawing.from_json(json.loads(line)) for _, line in Source.on_disk(path).lines()]
        for path in sorted(folder.glob("*.jsonl"))
    }
    return {name: found for name, found in sets.items() if (found[0].label is not None) == labelled}


def picture_sets(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if any(path.glob("[0-9]/*"))]
