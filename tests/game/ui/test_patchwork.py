import pygame

from game.ui.box import Box
from game.ui.painter import Painter
from game.ui.patchwork import Patchwork


def test_parts_that_keep_changing_take_turns_and_all_catch_up():
    paint, patchwork = Painter(pygame.Surface((3, 1)), 1), Patchwork()

    def frame(red):
        is_behind = patchwork.update()
        for x in range(3):
            box = Box(x, 0, 1, 1)
            patchwork.draw(paint, str(x), box, red, lambda box=box: paint.fill(box, (red, 0, 0)))
        return is_behind, [paint.surface.get_at((x, 0)).r for x in range(3)]

    shown = [frame(red)[1] for red in range(100, 107)]
    assert shown[3:] == [[101, 102, 103], [104, 102, 103], [104, 105, 103], [104, 105, 106]]
    assert [frame(106) for _ in range(3)][1:] == [(True, [106] * 3), (False, [106] * 3)]
