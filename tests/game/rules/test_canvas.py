import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from game.rules.brush import ERASER
from game.rules.canvas import BRUSHES, MOST_POINTS, MOST_STROKES, Canvas

points = st.tuples(st.floats(-0.5, 1.5), st.floats(-0.5, 1.5))
strokes = st.lists(st.lists(points, min_size=1, max_size=6), min_size=1, max_size=3)


def drawn(strokes, brush=BRUSHES[1]):
    canvas = Canvas()
    canvas.brush = brush
    for first, *rest in strokes:
        canvas.press(first)
        for point in rest:
            canvas.move(point)
        canvas.lift()
    return canvas


def test_a_fast_stroke_has_no_gaps_and_soft_edges():
    cells = drawn([[(0, 0.5), (1, 0.5)]]).cells
    assert (cells.max(axis=0) > 0.9).all()
    assert ((cells > 0) & (cells < 0.5)).any()


@given(strokes)
def test_the_brush_shows_on_the_canvas_but_not_to_the_network(strokes):
    thin, thick = drawn(strokes, BRUSHES[0]), drawn(strokes, BRUSHES[-1])
    assert thin.cells.sum() < thick.cells.sum()
    assert np.array_equal(thin.image, thick.image)


def test_the_eraser_cuts_between_two_far_points():
    canvas = drawn([[(0.1, 0.5), (0.9, 0.5)]])
    canvas.erase((0.5, 0.2), (0.5, 0.8))
    assert len(canvas.strokes) == 2
    assert not canvas.cells[:, 13:15].any()
    assert not canvas.image[:, 14].any()


@given(strokes, points)
def test_erased_ink_is_gone_until_undone(strokes, spot):
    canvas = drawn(strokes)
    before = canvas.strokes
    canvas.remember()
    canvas.erase(spot, spot)
    assert all((np.linalg.norm(s - spot, axis=1) > ERASER / 2).all() for s in canvas.strokes)
    if list(map(id, canvas.strokes)) != list(map(id, before)):
        canvas.undo()
        assert list(map(id, canvas.strokes)) == list(map(id, before))


def test_undo_steps_back_through_strokes_and_clears():
    canvas = drawn([[(0.1, 0.1)], [(0.9, 0.9)]])
    canvas.clear()
    canvas.clear()
    counts = []
    for _ in range(4):
        canvas.undo()
        counts.append(len(canvas.strokes))
    assert counts == [2, 1, 0, 0]
    assert canvas.blank and not canvas.cells.any()


def test_a_drawing_that_never_ends_stops_taking_ink():
    dots = drawn([[(0.5, 0.5)]] * (MOST_STROKES + 1))
    lines = drawn([[(0.1, 0.1)] * (MOST_POINTS // 2 + 1)] * 3)
    assert len(dots.strokes) == MOST_STROKES
    assert sum(map(len, lines.strokes)) == MOST_POINTS
    for canvas in (dots, lines):
        assert canvas.is_full
        canvas.undo()
        assert not canvas.is_full
