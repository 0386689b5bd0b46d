"""python -m benchmarks [NAME...] [--drawings FOLDER] [--json]"""

import argparse
import json
import os
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

NAMES = (
    "race",
    "classics",
    "reading",
    "pictures",
    "teaching",
    "symbols",
    "fairness",
    "storm",
    "practice",
    "medals",
    "players",
    "frames",
    "endurance",
    "lab",
    "interfaces",
    "scaling",
)
NEED_DRAWINGS = (
    *("reading", "pictures", "teaching", "symbols"),
    *("fairness", "storm", "practice", "medals"),
)


def show(figures: dict[str, Any], indent: str = "  ") -> None:
    for key, value in figures.items():
        if isinstance(value, dict):
            print(f"{indent}{key}")
            show(value, indent + "  ")
        else:
            print(
                f"{indent}{key:{40 - len(indent)}}",
                f"{value:.4g}" if type(value) is float else value,
            )


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks", description="Measures Digit Dash."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    parser.add_argument("--drawings", type=Path, metavar="FOLDER", help="real people's drawings")
    parser.add_argument("--json", action="store_true", help="print one object a benchmark")
    options = parser.parse_args()
    names = options.names or [n for n in NAMES if options.drawings or n not in NEED_DRAWINGS]
    for name in names:
        if name not in NAMES:
            parser.error(f"there is no benchmark named {name}")
        if name in NEED_DRAWINGS and not (options.drawings and options.drawings.is_dir()):
            parser.error(f"{name} needs --drawings, with a folder")
    os.environ.update(OPENBLAS_NUM_THREADS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["DIGIT_DASH_HOME"] = str(Path(scratch, "home"))  # never the user's own
            measure = import_module(f"benchmarks.{name}").measure
            figures = measure(options.drawings if name in NEED_DRAWINGS else Path(scratch))
        if options.json:
            print(json.dumps(figures), flush=True)
        else:
            print(name)
            show(figures)


if __name__ == "__main__":
    main()
