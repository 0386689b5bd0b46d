"""Which screen teaches a lesson."""

from game.rules.practice.ladder import LADDER
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState, Scene

from .quiz import QuizScene
from .writing import WritingScene


def open_lesson(state: AppState, route: routes.Play) -> Scene:
    return (QuizScene if LADDER[route.stage or 0].facts else WritingScene)(state, route)
