import numpy as np
import pygame
import pytest

from game.ui import cells
from game.ui.art import creatures, icons, pip
from game.ui.audio import songs, sounds, synth
from game.ui.keeping import kept

ART = {**icons.ICONS, "digit": icons.DIGIT, "dash": icons.DASH, "medal": icons.MEDAL}
ART |= {mood: pip.pip(mood, (1, -1)) for mood in pip.MOODS}
ART |= {name: frames[1] for name, (_, frames) in creatures.CREATURES.items()}
SONGS = [song for song in vars(songs).values() if isinstance(song, songs.Song)]


@pytest.mark.parametrize("name", ART)
def test_a_sprite_is_a_grid_of_known_letters(name):
    rows = ART[name].split()
    assert len(set(map(len, rows))) == 1
    assert set("".join(rows)) <= {*cells.LETTERS, *"#ox."}


def test_every_mood_has_a_face_of_its_own():
    assert len({pip.pip(mood) for mood in pip.MOODS}) == len(pip.MOODS)


def test_a_note_has_its_pitch():
    samples = np.frombuffer(synth.render("lead a5", 1), np.int16)[: synth.RATE]
    assert np.abs(np.fft.rfft(samples)).argmax() == pytest.approx(880, abs=1)


@pytest.mark.parametrize("song", SONGS)
def test_a_songs_lines_loop_together_without_clipping(song):
    for line in song.lines:
        assert songs.STEPS % (len(line.replace("|", " ").split()) - 1) == 0
    waves = [np.frombuffer(samples, np.int16) for samples in sounds._render(song)]
    assert len(waves) <= sounds.MOST_LINES and len(set(map(len, waves))) == 1
    assert 3000 < np.abs(np.sum(waves, axis=0, dtype=int)).max() < 24_000


def test_kept_surfaces_are_bounded_by_their_bytes():
    made = []

    @kept(megabytes=1)
    def square(side):
        made.append(side)
        return pygame.Surface((side, side), pygame.SRCALPHA)

    for side in (300, 301, 300, 302, 300, 301, 2000, 2000):  # two of the small ones fit
        assert square(side).get_width() == side
    assert made == [300, 301, 302, 301, 2000]
