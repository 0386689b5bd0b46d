import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from benchmarks.photos import PAPERS, PENS, TABLES, Scene, any_scene, photo, shaded
from nn import digits
from nn.digits.reading import read_images
from tests.nn.digits.test_numbers import neat, strokes_of

TEXT = "2580\n1369"


@pytest.fixture(scope="module")
def plain_digits(shipped, mnist):
    """Those of MNIST that the model is sure of, so that a miss is the paper's doing."""
    some = mnist.train[:400]
    sure = read_images(shipped, some.images).probabilities[some.labels, np.arange(400)]
    return some[np.array([np.argmax(sure * (some.labels == digit)) for digit in range(10)])]


def text_of(picture):
    return digits.read(np.asarray(picture)).text


def drawn(text, height=80, pen=5, margin=60, gap=0.25):
    strokes = strokes_of(neat(text, gap))
    size = np.concatenate(strokes).max(axis=0) * height + 2 * margin + 1
    picture = Image.new("L", tuple(size.astype(int).tolist()), 255)
    for stroke in strokes:
        ImageDraw.Draw(picture).line((stroke * height + margin).ravel().tolist(), 0, pen, "curve")
    return picture


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("pen", ["ballpoint", "pencil"])
def test_rules_and_boxes_are_left_out(paper, pen, plain_digits, rng):
    assert text_of(photo(TEXT, Scene(paper, pen, tilt=3), rng, plain_digits)) == TEXT


@pytest.mark.parametrize("table", TABLES)
def test_paper_on_a_dark_table_under_a_lamp(table, plain_digits, rng):
    scene = Scene("lined", table=table, lamp=True, shadow=True, tilt=-5)
    assert text_of(photo(TEXT, scene, rng, plain_digits)) == TEXT


@pytest.mark.parametrize("pen", PENS)
def test_chalk_on_a_board(pen, plain_digits, rng):
    assert text_of(ImageOps.invert(photo("40", Scene(pen=pen), rng, plain_digits))) == "40"


def test_most_photos_in_any_hand_and_light_have_every_digit_found(rng):
    texts = [text_of(photo("725\n40", any_scene(rng, 70), rng)) or "" for _ in range(20)]
    assert sum(list(map(len, text.split())) == [3, 2] for text in texts) >= 18
    assert texts.count("725\n40") >= 14


@pytest.mark.parametrize("paper", PAPERS[:3])
def test_a_blank_page_is_refused(paper, rng):
    assert text_of(photo("", Scene(paper, table="wood", tilt=2, height=120), rng)) is None


def test_hard_shadows_on_a_blank_page_are_not_ones(rng):
    page = photo("", Scene(lamp=True, height=100), rng)
    assert [text_of(shaded(page, rng)) for _ in range(8)] == [None] * 8


@pytest.mark.parametrize("text", ["1", "7", "11", "141", "1\n7"])
def test_straight_digits_are_not_taken_for_rules(text):
    picture = drawn(text, pen=3)
    assert text_of(picture) == text
    ImageDraw.Draw(picture).rectangle((30, 30, picture.width - 30, picture.height - 30), None, 0, 3)
    assert text_of(picture) == text


@pytest.mark.parametrize("text", ["4", "7", "17", "141"])
def test_nor_when_they_are_cropped_close(text):
    picture = drawn(text, height=120, pen=3, margin=1)
    reading = digits.read(np.asarray(picture))
    assert reading.text == text
    corners = np.reshape([glyph.box for glyph in reading.glyphs], (-1, 2))
    assert (corners >= 0).all() and (corners <= picture.size).all()


def test_a_rule_as_dark_as_the_pen_may_cross_the_writing():
    picture = drawn("2580")
    for y in (20, 85, 150):
        ImageDraw.Draw(picture).line((0, y, picture.width, y + 8), 0, 3)
    assert text_of(picture) == "2580"


def test_the_edge_of_a_box_is_not_a_one():
    picture = drawn("3", height=60, pen=3, margin=30)
    ImageDraw.Draw(picture).line((picture.width - 3, 0, picture.width - 2, picture.height), 0, 2)
    assert text_of(picture) == "3"


def test_what_is_not_writing_is_left_out():
    picture = drawn("2580", margin=120)
    pen = ImageDraw.Draw(picture)
    pen.text((20, 20), "Name: Maria Keller", 0, font_size=20)
    pen.line((110, 215, 430, 218), 0, 4)  # an underline
    pen.ellipse((20, 130, 55, 165), 0)  # a punched hole
    pen.line((500, 270, 503, 300), 0, 3)  # a scratch
    assert text_of(picture) == "2580"


def test_most_digits_that_touch_are_parted():
    texts = ["20", "36", "95", "208", "47", "63", "852", "70", "39", "256"]
    assert sum(text_of(drawn(text, gap=0.02)) == text for text in texts) >= 7


def test_a_lone_digit_keeps_the_foot_that_a_faint_line_parted_from_it():
    picture = drawn("2", height=100, pen=3)
    ImageDraw.Draw(picture).rectangle((0, 122, 300, 127), 255)
    ImageDraw.Draw(picture).rectangle((0, 143, 300, 148), 255)
    (glyph,) = digits.read(np.asarray(picture)).glyphs
    assert (glyph.text, glyph.box[3]) == ("2", pytest.approx(161, abs=3))


def test_a_thick_marker():
    assert text_of(drawn("2580\n1374", pen=15, gap=0.35)) == "2580\n1374"


def test_a_page_of_500_digits():
    text = "\n".join(["0123456789012345678901234"] * 20)
    assert text_of(drawn(text, height=40, pen=3)) == text


def test_gravel_is_not_read(rng):
    gravel = Image.fromarray(rng.integers(0, 255, (30, 30), np.uint8)).resize((600, 600))
    assert text_of(np.asarray(gravel) > 170) is None


def test_too_many_marks_are_refused_with_the_limit():
    dashes = np.indices((900, 900))
    assert "limit" in digits.read((dashes[0] % 16 < 9) & (dashes[1] % 12 < 2)).reason
