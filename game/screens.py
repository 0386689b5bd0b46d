"""Which screen each route opens, and which plays each kind of game.

Screens are named and not imported, so that a launch waits only for the first.
"""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

from .rules.challenge.mode import ChallengeMode
from .rules.modes import Mode
from .rules.practice.mode import PracticeMode
from .rules.storm.mode import StormMode
from .scenes.parts import routes
from .scenes.parts.scene import AppState, Scene

Screen = Callable[[AppState, Any], Scene]

# Each is opened by `routes.Play`, and leaves by `routes.Results`.
GAMES: dict[type[Mode], str] = {
    StormMode: "play.storm.game:StormScene",
    ChallengeMode: "play.challenge.scene:ChallengeScene",
    PracticeMode: "play.practice.opening:open_lesson",
}
# A game that has stages shows its map until one is chosen.
MAPS: dict[type[Mode], str] = {
    StormMode: "play.storm.map:StormMapScene",
    PracticeMode: "play.practice.ladder:LadderScene",
}
SCREENS: dict[type, str] = {
    routes.Menu: "menu:MenuScene",
    routes.Players: "players.scene:PlayersScene",
    routes.Welcome: "welcome:WelcomeScene",
    routes.FreeDraw: "drawing.free_draw:FreeDrawScene",
    routes.Results: "play.results.scene:ResultsScene",
    routes.Records: "play.records.scene:RecordsScene",
    routes.Retrain: "training.retrain:RetrainScene",
    routes.Training: "training.progress:TrainingScene",
    routes.Report: "training.report:ReportScene",
    routes.Models: "training.models:ModelsScene",
    routes.Handwriting: "drawing.handwriting:HandwritingScene",
    routes.Dictation: "drawing.dictation:DictationScene",
    routes.Options: "options:OptionsScene",
    routes.Lab: "lab.rooms:open_room",
}


def load(name: str) -> Screen:
    module, _, attribute = name.partition(":")
    screen: Screen = getattr(import_module(f".scenes.{module}", __package__), attribute)
    return screen


def load_in_turn() -> Iterator[Screen]:
    return map(load, [*MAPS.values(), *GAMES.values(), *SCREENS.values()])


def open_screen(state: AppState, route: routes.Route) -> Scene:
    recogniser = state.user.recogniser
    if isinstance(route, routes.Play | routes.Welcome) and not recogniser.model.knows_digits:
        state.message = f'The games need the ten digits, and "{recogniser.name}" lacks them.'
        route = routes.Models()
    if not isinstance(route, routes.Play):
        return load(SCREENS[type(route)])(state, route)
    kind = type(route.mode)
    return load((MAPS if kind in MAPS and route.stage is None else GAMES)[kind])(state, route)
