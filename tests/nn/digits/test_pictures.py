import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from benchmarks.resaving import ORIENTATION, WAYS, coloured
from nn import digits
from nn.digits.formats.source import Source
from nn.digits.ink.morphology import resize
from nn.digits.pictures import preview
from nn.errors import InputError


@pytest.mark.parametrize("way", WAYS)
def test_a_digit_reads_the_same_however_it_is_saved(way, mnist, tmp_path):
    for image, label in zip(mnist.test.images[:3], mnist.test.labels, strict=False):
        WAYS[way](resize(image / 255, 128, 128).clip(0, 1), tmp_path / way)
        assert digits.read(tmp_path / way).digit == label


@pytest.mark.parametrize("way", WAYS)
def test_a_blank_is_not_a_digit(way, tmp_path):
    WAYS[way](np.zeros((128, 128)), tmp_path / way)
    assert not digits.open_data(tmp_path / way).images.any()


def test_a_digit_cropped_to_its_ink(mnist, tmp_path):
    for image, label in zip(mnist.test.images[:30], mnist.test.labels, strict=False):
        picture = Image.fromarray(image).resize((280, 280), Image.Resampling.BILINEAR)
        picture.crop(picture.getbbox()).save(tmp_path / "a.png")
        assert digits.read(tmp_path / "a.png").digit == label


def test_a_card_on_a_transparent_ground(mnist, tmp_path):
    picture = Image.new("RGBA", (200, 200))
    picture.paste(coloured(resize(mnist.test.images[0] / 255, 128, 128).clip(0, 1)), (30, 30))
    picture.save(tmp_path / "a.png")
    assert digits.read(tmp_path / "a.png").digit == 7


def test_a_folder_of_mnist_pictures_is_labelled_and_unchanged(mnist, tmp_path):
    some = mnist.test[:5]
    for image, label in zip(some.images, some.labels, strict=True):
        (tmp_path / str(label)).mkdir()
        Image.fromarray(255 - image).save(tmp_path / str(label) / "test one.PNG")
    (tmp_path / "README.txt").write_text("my digits")
    found, order = digits.open_data(tmp_path), np.argsort(some.labels)
    assert np.array_equal(found.labels, some.labels[order])
    assert np.array_equal(found.images, some.images[order])


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_boxes_are_in_the_upright_full_size_picture_and_fit_its_preview(name, tmp_path):
    picture, exif = Image.new("L", (4400, 1500), 255), Image.Exif()
    rings = [(3000, 400, 3400, 1000), (3600, 420, 4000, 1020)]
    for ring in rings:
        ImageDraw.Draw(picture).ellipse(ring, None, 0, 30)
    exif[ORIENTATION] = 6
    picture.rotate(90, expand=True).save(tmp_path / name, exif=exif)
    reading = digits.read(tmp_path / name)
    assert reading.text == "00"
    assert np.abs(np.subtract([glyph.box for glyph in reading.glyphs], rings)).max() < 15
    pixels, scale = preview(Source.on_disk(tmp_path / name), 440)
    assert (pixels.shape, pixels.dtype, scale) == ((150, 440, 3), np.uint8, 0.1)
    assert np.argwhere(pixels[..., 0] < 128).min(axis=0) == pytest.approx([40, 300], abs=1)


@pytest.mark.parametrize("way", ["dark_transparent.png", "light_transparent.png"])
def test_a_preview_shows_ink_of_any_shade_on_a_transparent_ground(way, mnist, tmp_path):
    WAYS[way](mnist.test.images[0] / 255, tmp_path / way)
    pixels, scale = preview(Source.on_disk(tmp_path / way), 100)
    assert (np.ptp(pixels), scale) == (255, 1)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_exif_orientation_is_undone(orientation, mnist, tmp_path):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    Image.fromarray(mnist.test.images[0]).resize((90, 90)).save(tmp_path / "a.png", exif=exif)
    ImageOps.exif_transpose(Image.open(tmp_path / "a.png")).save(tmp_path / "b.png")
    turned, upright = (digits.open_data(tmp_path / name).images for name in ("a.png", "b.png"))
    assert np.array_equal(turned, upright)


def test_a_huge_picture_is_refused_before_it_is_decoded(tmp_path):
    Image.new("L", (1, 1)).save(tmp_path / "a.png")
    data = (tmp_path / "a.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + data[24:29]
    (tmp_path / "a.png").write_bytes(
        data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    )
    with pytest.raises(InputError, match="megapixels"):
        digits.open_data(tmp_path / "a.png")


def test_a_picture_cut_short_is_named(mnist, tmp_path):
    Image.fromarray(mnist.test.images[0]).save(tmp_path / "a.png")
    (tmp_path / "a.png").write_bytes((tmp_path / "a.png").read_bytes()[:100])
    with pytest.raises(InputError, match=r"a\.png: the picture is damaged"):
        digits.open_data(tmp_path / "a.png")


def test_an_array_has_the_limit_of_a_picture():
    with pytest.raises(digits.InputError, match="120 megapixels"):
        digits.read(np.broadcast_to(np.uint8(0), (11_000, 11_000)))
