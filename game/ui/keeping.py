"""A cache of surfaces that is bounded by their bytes, since at 4K one may be several megabytes."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import TypeVarTuple

import pygame

Key = TypeVarTuple("Key")


def kept(
    megabytes: float,
) -> Callable[[Callable[[*Key], pygame.Surface]], Callable[[*Key], pygame.Surface]]:
    """Like `lru_cache`. It should hold all that one screen shows at 4K."""

    def decorate(make: Callable[[*Key], pygame.Surface]) -> Callable[[*Key], pygame.Surface]:
        surfaces: OrderedDict[tuple[*Key], pygame.Surface] = OrderedDict()
        spare = megabytes * 1e6

        @wraps(make)
        def get(*key: *Key) -> pygame.Surface:
            nonlocal spare
            if key not in surfaces:
                surfaces[key] = make(*key)
                spare -= _bytes(surfaces[key])
            surfaces.move_to_end(key)
            while spare < 0 and len(surfaces) > 1:
                spare += _bytes(surfaces.popitem(last=False)[1])
            return surfaces[key]

        return get

    return decorate


def _bytes(surface: pygame.Surface) -> int:
    return 1000 + surface.get_pitch() * surface.get_height()  # a tiny one takes room too
