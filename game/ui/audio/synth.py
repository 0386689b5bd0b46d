"""From notes to samples."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from nn.arrays import Array

RATE = 44_100
SEMITONES = {"c": -9, "d": -7, "e": -5, "f": -4, "g": -2, "a": 0, "b": 2}  # from A


class Voice(NamedTuple):
    harmonics: tuple[float, ...]
    decay: float  # a second
    volume: float
    bend: float = 0  # octaves above its pitch at which a note starts, as a drum's does
    noise: float = 0

    @property
    def samples(self) -> int:
        """A note is struck, and left to ring until it cannot be heard."""
        return int(RATE * 5 / self.decay)


VOICES = {
    "bell": Voice((1, 0.25), 16, 0.18),
    "lead": Voice((1, 0.12, 0.22, 0, 0.07), 4.5, 0.085),
    "harp": Voice((1, 0.35, 0.1), 9, 0.06),
    "bass": Voice((1, 0.45, 0.15), 3.5, 0.12),
    "drum": Voice((1,), 22, 0.22, bend=1.6),
    "hat": Voice((), 70, 0.035, noise=1),
    "crash": Voice((0.7,), 6, 0.2, bend=1, noise=0.6),
    "pop": Voice((1, 0.2), 26, 0.16, bend=-0.8, noise=0.1),
}


def pitch(name: str) -> int:
    """In semitones from the A at 440 Hz: `a4` is 0, and `c#5` is 4."""
    return SEMITONES[name[0]] + ("#" in name) + 12 * (int(name[-1]) - 4)


@lru_cache(maxsize=32)
def note(voice: Voice, semitones: int) -> Array:
    t = np.arange(voice.samples, dtype=np.float32) / RATE
    hertz = 440 * np.exp(math.log(2) * (semitones / 12 + voice.bend * np.exp(-40 * t)))
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    wave = voice.noise * (2 * np.random.default_rng(0).random(len(t), np.float32) - 1)
    for number, level in enumerate(voice.harmonics, start=1):
        wave += level * np.sin(number * phase)
    fades = np.minimum(t, t[::-1]) * 300  # a sudden start or end would click
    samples: Array = voice.volume * wave * np.exp(-voice.decay * t) * fades.clip(0, 1)
    return samples


def render(line: str, step_seconds: float, shift: int = 0, loop_steps: int = 0) -> bytes:
    """16-bit samples of `line`: a voice's name, then a note or a `.` for each step.

    With `loop_steps`, the line repeats for that long, and its last notes ring on into its first.
    """
    name, *steps = line.replace("|", " ").split()
    voice, step = VOICES[name], round(step_seconds * RATE)
    count = loop_steps or len(steps)
    wave = np.zeros(count * step + voice.samples, np.float32)
    for index in range(count):
        if (written := steps[index % len(steps)]) != ".":
            samples = note(voice, pitch(written) + shift)
            wave[index * step :][: len(samples)] += samples
    if loop_steps:
        wave, overhang = wave[: count * step], wave[count * step :]
        wave[: len(overhang)] += overhang
    return bytes((wave.clip(-1, 1) * 32767).astype(np.int16).tobytes())
