"""The parts of a screen that are slow to draw. They are kept as pixels, and take turns."""

from collections import defaultdict
from collections.abc import Callable

from .box import Box
from .layer import Layer
from .painter import Painter


class Patchwork:
    """One part is drawn afresh in a frame. Any other that has changed waits, as it was."""

    def __init__(self) -> None:
        self._layers: dict[str, Layer] = defaultdict(Layer)
        self._shown: dict[str, tuple[object, Box]] = {}  # each part's key and place
        self._waiting = [""]  # a screen's first frame has no time for any
        self._turn: str | None = ""  # whose it is: anyone's if None, and nobody's if empty

    def update(self) -> bool:
        """Call it once a frame. Returns whether a part is waiting to be drawn."""
        self._turn = self._waiting.pop(0) if self._waiting else None
        return self._turn is not None

    def skip_next_turn(self) -> None:
        self._waiting = ["", *filter(None, self._waiting)]

    def skip_turn(self) -> None:
        """This frame has no time for any."""
        self._turn = ""

    def draw(
        self, paint: Painter, name: str, box: Box, key: object, draw: Callable[[], object]
    ) -> None:
        """`draw` must stay inside `box`, and list no controls. `key` stands for what it shows."""
        if self._shown.get(name) != (key, box):
            if self._turn in (None, name):
                self._turn, self._shown[name] = "", (key, box)
            elif name not in self._waiting:
                self._waiting.append(name)
        shown_key, shown_box = self._shown.get(name, (None, None))
        if shown_box == box:
            self._layers[name].draw(paint, box, shown_key, draw)
        else:
            paint.panel(box)
