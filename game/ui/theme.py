"""Every colour, size and space. Sizes are in layout units, which the painter scales to pixels."""

from functools import lru_cache

Colour = tuple[int, int, int]

BACKGROUND: Colour = (9, 10, 28)
PANEL: Colour = (16, 19, 46)
RAISED: Colour = (33, 39, 82)
LIT: Colour = (56, 64, 122)
TEXT: Colour = (243, 245, 255)
MUTED: Colour = (176, 185, 226)
FAINT: Colour = (104, 114, 172)
ACCENT: Colour = (94, 234, 198)
WARM: Colour = (255, 198, 92)  # the second line of a chart, and time running low
WRONG: Colour = (255, 112, 138)
HUES: dict[str, Colour] = {
    "mint": ACCENT,
    "gold": WARM,
    "pink": WRONG,
    "blue": (112, 182, 255),
    "violet": (188, 148, 255),
    "orange": (255, 150, 92),
    "lime": (176, 232, 104),
    "ice": (196, 236, 255),
    "grey": (150, 156, 196),
}
HEAT = (ACCENT, HUES["lime"], WARM, HUES["orange"])  # of ink, as a streak grows
MEDALS: dict[str, Colour] = {
    "bronze": (214, 146, 96),
    "silver": (200, 208, 222),
    "gold": (250, 206, 84),
}

SMALL, BODY, TITLE, LARGE, HUGE = 14, 17, 27, 48, 96

TIGHT, GAP, WIDE = 6, 12, 24
RADIUS = 12
BUTTON_HEIGHT = 40

LEAST_PAGE = (960, 600)  # every screen fits in this
MOST_PAGE = (1120, 720)


@lru_cache(maxsize=512)
def mix(a: Colour, b: Colour, share: float) -> Colour:
    """`share` of the way from `a` to `b`."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def heat(share: float) -> Colour:
    return HEAT[min(int(share * (len(HEAT) - 1)), len(HEAT) - 1)]
