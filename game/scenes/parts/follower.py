"""Keeping one model's reading of a canvas fresh, without ever holding up a frame."""

from threading import Thread

from game.rules.canvas import Canvas
from nn.arrays import Array
from nn.digits.model import Model
from nn.digits.reading import Memory, Reading, read_image, read_strokes

QUICK_STROKES = 16  # eight digits have fewer; more take over a frame to cut into digits


class Follower:
    """What is quick is read at once. What may be slow is read on a thread, and comes later.

    Over `most_digits` in a row are refused. With `joins`, a stroke is tried as two digits once the
    pen has lifted.
    """

    def __init__(self, model: Model, canvas: Canvas, most_digits: int, joins: bool) -> None:
        self.model, self.memory = model, Memory()
        self._canvas, self._most_digits, self._joins = canvas, most_digits, joins
        # Each is known by the ink's version, and whether joined digits were looked for.
        self._quick: tuple[tuple[int, bool], Reading] | None = None
        self._slow: tuple[tuple[int, bool], Reading] | None = None
        self._thread, self._threads_memory = Thread(), Memory()

    def reading(self) -> Reading:
        """The latest that there is. The canvas must have ink."""
        canvas, strokes = self._canvas, self._canvas.strokes
        wanted = canvas.version, self._joins and bool(strokes) and not canvas.pen_down
        if len(strokes) > QUICK_STROKES and self._most_digits > 1:
            self._quick = self._quick or ((-1, False), read_image(self.model, canvas.image))
        elif not self._quick or self._quick[0][0] != canvas.version:
            self._quick = (canvas.version, False), self._read_quickly(strokes)
        is_busy = self._thread.is_alive()  # asked first, so that a result is never missed
        known, reading = max(self._quick, self._slow or self._quick, key=lambda pair: pair[0])
        if known != wanted and not is_busy:
            copies = [stroke.copy() for stroke in strokes]
            self._thread = Thread(target=self._read_slowly, args=(wanted, copies), daemon=True)
            self._thread.start()
        return reading

    def final_reading(self) -> Reading:
        """Of the ink as it is now, however long that takes."""
        for _ in range(2):  # the thread may be at work on older ink
            self.reading()
            if self._thread.is_alive():
                self._thread.join()
        return self.reading()

    def _read_quickly(self, strokes: list[Array]) -> Reading:
        fewest = 1 if self._joins else 2  # strokes that could be a number
        if self._most_digits > 1 and len(strokes) >= fewest:
            return read_strokes(self.model, strokes, self._most_digits, self.memory, False)
        return read_image(self.model, self._canvas.image)

    def _read_slowly(self, wanted: tuple[int, bool], strokes: list[Array]) -> None:
        most, memory = self._most_digits, self._threads_memory
        self._slow = wanted, read_strokes(self.model, strokes, most, memory, wanted[1])
