import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from nn.digits.ink.morphology import blobs, resize, spread
from nn.digits.ink.normalise import from_grids, from_inks, from_strokes
from nn.digits.ink.pen import centres_of_mass
from nn.digits.reading import read_image, read_images
from nn.digits.synthetic.handwriting import model_digit

digits = st.integers(0, 9)
unit = st.floats(0, 1)
scribbles = st.lists(
    st.lists(st.tuples(unit, unit), min_size=1, max_size=9), min_size=1, max_size=4
)


def difference(a, b):
    return np.abs(a.astype(int) - b).sum() / b.sum()


@given(digits, st.floats(0.1, 1), unit, unit)
def test_size_and_place_do_not_matter(digit, size, x, y):
    strokes = model_digit(digit)
    moved = [stroke * size + np.array([x, y]) * (1 - size) for stroke in strokes]
    assert difference(*from_strokes([moved, strokes])) < 0.25


@given(st.lists(scribbles, min_size=1, max_size=3))
def test_any_strokes_land_in_a_box_of_20_whatever_is_beside_them(drawings):
    drawings = [[np.array(stroke) for stroke in strokes] for strokes in drawings]
    for strokes, image in zip(drawings, from_strokes(drawings), strict=True):
        assert np.ptp(np.argwhere(image), axis=0).max() < 20
        assert np.array_equal(image, from_strokes([strokes])[0])


@given(digits)
def test_a_digit_is_centred_by_mass(digit):
    assert np.abs(centres_of_mass(from_strokes([model_digit(digit)])) - 14).max() <= 0.5


@given(digits)
def test_a_stray_speck_is_ignored(digit):
    strokes = [stroke / 2 for stroke in model_digit(digit)]
    speckled = [np.array([[0.9, 0.9], [0.91, 0.9]]), *strokes]
    assert np.array_equal(*from_strokes([strokes, speckled]))


@given(digits, st.sampled_from([1, 4, 16, 30]), st.booleans())
def test_a_picture_reads_the_same_with_any_pen(shipped, digit, width, speck):
    picture = Image.new("L", (900, 600))
    pen = ImageDraw.Draw(picture)
    for stroke in model_digit(digit):
        pen.line((stroke * 300).ravel().tolist(), 255, width, "curve")
    pen.ellipse((850, 550, 855, 555), 255 * speck)
    image = from_inks([np.asarray(picture)])[0]
    assert read_image(shipped, image).digit == digit
    assert 0.75 < image.sum() / from_strokes([model_digit(digit)]).sum() < 1.25


def test_mnist_passes_unchanged(mnist):
    for part in (mnist.train, mnist.test):
        assert np.array_equal(from_grids(part.images), part.images)
    images = mnist.test.images
    assert np.array_equal(from_grids(255 - images), images)
    assert np.array_equal(from_grids(images[:, 4:24, 4:24])[:, 4:24, 4:24], images[:, 4:24, 4:24])


def test_blanks_stay_blank():
    assert not from_strokes([[]]).any()
    assert not from_grids(np.full((1, 9, 9), 255, np.uint8)).any()


def test_blobs_touch_at_corners():
    mask = np.array([[1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 0, 0], [1, 1, 0, 0]], bool)
    assert blobs(mask)[mask].tolist() == [0, 1, 0, 1, 2, 2]


def test_blobs_follow_a_winding_line():
    maze = np.zeros((41, 41), bool)
    maze[:, ::2] = maze[0, 1::4] = maze[-1, 3::4] = True
    assert blobs(maze).max() == 0
    maze[20, 20] = False
    assert blobs(maze).max() == 1


@given(st.integers(0, 9), st.integers(0, 9))
def test_a_point_spreads_to_a_rectangle(down, across):
    point = np.zeros((25, 25), bool)
    point[12, 2] = True
    rows, columns = np.abs(np.indices(point.shape) - np.array([12, 2])[:, None, None])
    assert np.array_equal(spread(point, down, across), (rows <= down) & (columns <= across))


@pytest.mark.parametrize(
    ("side", "growth", "fading", "least"), [(32, 3, 1, 0.96), (16, 1, 1, 0.96), (32, 0, 0.3, 0.98)]
)
def test_thick_small_and_faded_scans(shipped, mnist, side, growth, fading, least):
    def scan(image):
        large = spread(resize(image, 112, 112), growth, growth)
        return resize(large[8:108, 8:108], side, side) * fading

    some = mnist.train[:200]
    readings = read_images(shipped, from_grids(np.array([*map(scan, some.images)], np.uint8)))
    assert np.mean((readings.best == some.labels) & ~readings.refused) >= least


def test_a_blot_is_not_worn_down_to_a_digit(shipped):
    dot = np.zeros((1, 32, 32), np.uint8)
    dot[0, 9, 9] = 255
    assert read_image(shipped, from_grids(dot)[0]).refused
