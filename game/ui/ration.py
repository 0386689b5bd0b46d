"""Pictures that are slow to draw the first time come in a few to a frame."""


class Ration:
    def __init__(self, new_in_a_frame: int) -> None:
        self._most = new_in_a_frame
        self._left = 0  # in this frame; below 0 if some must wait
        self.shown: set[str] = set()

    def update(self) -> bool:
        """Call it once a frame. Returns whether some are yet to be drawn."""
        is_behind, self._left = self._left < 0, self._most
        return is_behind

    def allows(self, name: str) -> bool:
        self._left -= name not in self.shown
        if self._left >= 0:
            self.shown.add(name)
        return name in self.shown
