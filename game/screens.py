"""Which screen each route opens. A screen's file is imported when it is first needed."""

from importlib import import_module

from .scenes.parts import routes
from .scenes.parts.scene import Game, Scene

SCREENS = {
    routes.Menu: "menu",
    routes.Welcome: "welcome",
    routes.FreeDraw: "free_draw",
    routes.Play: "play",
    routes.Results: "results",
    routes.Records: "records",
    routes.Retrain: "retrain",
    routes.Training: "training",
    routes.Report: "report",
    routes.Models: "models",
    routes.Handwriting: "handwriting",
    routes.Dictation: "dictation",
    routes.Options: "options",
}


def open_screen(game: Game, route: routes.Route) -> Scene:
    """`routes.FreeDraw` opens `FreeDrawScene`, in `scenes/free_draw.py`."""
    module = import_module(f"game.scenes.{SCREENS[type(route)]}")
    scene: Scene = getattr(module, f"{type(route).__name__}Scene")(game, route)
    return scene
