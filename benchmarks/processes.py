"""Timing whole programs, each in a process of its own."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from nn.digits.shipped import ROOT

# A process's peak memory starts at its parent's, so the parent must be a small one.
WATCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(f"\\n{time.perf_counter() - start} {usage.ru_maxrss}")
sys.exit(bool(status))
"""


@dataclass(frozen=True)
class Finished:
    seconds: float
    peak_mb: float  # of its largest process, if it starts others
    output: str

    def __getitem__(self, key: str) -> Any:
        """From the JSON object on the last line."""
        return json.loads(self.output.splitlines()[-1])[key]


def run(*arguments: object) -> Finished:
    """Runs Python as a user would: with each library's own thread count, and cached bytecode."""
    unusual = ("OPENBLAS_NUM_THREADS", "PYTHONDONTWRITEBYTECODE")
    environment = {key: value for key, value in os.environ.items() if key not in unusual}
    command = [sys.executable, "-S", "-c", WATCHER, sys.executable, *map(str, arguments)]
    printed = subprocess.check_output(command, cwd=ROOT, env=environment, text=True)
    output, _, figures = printed[:-1].rpartition("\n")
    seconds, peak = map(float, figures.split())
    return Finished(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), output)


def train(recipe: str, *options: object) -> Finished:
    return run("main.py", "train", "--recipe", recipe, "--json", *options)


def has(package: str) -> bool:
    return find_spec(package) is not None
