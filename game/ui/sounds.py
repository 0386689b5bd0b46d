"""Short sounds, made from sine waves. Without a sound device, they are silent."""

from contextlib import suppress
from functools import cached_property

import numpy as np
import pygame

from nn.arrays import Array

RATE = 44_100
NOTE_SECONDS = 0.075
TUNES = {  # in semitones from the A at 440 Hz
    "tick": (0,),
    "go": (12,),
    "right": (3, 10),
    "miss": (-9, -14),
    "finish": (3, 7, 10, 15),
}


def synthesise(notes: tuple[int, ...]) -> Array:
    """16-bit samples. Each note is struck, and rings on under the next."""
    t = np.arange(int(RATE * (0.3 + NOTE_SECONDS * len(notes)))) / RATE
    wave = np.zeros_like(t)
    for index, note in enumerate(notes):
        age = (t - index * NOTE_SECONDS).clip(0)
        phase = 2 * np.pi * 440 * 2 ** (note / 12) * age
        wave += (
            (np.sin(phase) + 0.25 * np.sin(2 * phase)) * np.exp(-16 * age) * (age * 300).clip(0, 1)
        )
    return (wave * 6000).astype(np.int16)


class Sounds:
    def __init__(self) -> None:
        self._made: dict[tuple[int, ...], pygame.mixer.Sound] = {}

    @cached_property
    def available(self) -> bool:
        """Opens the device when first asked, since that is slow."""
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            return True
        return False

    def play(self, tune: str, semitones: int = 0) -> None:
        if self.available:
            notes = tuple(note + semitones for note in TUNES[tune])
            if notes not in self._made:
                self._made[notes] = pygame.mixer.Sound(buffer=synthesise(notes).tobytes())
            self._made[notes].play()
