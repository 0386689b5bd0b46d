from datetime import datetime, timedelta
from itertools import count

import pytest
from nn.digits.training.lesson import Material

from game.services.home import Home
from nn.digits.training.recipes import SIGMOID
from nn.digits.training.run import Run
from scripts.player import Player


@pytest.fixture
def open_home(folder):
    """Each call is another launch of the game, on the same folder and the same day."""
    ticks = count()
    return lambda: Home(folder, lambda: datetime(2027, 3, 4) + timedelta(seconds=next(ticks)))


@pytest.fixture
def home(open_home):
    return open_home()


@pytest.fixture
def launch(open_home):
    players = []

    def launch(*arguments, size=(800, 600), **settings):
        home = open_home()
        home.settings.change(**{"welcomed": True} | settings)
        players.append(Player(home, *arguments, size=size, seed=len(players)))
        return players[-1]

    yield launch
    for player in players:
        player.app.close()


@pytest.fixture(scope="session")
def small_model(mnist):
    run = Run(SIGMOID, Material("some", mnist.train[:1000], mnist.test[:200]))
    list(run)
    return run.finish()[0]
