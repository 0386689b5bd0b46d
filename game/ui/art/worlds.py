"""Each of Storm's worlds, by name: its hue, its sky and its song."""

from typing import NamedTuple

from ..audio import songs
from ..sky import Sky


class Scenery(NamedTuple):
    hue: str
    sky: Sky
    song: songs.Song


SCENERY = {
    "Dusk Meadow": Scenery(
        "pink",
        Sky((12, 9, 38), (58, 28, 106), (190, 70, 120), 11, "hills", (0.8, 0.76, 6)),
        songs.MEADOW,
    ),
    "Moon Lagoon": Scenery(
        "blue",
        Sky((4, 12, 36), (10, 48, 98), (30, 140, 176), 5, "waves", (0.12, 0.27, 4)),
        songs.LAGOON,
    ),
    "Clock Town": Scenery(
        "gold",
        Sky((16, 10, 32), (72, 34, 70), (206, 120, 62), 8, "towers", (0.1, 0.25, 3)),
        songs.TOWN,
    ),
    "Whisper Wood": Scenery(
        "lime",
        Sky((4, 14, 22), (10, 50, 56), (66, 148, 96), 2, "trees", (0.16, 0.68, 5)),
        songs.WOOD,
    ),
    "Thunder Peak": Scenery(
        "violet", Sky((10, 6, 22), (46, 22, 72), (150, 96, 220), 9, "peaks"), songs.PEAK
    ),
}
