import struct
import zlib

import numpy as np
import pytest
from game.services.data import MANY_FILES, open_picture, pieces_to_test, read_all
from PIL import Image, ImageOps

from benchmarks.resaving import ORIENTATION, WAYS, coloured
from nn.digits.ink.morphology import resize
from nn.digits.reading import read
from nn.errors import InputError


def answer(model, path):
    return read(model, open_picture(print, path).images)[0].digit


@pytest.mark.parametrize("way", WAYS)
def test_a_digit_reads_the_same_however_it_is_saved(way, shipped, mnist, tmp_path):
    for image, label in zip(mnist.test.images[:3], mnist.test.labels, strict=False):
        WAYS[way](resize(image / 255, 128, 128).clip(0, 1), tmp_path / way)
        assert answer(shipped, tmp_path / way) == label


@pytest.mark.parametrize("way", WAYS)
def test_a_blank_is_not_a_digit(way, tmp_path):
    WAYS[way](np.zeros((128, 128)), tmp_path / way)
    assert not open_picture(print, tmp_path / way).images.any()


def test_a_digit_cropped_to_its_ink(shipped, mnist, tmp_path):
    for image, label in zip(mnist.test.images[:30], mnist.test.labels, strict=False):
        picture = Image.fromarray(image).resize((280, 280), Image.Resampling.BILINEAR)
        picture.crop(picture.getbbox()).save(tmp_path / "a.png")
        assert answer(shipped, tmp_path / "a.png") == label


def test_a_card_on_a_transparent_ground(shipped, mnist, tmp_path):
    picture = Image.new("RGBA", (200, 200))
    picture.paste(coloured(resize(mnist.test.images[0] / 255, 128, 128).clip(0, 1)), (30, 30))
    picture.save(tmp_path / "a.png")
    assert answer(shipped, tmp_path / "a.png") == 7


def test_a_folder_of_mnist_pictures_is_labelled_and_unchanged(mnist, tmp_path):
    some = mnist.test[:5]
    for image, label in zip(some.images, some.labels, strict=True):
        (tmp_path / str(label)).mkdir()
        Image.fromarray(255 - image).save(tmp_path / str(label) / "test one.PNG")
    (tmp_path / "README.txt").write_text("my digits")
    found, order = read_all(pieces_to_test(tmp_path), print), np.argsort(some.labels)
    assert np.array_equal(found.labels, some.labels[order])
    assert np.array_equal(found.images, some.images[order])


def test_many_pictures_keep_their_order_and_name_a_bad_one(mnist, tmp_path):
    for index, image in enumerate(mnist.test.images[:MANY_FILES]):
        Image.fromarray(image).save(tmp_path / f"{index:04}.png")
    found = read_all(pieces_to_test(tmp_path), lambda text: None)
    assert np.array_equal(found.images, mnist.test.images[:MANY_FILES])
    (tmp_path / "bad.png").write_text("no picture")
    with pytest.raises(InputError, match=r"bad\.png"):
        read_all(pieces_to_test(tmp_path), lambda text: None)


def test_no_picture_in_a_folder_is_passed_over(tmp_path):
    (tmp_path / "maths test").mkdir()
    for name in ("a.png", "submission.png", "b.jfif", "maths test/a.png"):
        Image.new("L", (9, 9)).save(tmp_path / name)
    assert len(pieces_to_test(tmp_path)) == 4
    Image.new("L", (9, 9)).save(tmp_path / "c.tif")
    with pytest.raises(InputError, match=r"c\.tif: this kind of file"):
        pieces_to_test(tmp_path)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_exif_orientation_is_undone(orientation, mnist, tmp_path):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    Image.fromarray(mnist.test.images[0]).resize((90, 90)).save(tmp_path / "a.png", exif=exif)
    ImageOps.exif_transpose(Image.open(tmp_path / "a.png")).save(tmp_path / "b.png")
    turned, upright = (open_picture(print, tmp_path / name).images for name in ("a.png", "b.png"))
    assert np.array_equal(turned, upright)


def test_a_huge_picture_is_refused_before_it_is_decoded(tmp_path):
    Image.new("L", (1, 1)).save(tmp_path / "a.png")
    data = (tmp_path / "a.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + data[24:29]
    (tmp_path / "a.png").write_bytes(
        data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    )
    with pytest.raises(InputError, match="megapixels"):
        open_picture(print, tmp_path / "a.png")


def test_a_picture_cut_short_is_named(mnist, tmp_path):
    Image.fromarray(mnist.test.images[0]).save(tmp_path / "a.png")
    (tmp_path / "a.png").write_bytes((tmp_path / "a.png").read_bytes()[:100])
    with pytest.raises(InputError, match=r"a\.png: the picture is damaged"):
        open_picture(print, tmp_path / "a.png")
