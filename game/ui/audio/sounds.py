"""Playing short sounds, and a song's lines in step with each other."""

from contextlib import suppress
from functools import cached_property
from threading import Thread

import pygame

from . import synth
from .songs import STEPS, Song

NOTE_SECONDS = 0.075
MOST_LINES = 5
FADE_SECONDS = 0.6  # for a line to come in or drop out
QUIET_SECONDS = 0.4  # at launch: opening the device is slow, so the first frames go before it
TUNES = {
    "click": "pop e5",
    "pen": "hat a4",
    "tick": "bell a4",
    "beat": "drum e2 . e2",
    "go": "bell a5",
    "right": "bell c5 g5",
    "miss": "bell c4 g3",
    "crumble": "hat a4 a4 a4",
    "finish": "bell c5 e5 g5 c6",
    "medal": "crash c3",
    "zap": "pop c5 g5",
    "combo": "bell c5 e5 g5 c6 e6",
    "clink": "bell b6 b6",
    "wrong": "bass d3 c#3",
    "bump": "crash f1",
    "heal": "harp e5 g5 c6 e6",
    "charged": "lead g5 c6 g6",
    "thunder": "crash c2 g1 c1",
    "boss": "bass c3 . c3 . f#2",
    "fallen": "lead e4 . d#4 . d4 . . c#4",
    "record": "lead g4 c5 e5 g5 . e5 g5 . c6",
}


class Sounds:
    def __init__(self) -> None:
        self.is_on = True
        self._made: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._song: Song | None = None
        self._coming: list[bytes] = []  # a thread puts the lines of `_song` here
        self._lines: list[pygame.mixer.Sound] = []
        self.volumes: list[float] = []  # of the lines that are playing
        self._seconds = 0.0

    @cached_property
    def available(self) -> bool:
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(synth.RATE, -16, 1, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(MOST_LINES + 12)
            pygame.mixer.set_reserved(MOST_LINES)
            return True
        return False

    def play(self, tune: str, semitones: int = 0) -> None:
        if self.is_on and self._seconds > QUIET_SECONDS and self.available:
            if (tune, semitones) not in self._made:
                samples = synth.render(TUNES[tune], NOTE_SECONDS, semitones)
                self._made[tune, semitones] = pygame.mixer.Sound(buffer=samples)
            self._made[tune, semitones].play()

    def keep_playing(self, song: Song | None, thickness: float, dt: float) -> None:
        """Call it each frame. Two lines play at a `thickness` of 0, and all of them at 1."""
        self._seconds += dt
        song = song if self.is_on and self._seconds > QUIET_SECONDS else None
        if song != self._song and self.available:
            for line in range(len(self.volumes)):
                pygame.mixer.Channel(line).stop()
            self._song, self.volumes, self._coming, self._lines = song, [], [], []
            if song:  # it takes several frames' time to render
                Thread(target=_compose, args=(song, self._coming), daemon=True).start()
        if self._coming:  # one a frame, as each is copied
            self._lines.append(pygame.mixer.Sound(buffer=self._coming.pop(0)))
        elif self._song and len(self._lines) == len(self._song.lines) and not self.volumes:
            for line, sound in enumerate(self._lines):
                pygame.mixer.Channel(line).play(sound, loops=-1)
                pygame.mixer.Channel(line).set_volume(0)
            self.volumes = [0.0] * len(self._lines)
        for line, volume in enumerate(self.volumes):
            is_wanted = line < 2 + int(thickness * (len(self.volumes) - 2))
            self.volumes[line] = min(max(volume + (dt if is_wanted else -dt) / FADE_SECONDS, 0), 1)
            pygame.mixer.Channel(line).set_volume(self.volumes[line])


def _render(song: Song) -> list[bytes]:
    return [synth.render(line, 30 / song.beats_a_minute, loop_steps=STEPS) for line in song.lines]


def _compose(song: Song, into: list[bytes]) -> None:
    into.extend(_render(song))
