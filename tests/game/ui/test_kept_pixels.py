"""What is drawn in parts, or over several frames, must end as if it were drawn at once."""

import numpy as np
import pygame
import pytest

from game.ui import grid, sky, theme
from game.ui.art.worlds import SCENERY
from game.ui.backdrop import Backdrop
from game.ui.box import Box
from game.ui.painter import Painter

SIZE = (320, 240)


def drawn(draw, size=SIZE):
    surface = pygame.Surface(size)
    draw(surface)
    return pygame.image.tobytes(surface, "RGB")


def at_once(wanted, size=SIZE):
    return drawn(lambda surface: list(sky.painting(surface, wanted)), size)


def test_a_grid_shows_no_trace_of_what_it_showed_before():
    def grid_of(*look):
        return drawn(lambda surface: grid.draw_grid(Painter(surface, 1), Box(0, 0, *SIZE), *look))

    rng = np.random.default_rng(0)
    inks = [rng.random((12, 12)) * (rng.random((12, 12)) < share) for share in (0, 0.05, 0.5)]
    tints = [None, *rng.uniform(-1, 1, (2, 12, 12))]
    looks = [(c, hue, tint) for c in inks for hue in (theme.ACCENT, theme.WARM) for tint in tints]
    afresh = [grid._board.cache_clear() or grid_of(*look) for look in looks]
    assert len(set(afresh)) > len(inks)
    for index in rng.integers(len(looks), size=200):
        assert grid_of(*looks[index]) == afresh[index]


@pytest.mark.parametrize("new", [scenery.sky for scenery in SCENERY.values()])
def test_the_old_sky_stays_until_the_new_one_is_whole(new):
    def shown(wanted, size=SIZE):
        return drawn(lambda surface: backdrop.draw(surface, wanted), size)

    backdrop, old = Backdrop(), at_once(sky.NIGHT)
    assert shown(sky.NIGHT) == shown(sky.sky_for(theme.WARM)) == old
    backdrop.update()  # and that one is given up, half painted
    assert shown(new) == old
    while not backdrop.update():
        assert backdrop.is_painting and shown(new) == old
    assert shown(new) == at_once(new)
    shown(sky.NIGHT)
    assert shown(sky.NIGHT, (200, 100)) == at_once(sky.NIGHT, (200, 100))
    assert not backdrop.is_painting
