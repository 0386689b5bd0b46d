"""A number that counts up to its value."""

from . import easing


class Counter:
    def __init__(self, calm: bool, delay: float = 0, seconds: float = 0.35) -> None:
        self._calm, self._delay, self._seconds = calm, delay, seconds
        self.shown = self._start = self._value = 0
        self._share = 1.0

    @property
    def swell(self) -> float:
        """Rises to 1 and falls again while it counts."""
        return easing.hop(self._share)

    def update(self, value: int, dt: float) -> bool:
        """Returns whether it is still on its way."""
        if value != self._value:
            self._start, self._value = self.shown, value
            self._share = -self._delay / self._seconds
        was_moving = self._share < 1
        self._share = 1 if self._calm else self._share + dt / self._seconds
        self.shown = round(self._start + (value - self._start) * easing.out(self._share))
        return was_moving
