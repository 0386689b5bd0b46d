"""The kinds of picture file."""

import io
import subprocess
import sys

import pytest
from PIL import Image

from nn import digits
from nn.digits import InputError, open_data
from tests.nn.digits.files import picture, skipped, write


@pytest.fixture
def heic(some):
    pillow_heif = pytest.importorskip("pillow_heif", reason="needs the extra digit-dash[heic]")
    file = io.BytesIO()
    pillow_heif.from_pillow(Image.open(io.BytesIO(picture(some.images[0]))).convert("RGB")).save(
        file
    )
    return file.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "BMP", "GIF", "WEBP", "TIFF", "PPM", "AVIF"])
def test_a_picture_is_read_whatever_its_name(some, tmp_path, kind):
    write(tmp_path, {"scan.csv": picture(some.images[0], kind)})
    assert digits.read(tmp_path / "scan.csv").text == "7"


def test_heic_is_read_with_the_extra(heic, tmp_path):
    assert digits.read(write(tmp_path, {"IMG_1.HEIC": heic}) / "IMG_1.HEIC").text == "7"


def test_without_the_extra_heic_gets_the_command_to_run(some, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    start = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100)
    write(tmp_path, {"IMG_1.HEIC": start, "a.png": picture(some.images[0])})
    with pytest.raises(InputError, match=r"IMG_1\.HEIC: .*-m pip install pillow-heif"):
        digits.read(tmp_path / "IMG_1.HEIC")
    assert "pip install pillow-heif" in skipped(open_data(tmp_path))["IMG_1.HEIC"]


def test_postscript_is_not_handed_to_an_outside_program(some, tmp_path, monkeypatch):
    write(tmp_path, {"a.png": picture(some.images[0], "EPS")})
    monkeypatch.delattr(subprocess, "Popen")
    with pytest.raises(InputError, match="save it as CSV or PNG"):
        digits.read(tmp_path / "a.png")
