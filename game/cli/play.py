"""The `play` command."""

from argparse import Namespace
from random import Random

import pygame

from game.app import App
from game.rules.modes import all_modes
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState
from game.services.places import ASSETS
from game.services.user_folder import UserFolder
from game.ui.window import Window

from .console import Console


def run(options: Namespace, user: UserFolder, console: Console) -> None:
    state, route = launch(options, user, Random(options.seed))
    try:
        App(state, route, Window(ASSETS / "icon.png")).run()
    finally:
        pygame.quit()


def launch(options: Namespace, user: UserFolder, rng: Random) -> tuple[AppState, routes.Route]:
    """The game's state, and its first screen."""
    current = user.shelf.find(options.model) if options.model else user.shelf.take_up()
    user.recogniser.current = current
    user.players.note_playing(user.player)
    if not options.model:
        user.recogniser.catch_up()
    route = routes.home(user.settings.now.welcomed)
    if options.mode:
        route = (
            routes.FreeDraw() if options.mode == "draw" else routes.Play(all_modes()[options.mode])
        )
    if options.retrain or not current:
        from nn.digits.training.job import Job, usual_data  # most launches train nothing
        from nn.digits.training.recipes import STANDARD

        rival = current[1] if current else None
        job = Job(STANDARD, usual_data(STANDARD), rng.getrandbits(31), rival=rival, watched=True)
        route = routes.Training(job, then=route)
    return AppState(user, rng, seed=options.seed), route
