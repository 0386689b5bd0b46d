"""The library is a guest in another's program."""

import inspect
import subprocess
import sys

import pytest

import nn
from nn import digits
from nn.digits.shipped import ROOT
from tests.nn.digits.files import picture, write

HOST = """
import gc, os, random, signal, sys, warnings
import numpy as np
import PIL.Image

def state():
    return (
        dict(os.environ), os.getcwd(), list(sys.path), list(warnings.filters), gc.isenabled(),
        signal.getsignal(signal.SIGINT), random.getstate(), np.random.get_state()[1].tolist(),
        np.geterr(), np.getbufsize(), PIL.Image.MAX_IMAGE_PIXELS,
    )

before = state()
from nn import digits
assert digits.read(sys.argv[1] + "/a.png").text == "7"
model = digits.train("quick", data=digits.mnist()[1][:300], epochs=30)
digits.save(model, sys.argv[1] + "/mine.npz")
digits.evaluate(digits.load(sys.argv[1] + "/mine.npz"), sys.argv[1])
assert state() == before
"""


def python(*arguments):
    command = [sys.executable, "-c", *arguments]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    return result.returncode, result.stdout + result.stderr


def test_it_prints_nothing_and_changes_nothing(some, tmp_path, folder):
    assert python(HOST, write(tmp_path, {"a.png": picture(some.images[0])})) == (0, "")
    assert not folder.exists()


def test_strokes_need_neither_pillow_nor_pygame():
    script = (
        "import sys; sys.modules.update(PIL=None, pygame=None); from nn import digits;"
        "print(digits.read([[(0, 0), (60, 0), (25, 90)]]).text)"
    )
    assert python(script) == (0, "7\n")


def test_strokes_wait_for_no_formats_and_no_training():
    script = (
        "import sys; from nn import digits; digits.read([[(0, 0), (60, 0), (25, 90)]]);"
        "print(*sys.modules)"
    )
    loaded = set(python(script)[1].split())
    assert "nn.digits.reading" in loaded
    assert not loaded & {"nn.digits.formats.finding", "nn.digits.training", "numpy.random"}


@pytest.mark.parametrize("package", [nn, digits])
def test_help_has_something_to_say_about_every_name(package):
    for name in package.__all__:
        assert name in dir(package)
        words = inspect.getdoc(getattr(package, name))
        assert words and not words.startswith(f"{name}("), name  # as a dataclass makes up
