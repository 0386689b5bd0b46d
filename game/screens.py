"""Which screen each route opens, and which plays each kind of game."""

from collections.abc import Callable
from typing import Any

from .rules.challenge.mode import ChallengeMode
from .rules.modes import Mode
from .rules.practice.ladder import LADDER
from .rules.practice.mode import PracticeMode
from .rules.storm.mode import StormMode
from .scenes.drawing.dictation import DictationScene
from .scenes.drawing.free_draw import FreeDrawScene
from .scenes.drawing.handwriting import HandwritingScene
from .scenes.lab.rooms import open_room
from .scenes.menu import MenuScene
from .scenes.options import OptionsScene
from .scenes.parts import routes
from .scenes.parts.scene import AppState, Scene
from .scenes.play.challenge import ChallengeScene
from .scenes.play.practice.facts import FactsScene
from .scenes.play.practice.ladder import LadderScene
from .scenes.play.practice.quiz import QuizScene
from .scenes.play.practice.writing import WritingScene
from .scenes.play.records import RecordsScene
from .scenes.play.results import ResultsScene
from .scenes.play.storm.game import StormScene
from .scenes.play.storm.map import StormMapScene
from .scenes.players import PlayersScene
from .scenes.training.models import ModelsScene
from .scenes.training.progress import TrainingScene
from .scenes.training.report import ReportScene
from .scenes.training.retrain import RetrainScene
from .scenes.welcome import WelcomeScene

Screen = Callable[[AppState, Any], Scene]


def open_lesson(state: AppState, route: routes.Play) -> Scene:
    return (QuizScene if LADDER[route.stage or 0].facts else WritingScene)(state, route)


# Each is opened by `routes.Play`, and leaves by `routes.Results`.
GAMES: dict[type[Mode], Screen] = {
    ChallengeMode: ChallengeScene,
    StormMode: StormScene,
    PracticeMode: open_lesson,
}
# A game that has stages shows its map until one is chosen.
MAPS: dict[type[Mode], Screen] = {StormMode: StormMapScene, PracticeMode: LadderScene}

SCREENS: dict[type, Screen] = {
    routes.Menu: MenuScene,
    routes.Players: PlayersScene,
    routes.Facts: FactsScene,
    routes.Welcome: WelcomeScene,
    routes.FreeDraw: FreeDrawScene,
    routes.Results: ResultsScene,
    routes.Records: RecordsScene,
    routes.Retrain: RetrainScene,
    routes.Training: TrainingScene,
    routes.Report: ReportScene,
    routes.Models: ModelsScene,
    routes.Handwriting: HandwritingScene,
    routes.Dictation: DictationScene,
    routes.Options: OptionsScene,
    routes.Lab: open_room,
}


def open_screen(state: AppState, route: routes.Route) -> Scene:
    recogniser = state.user.recogniser
    if isinstance(route, routes.Play | routes.Welcome) and not recogniser.model.knows_digits:
        state.message = f'The games need the ten digits, and "{recogniser.name}" lacks them.'
        route = routes.Models()
    if not isinstance(route, routes.Play):
        return SCREENS[type(route)](state, route)
    kind = type(route.mode)
    return (MAPS if kind in MAPS and route.stage is None else GAMES)[kind](state, route)
