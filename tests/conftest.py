import os

os.environ.update(
    OPENBLAS_NUM_THREADS="1",
    SDL_VIDEODRIVER="dummy",
    SDL_AUDIODRIVER="dummy",
    PYGAME_HIDE_SUPPORT_PROMPT="1",
    # For the programs that tests start, as pyproject.toml has it for the tests themselves.
    PYTHONWARNINGS="error::DeprecationWarning,ignore:::pygame.pkgdata,ignore:::pkg_resources",
)

from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import settings

from nn import digits

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


class Parts(NamedTuple):
    train: digits.Dataset
    test: digits.Dataset


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The user's folder, which is never the real one."""
    path = tmp_path / "мой home"
    monkeypatch.setenv("DIGIT_DASH_HOME", str(path))
    return path


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture(scope="session")
def mnist():
    return Parts(*digits.mnist())


@pytest.fixture(scope="session")
def some(mnist):
    """Twelve digits, all of which the shipped model reads right."""
    return mnist.test[:12]


@pytest.fixture(scope="session")
def shipped():
    return digits.load()
