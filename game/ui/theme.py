"""Every colour, size and space. Sizes are in layout units, which the painter scales to pixels."""

Colour = tuple[int, int, int]

BACKGROUND: Colour = (15, 18, 26)
PANEL: Colour = (24, 29, 41)
RAISED: Colour = (37, 44, 61)
LIT: Colour = (54, 64, 87)
TEXT: Colour = (236, 240, 247)
MUTED: Colour = (150, 161, 183)
FAINT: Colour = (88, 99, 123)
ACCENT: Colour = (94, 226, 192)
WARM: Colour = (248, 190, 98)  # the second line of a chart, and time running low
WRONG: Colour = (255, 107, 112)
MEDALS: dict[str, Colour] = {
    "bronze": (214, 146, 96),
    "silver": (200, 208, 222),
    "gold": (250, 206, 84),
}

SMALL, BODY, TITLE, LARGE, HUGE = 13, 16, 26, 46, 96

TIGHT, GAP, WIDE = 6, 12, 24
RADIUS = 10
BUTTON_HEIGHT = 40

LEAST_PAGE = (960, 600)  # every screen fits in this
MOST_PAGE = (1120, 720)

FONT, BOLD_FONT = "Inter-Regular.otf", "Inter-SemiBold.otf"


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """`share` of the way from `a` to `b`."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
