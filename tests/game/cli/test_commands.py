import csv
import errno
import json
import os
import signal
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from game import cli
from game.cli import cores, train
from game.services.places import ROOT
from nn import digits
from nn.digits.formats import batches
from nn.digits.formats.drawings import Drawing
from nn.digits.shipped import SMALL_SET_FILES
from nn.digits.synthetic.handwriting import model_digit

SMALL_TEST = SMALL_SET_FILES[1]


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
        run.err = err
        if code:
            *notes, last = err.splitlines()
            assert out == "" and not any(note.startswith(("digit-dash", " ")) for note in notes)
            return last
        return [json.loads(line) for line in out.splitlines()] if "--json" in arguments else out

    return run


def test_train_shelves_a_model_that_evaluate_agrees_with(run, open_user, tmp_path):
    (trained,) = run("train", "--recipe", "sigmoid", "--figures", "рисунки 1", "--json")
    (measured,) = run("evaluate", "--model", "sigmoid", "--data", SMALL_TEST, "--json")
    assert trained["accuracy"] == measured["accuracy"] > 0.8
    assert measured["samples"] == 100
    assert trained["model"] == str(open_user().shelf.path("sigmoid"))
    assert open_user().shelf.in_use()[0] == "shipped"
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
    assert "7 " + "#" * 17 in art
    assert len(art.splitlines()) == 15


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["classify", "nothing.png"], "nothing.png: "),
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


@pytest.fixture
def pictures(mnist, tmp_path):
    """A 7, a 2 and a 1 in labelled folders, beside two files that cannot be read."""
    for image, label in zip(mnist.test.images[:3], ("seven", "digit_2", "01"), strict=True):
        (tmp_path / "set" / label).mkdir(parents=True)
        Image.fromarray(image).save(tmp_path / "set" / label / "test.png")
    whole = (tmp_path / "set" / "01" / "test.png").read_bytes()
    (tmp_path / "set" / "01" / "cut.png").write_bytes(whole[:60])
    (tmp_path / "set" / "notes.txt").write_text("for Tuesday")
    return tmp_path / "set"


def test_skipped_files_are_named_and_counted(run, pictures):
    (measured,) = run("evaluate", "--data", pictures, "--json")
    assert (measured["labelled"], measured["answered"], measured["skipped"]) == (3, 1, 2)
    assert "cut.png: " in run.err and "notes.txt: " in run.err
    assert len(run("classify", pictures, "--json")) == 3
    assert "cut.png: " in run.err
    both = (pictures / "01" / "test.png", pictures / "01" / "cut.png")
    assert "cut.png: " in run("classify", *both, code=2)


def test_classify_reads_the_training_part_too(run):
    assert (
        len(run("classify", *SMALL_SET_FILES, "--json"))
        == 1141
        == len(run("classify", SMALL_TEST.parent / "digits_t*.csv", "--json"))
    )


def test_without_labels_it_says_where_they_go(run, mnist):
    Image.fromarray(mnist.test.images[0]).save("a.png")
    run("evaluate", "--data", "a.png")
    assert "digit_7" in run.err


@pytest.mark.skipif(sys.platform == "win32", reason="no name may hold these there")
@pytest.mark.parametrize("name", ["a\rb.png", "\x1b[2J.png", "a\n=1.png", "\x9b1m\u202e.png"])
@pytest.mark.parametrize("form", [[], ["--csv"], ["--json"]])
def test_a_name_cannot_drive_the_terminal(capsys, mnist, tmp_path, name, form):
    Image.fromarray(mnist.test.images[0]).save(tmp_path / name)
    (tmp_path / f"bad{name}").write_text("no picture")
    assert cli.main(["classify", str(tmp_path), *form]) == 0
    out, err = capsys.readouterr()
    assert (out + err).replace("\n", "").isprintable()
    assert (out.count("\n"), err.count("\n")) == (1 + (form == ["--csv"]), 1)


def test_a_semicolon_makes_no_cell_of_its_own(run, mnist):
    Image.fromarray(mnist.test.images[0]).save("a;=1+1.png")
    lines = run("classify", "a;=1+1.png", "--csv").splitlines()
    assert next(csv.DictReader(lines))["source"] == "a;=1+1.png"
    assert len(next(csv.reader(lines[1:], delimiter=";"))) == 1


def test_the_columns_follow_the_model(run, mnist, shapes_model):
    digits.save(shapes_model, "shapes.npz")
    Image.fromarray(mnist.test.images[0]).save("a.png")
    (row,) = csv.DictReader(run("classify", "a.png", "--model", "shapes.npz", "--csv").splitlines())
    assert sum(float(row[key]) for key in ("pcircle", "p=", "pstar")) == pytest.approx(1, abs=1e-4)
    run("evaluate", "--data", SMALL_TEST, "--model", "shapes.npz", "--figures", "f")


