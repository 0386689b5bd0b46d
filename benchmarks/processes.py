"""Timing whole programs, each in a process of its own."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from nn.digits.shipped import ROOT


@dataclass(frozen=True)
class Finished:
    seconds: float
    peak_mb: float
    output: str

    def __getitem__(self, key: str) -> Any:
        """From the JSON object on the last line."""
        return json.loads(self.output.splitlines()[-1])[key]


def run(*arguments: object) -> Finished:
    """Runs Python as a user would: with each library's own thread count, and cached bytecode."""
    unusual = ("OPENBLAS_NUM_THREADS", "PYTHONDONTWRITEBYTECODE")
    environment = {key: value for key, value in os.environ.items() if key not in unusual}
    command = [sys.executable, *map(str, arguments)]
    start = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True
    )
    assert process.stdout
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        raise RuntimeError(f"failed: {' '.join(command)}")
    return Finished(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), output)


def train(recipe: str, *options: object) -> Finished:
    return run("main.py", "train", "--recipe", recipe, "--json", *options)


def has(package: str) -> bool:
    return find_spec(package) is not None
