import csv
import json
import os
import signal
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from game import cli
from game.services.places import DATASET, ROOT

SMALL_TEST = DATASET / "digits_test.csv"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0):
        try:
            status = cli.main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        assert status == code, err
        if code:
            assert out == "" and err.count("\n") == 1
            return err
        return [json.loads(line) for line in out.splitlines()] if "--json" in arguments else out

    return run


def test_train_shelves_a_model_that_evaluate_agrees_with(run, open_home, tmp_path):
    (trained,) = run("train", "--recipe", "sigmoid", "--figures", "рисунки 1", "--json")
    (measured,) = run("evaluate", "--model", "sigmoid", "--data", SMALL_TEST, "--json")
    assert trained["accuracy"] == measured["accuracy"] > 0.8
    assert measured["samples"] == 100
    assert trained["model"] == str(open_home().shelf.path("sigmoid"))
    assert open_home().shelf.in_use()[0] == "shipped"
    for name in ("training", "predictions", "confusion", "weights"):
        picture = Image.open(tmp_path / "рисунки 1" / f"{name}.png")
        assert picture.size == (1920, 1080)
        assert len(picture.getcolors(10**6)) > 100


def test_out_is_never_replaced_without_force(run, tmp_path):
    (tmp_path / "m.npz").write_text("precious")
    own = ("train", "--hidden", "8,8", "--data", SMALL_TEST, "--out", "m.npz")
    assert "--force" in run(*own, code=2)
    assert "diverged" in run(*own, "--force", "--lr", "1000", code=2)
    assert (tmp_path / "m.npz").read_text() == "precious"
    run(*own, "--force")
    assert run("evaluate", "--model", "m.npz", "--data", SMALL_TEST, "--json")[0]["accuracy"] > 0.6


def test_classify_answers_in_order(run, mnist):
    Image.fromarray(mnist.test.images[0]).save("seven.png")
    Image.new("L", (50, 50), 255).save("blank.png")
    seven, blank, *rows = run("classify", "seven.png", "blank.png", SMALL_TEST, "--json")
    assert (seven["source"], seven["digit"], seven["best"]) == ("seven.png", 7, 7)
    assert 0.9 < seven["probabilities"][7] <= sum(seven["probabilities"]) <= 1
    assert blank["digit"] is None
    assert rows[1]["source"] == f"{SMALL_TEST}#2"
    assert np.mean([row["best"] for row in rows] == np.arange(100) % 10) > 0.9
    (measured,) = run("evaluate", "--data", "blank.png", "--figures", "f", "--json")
    assert (measured["accuracy"], measured["refused"]) == (None, 1)


def test_a_name_like_a_formula_stays_text(run, mnist):
    Image.fromarray(mnist.test.images[0]).save("=1+1.png")
    (row,) = csv.DictReader(run("classify", "=1+1.png", "--csv").splitlines())
    assert (row["source"], row["digit"]) == ("./=1+1.png", "7")


def test_a_terminal_gets_text_art(run, mnist, monkeypatch):
    Image.fromarray(mnist.test.images[0]).save("a.png")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    art = run("classify", "a.png")
    assert "7 " + "#" * 20 in art
    assert len(art.splitlines()) == 15


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["classify", "nothing.png"], "nothing.png: No such file"),
        (["classify", "."], "no pictures and no data"),
        (["evaluate", "--model", "nobody"], "nobody: no such file, or model"),
        (["evaluate", "--model", SMALL_TEST], "not a usable model"),
        (["evaluate", "--figures", SMALL_TEST], "digits_test.csv"),
        (["train", "--epochs", "-1"], "epochs must be above 0"),
        (["train", "--seed", "-1"], "negative"),
        (["train", "--recipe", "sigmoid", "--hidden", "5"], "no hidden setting"),
        (["train", "--recipe", "personal"], "nothing has been taught"),
        (["play", "chess"], "invalid choice"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, cause):
    assert cause in run(*arguments, code=2)


@pytest.mark.parametrize("command", ["play", "train", "evaluate", "classify"])
def test_help(run, command):
    assert "--model" in run(command, "--help")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_play_without_a_display_says_so(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {key: value for key, value in os.environ.items() if key not in hidden}
    command = [sys.executable, ROOT / "main.py"]
    result = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, timeout=30)
    assert result.returncode == 2
    assert b"play needs a display" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_ctrl_c_stops_training_and_saves_nothing(folder):
    command = [sys.executable, ROOT / "main.py", "train", "--recipe", "custom", "--epochs", "999"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        process.stderr.readline()  # a progress line
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode == 130
    assert not list(folder.rglob("*.npz"))