def test_figures_replace_nothing_without_force(run, tmp_path):
    (tmp_path / "weights.png").write_text("precious")
    for command in (["train", "--recipe", "sigmoid"], ["evaluate", "--data", SMALL_TEST]):
        assert "--force" in run(*command, "--figures", ".", code=2)
        assert (tmp_path / "weights.png").read_text() == "precious"
    run(*command, "--figures", ".", "--force")
    assert Image.open(tmp_path / "weights.png").size == (1920, 1080)


def test_the_slower_of_two_runs_loses_neither_model(run, tmp_path, monkeypatch, open_user):
    real = train._train

    def overtaken(*arguments):
        (tmp_path / "m.npz").write_text("the quicker run's")
        return real(*arguments)

    monkeypatch.setattr(train, "_train", overtaken)
    assert "on the shelf" in run("train", "--recipe", "sigmoid", "--out", "m.npz", code=2)
    assert (tmp_path / "m.npz").read_text() == "the quicker run's"
    assert open_user().shelf.get("sigmoid")


def test_a_full_disk_under_figures_gets_one_line(run, monkeypatch):
    def refuse(file):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", refuse)
    assert "No space left" in run("evaluate", "--data", SMALL_TEST, "--figures", "f", code=2)


def start(*arguments, **options):
    return subprocess.Popen([sys.executable, ROOT / "main.py", *arguments], **options)


def test_training_is_saved_though_nobody_reads_its_output(folder, pictures):
    (pictures / "rows.csv").write_bytes(SMALL_TEST.read_bytes())
    command = ("train", "--recipe", "sigmoid", "--data", pictures)
    with start(*command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        process.stdout.close()
    assert process.returncode == 0
    assert (folder / "models" / "sigmoid.npz").exists()


def test_redirected_output_is_utf_8(mnist, tmp_path):
    Image.fromarray(mnist.test.images[0]).save(tmp_path / "семь.png")
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    with start("classify", "семь.png", cwd=tmp_path, env=env, stdout=subprocess.PIPE) as process:
        assert process.stdout.read().decode().startswith("семь.png: 7")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, and a shell")
@pytest.mark.parametrize("redirect", [">&-", ">/dev/full"])
def test_an_output_that_cannot_be_written_gets_one_line(redirect):
    command = f'"{sys.executable}" main.py classify "{SMALL_TEST}" --csv {redirect}'
    result = subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "standard output" in result.stderr


def test_classify_reads_rows_of_numbers_and_marks_them_on_a_figure(run, mnist, tmp_path):
    rows = [np.hstack(mnist.test.images[first : first + 3]) for first in (0, 3)]
    page = Image.fromarray(255 - np.pad(np.vstack(rows), 14)).resize((560, 420), Image.BICUBIC)
    for folder in "ab":
        (tmp_path / folder).mkdir()
        page.save(tmp_path / folder / "page.png")
    first, _ = run("classify", "a", "b", "--figures", "marked", "--json")
    assert (first["text"], first["digit"]) == ("721\n041", None)
    left, top, right, bottom = first["glyphs"][4]["box"]
    assert left < 280 < right and top < 280 < bottom
    assert sorted(os.listdir("marked")) == ["page.read-2.png", "page.read.png"]  # noqa: PTH208
    assert "--force" in run("classify", "a", "--figures", "marked", code=2)
    (row,) = csv.DictReader(run("classify", "a", "--csv").splitlines(keepends=True))
    assert row["text"] == "721\n041"


def test_many_samples_are_read_on_every_core_and_in_order(run, pictures, monkeypatch):
    lines = [json.dumps(Drawing(model_digit(at % 10)).to_json()) for at in range(30)]
    (pictures / "many.jsonl").write_text("\n\n".join(lines))
    alone = run("classify", pictures)
    assert "many.jsonl#28: 7 " in alone
    monkeypatch.setattr(batches, "BATCH_BYTES", 5000)
    monkeypatch.setattr(cores, "MOST_PROCESSES", 2)
    assert run("classify", pictures) == alone
    assert "cut.png: " in run.err
    (pictures / "many.jsonl").write_text("\n".join([*lines, "{"]))
    assert "many.jsonl: row 31: " in run("classify", pictures, code=2)


def test_a_diverged_run_leaves_its_curves_and_figures_but_no_model(run, open_user, tmp_path):
    wild = ("--recipe", "custom", "--optimiser", "sgd", "--lr", "1e6", "--data", SMALL_TEST)
    assert "diverged" in run("train", *wild, "--figures", "f", "--light", code=2)
    assert np.asarray(Image.open("f/training.png")).mean() > 200
    assert (tmp_path / "f" / "curves.csv").read_text().startswith("run,step,train_loss")
    user = open_user()
    assert [user.runs.get(name).has_diverged for name in user.runs.names()] == [True]
    assert user.shelf.names() == ["shipped"]


def test_a_process_that_is_killed_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(cores, "MANY_BATCHES", 1)
    with pytest.raises(OSError, match="was killed"):
        list(cores.on_every_core(os._exit, [1]))
