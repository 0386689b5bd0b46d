"""The `play` command."""

from argparse import Namespace
from random import Random

import pygame

from game.app import App
from game.rules.modes import all_modes
from game.scenes.parts import routes
from game.scenes.parts.scene import Game
from game.services.home import Home
from game.window import open_window

from .console import Console


def run(options: Namespace, home: Home, console: Console) -> None:
    game, route = launch(options, home, Random(options.seed))
    try:
        open_window()
        App(game, route).run()
    finally:
        pygame.quit()


def launch(options: Namespace, home: Home, rng: Random) -> tuple[Game, routes.Route]:
    """The game, and its first screen."""
    current = home.shelf.find(options.model) if options.model else home.shelf.in_use()
    home.recogniser.current = current
    if not options.model:
        home.recogniser.catch_up()
    game = Game(home, rng, seed=options.seed)
    route: routes.Route = routes.Menu() if home.settings.now.welcomed else routes.Welcome()
    if options.mode:
        route = (
            routes.FreeDraw() if options.mode == "draw" else routes.Play(all_modes()[options.mode])
        )
    if options.retrain or not current:
        from game.services.material import MNIST
        from game.services.trainer import Job
        from nn.digits.training.recipes import STANDARD

        job = Job(STANDARD, MNIST, game.rng.getrandbits(31), current[1] if current else None)
        route = routes.Training(job, then=route)
    return game, route
