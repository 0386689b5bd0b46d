from datetime import datetime, timedelta
from itertools import count

import numpy as np
import pytest

import nn
from game.services.user_folder import UserFolder
from nn import digits
from scripts.player import Player


@pytest.fixture
def open_user(folder):
    """Each call is another launch of the game, on the same folder and the same day."""
    ticks = count()
    return lambda: UserFolder(folder, lambda: datetime(2027, 3, 4) + timedelta(seconds=next(ticks)))


@pytest.fixture
def user(open_user):
    return open_user()


@pytest.fixture
def launch(open_user):
    players = []

    def launch(*arguments, size=(800, 600), **settings):
        user = open_user()
        user.settings.change(**{"welcomed": True} | settings)
        players.append(Player(user, *arguments, size=size, seed=len(players)))
        return players[-1]

    yield launch
    for player in players:
        player.app.close()


@pytest.fixture(scope="session")
def small_model(mnist):
    return digits.train("sigmoid", data=mnist.train[:1200])


@pytest.fixture(scope="session")
def shapes_model():
    """Three classes that are no digits, made in the library and never tested."""
    layer = nn.Dense.random(784, 3, np.random.default_rng(0))
    return digits.Model(nn.Network([nn.Flatten(), layer]), classes=("circle", "=", "star"))
