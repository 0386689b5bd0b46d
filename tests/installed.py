"""Checks an installed copy. `.ci/run` sets DIGIT_DASH_INSTALL to its environment's bin folder."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from tests import manual


@pytest.fixture
def run(tmp_path):
    def run(program, *arguments):
        command = [Path(os.environ["DIGIT_DASH_INSTALL"], program), *arguments]
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    return run


def test_it_trains_and_classifies(run, tmp_path, mnist):
    assert json.loads(run("digit-dash", "train", "--recipe", "quick", "--json"))["accuracy"] > 0.98
    Image.fromarray(mnist.test.images[0]).resize((200, 200)).save(tmp_path / "seven.png")
    for model in ("shipped", "quick"):
        answer = run("digit-dash", "classify", "seven.png", "--model", model, "--json")
        assert json.loads(answer)["digit"] == 7


def test_it_plays_and_trains_in_the_background(tmp_path, folder):
    command = [Path(os.environ["DIGIT_DASH_INSTALL"], "digit-dash"), "play", "--retrain"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE) as game:
        deadline = time.monotonic() + 180
        trained = folder / "models" / "standard.npz"
        while not trained.exists() and game.poll() is None and time.monotonic() < deadline:
            time.sleep(0.5)
        game.send_signal(signal.SIGTERM)  # SDL turns this into a request to close the window
        assert game.communicate(timeout=20)[1] == b""
    assert game.returncode == 0
    assert trained.exists()


@pytest.mark.parametrize("page", manual.CHECKS)
def test_the_manuals_examples_run(run, page, mnist, tmp_path):
    manual.write_files(tmp_path, mnist)
    run("python", "-c", manual.script(page))


def test_a_type_checker_sees_the_librarys_types(tmp_path):
    script = "from digit_dash.nn import digits\nreveal_type(digits.read('a.png').text)"
    python = Path(os.environ["DIGIT_DASH_INSTALL"], "python")
    command = [sys.executable, "-m", "mypy", "--python-executable", python, "-c", script]
    assert '"str | None"' in subprocess.check_output(command, cwd=tmp_path, text=True)
