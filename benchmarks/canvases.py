"""The work in a frame on every screen where one draws."""

from collections.abc import Callable

from game.rules.modes import all_modes
from game.rules.practice.ladder import LADDER
from game.rules.storm.modes import storm
from game.scenes.parts import routes
from nn.digits.synthetic.handwriting import model_digit
from scripts.pens import side_by_side
from scripts.player import Player

from .playing import Size, frame_ms, open_game, p99

DIGITS = "0123456789"


def _with_symbols(player: Player) -> None:
    """Two symbols, and a model of them."""
    if player.user.symbols.current.model:
        return
    player.press("N", *"o,l", "Enter")
    for digit in (0, 1):
        player.draw(digit)
        player.press("Space", "→")
    player.press("T")
    player.wait_for(lambda: player.user.symbols.current.model)


def _screens() -> dict[str, tuple[routes.Route, list[str | Callable[[Player], None]]]]:
    """Where each is, and the keys to press or the things to do there first."""
    modes = all_modes()
    return {
        "welcome": (routes.Welcome(), []),
        "challenge": (routes.Play(modes["blitz"]), []),
        "quiz": (routes.Play(modes["practice"], len(LADDER) - 1), []),
        "writing": (routes.Play(modes["practice"], 0), []),
        "free": (routes.FreeDraw(), []),
        "inside": (routes.FreeDraw(), ["L"]),
        "compare": (routes.FreeDraw(), ["M"]),
        "numbers": (routes.FreeDraw(), ["W"]),
        "handwriting": (routes.Dictation(), []),
        "storm": (routes.Play(storm.MODE, 0), []),
        "neuron": (routes.Lab("neuron"), []),
        "step": (routes.Lab("step"), []),
        "break": (routes.Lab("break"), []),
        "symbols": (routes.Lab("symbols"), [_with_symbols]),
        "draw this": (routes.Lab("symbols"), [_with_symbols, "P"]),
    }


def drawing_frames(name: str, size: Size) -> list[float]:
    """All ten digits, with the pen moving in every frame; on the wide canvas, as numbers."""
    player, (route, steps) = open_game(size=size), _screens()[name]
    player.scene.go(route)
    player.frame()
    for step in steps:
        player.press(step) if isinstance(step, str) else step(player)
    player.wait(2)
    times, scene = [], player.scene
    for text in ("01234567", "89012345") if name == "numbers" else DIGITS:
        while player.scene is scene and not getattr(scene, "takes_ink", True):
            player.press("Enter") if name == "quiz" else player.frame()  # past an explanation
        if player.scene is not scene:  # the game is over
            break
        strokes = side_by_side([model_digit(int(digit)) for digit in text], (0.2, 0.2), 0.5)
        for event in list(player.stroke_events(strokes)):
            times.append(frame_ms(player, event))
        times += [frame_ms(player) for _ in range(6)]
        player.press("C")
    player.app.close()
    return times


def drawing_p99_ms(size: Size) -> dict[str, float]:
    return {name: p99(drawing_frames(name, size)) for name in _screens()}
