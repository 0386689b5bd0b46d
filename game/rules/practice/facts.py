"""The facts of arithmetic."""

from typing import NamedTuple

COUNT, PLUS, MINUS, TIMES, DIVIDE = "•", "+", "−", "×", "÷"


class Fact(NamedTuple):
    """Taking away and dividing undo the sum and the product of `a` and `b`, and leave `b`."""

    sign: str
    a: int
    b: int = 0

    @property
    def whole(self) -> int:
        return self.a * self.b if self.sign in (TIMES, DIVIDE) else self.a + self.b

    @property
    def answer(self) -> int:
        return self.b if self.sign in (MINUS, DIVIDE) else self.whole

    @property
    def text(self) -> str:
        """The question, which is also the fact's name in a player's file."""
        if self.sign == COUNT:
            return COUNT * self.a
        left, right = (self.whole, self.a) if self.sign in (MINUS, DIVIDE) else (self.a, self.b)
        return f"{left} {self.sign} {right}"


# The numbers down the side of each sign's grid, and along its top.
RANGES = {PLUS: range(1, 11), MINUS: range(1, 11), TIMES: range(2, 13), DIVIDE: range(2, 13)}


def grid(sign: str) -> list[Fact]:
    return [Fact(sign, a, b) for a in RANGES[sign] for b in RANGES[sign]]
