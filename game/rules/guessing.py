"""What the mascot says and feels as it watches: the network's real readings, steadied."""

from nn.digits.dataset import DIGITS, a_digit
from nn.digits.reading import Reading

STEADY_SECONDS = 0.08  # a reading must last this long to be spoken; shorter, and it babbles
LINE_SECONDS = 0.25  # a line stays at least this long, so that it can be read
GIVE_UP_SECONDS = 0.6  # longer than the gap between two strokes of one digit
FINISHED_SECONDS = 2.0
SURE = 0.85


def named(text: str) -> str:
    """As it is said: a 7, an 8, 42."""
    return a_digit(text) if text in DIGITS else text


def _capital(line: str, text: str) -> str:
    return line[0].upper() + line[1:] if text in DIGITS else line


class Guesser:
    def __init__(self) -> None:
        self.line, self.mood = "", "calm"  # no line while there is no ink
        self._guesses: list[str] = []  # spoken so far, of this drawing
        self._seen: str | None = None
        self._seen_seconds = self._line_seconds = self._lifted_seconds = 0.0

    @property
    def is_finished(self) -> bool:
        """Has the pen been up for so long that no more strokes are coming?"""
        return bool(self.line) and self._lifted_seconds >= FINISHED_SECONDS

    def update(self, reading: Reading | None, pen_down: bool, dt: float) -> None:
        if reading is None:
            self.line, self.mood, self._guesses, self._seen = "", "calm", [], None
            self._lifted_seconds = 0
            return
        self._seen_seconds = self._seen_seconds + dt if reading.text == self._seen else 0
        self._lifted_seconds = 0 if pen_down else self._lifted_seconds + dt
        self._line_seconds += dt
        self._seen = reading.text
        is_steady = self._seen_seconds >= STEADY_SECONDS and self._line_seconds >= LINE_SECONDS
        if not self.line and pen_down:
            self.line, self.mood, self._line_seconds = "Hmm…", "watching", LINE_SECONDS
        elif is_steady or not pen_down:  # with the pen up, the reading cannot flicker
            self._speak(reading, pen_down)

    def _speak(self, reading: Reading, pen_down: bool) -> None:
        text, before = reading.text, self.line
        if text is None:
            gives_up = self._lifted_seconds >= GIVE_UP_SECONDS
            self.line, self.mood = (
                ("Sorry, I'm stumped!", "puzzled") if gives_up else ("Hmm…", "watching")
            )
        else:
            self._guesses += [text] * (self._guesses[-1:] != [text])
            is_sure = reading.confidence >= SURE
            self.line = _capital(named(text), text) + ("!" if is_sure else "?")
            earlier = "".join(self._guesses[-2:-1])
            if earlier and len(earlier) == len(text) == 1:
                self.line = f"{_capital(named(earlier), earlier)}… no, {named(text)}{self.line[-1]}"
            self.mood = "sure" if is_sure and not pen_down else "watching"
        if self.line != before:
            self._line_seconds = 0
