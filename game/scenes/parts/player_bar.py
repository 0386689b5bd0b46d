"""Who is playing, and changing that with one press."""

from functools import partial

from game.services.players import Player
from game.ui import theme
from game.ui.art.creatures import CREATURES
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.controls import Control
from game.ui.painter import Painter
from game.ui.widgets import Widgets

from . import routes
from .scene import Scene

AVATARS = (
    "puff",
    "ladybird",
    "jelly",
    "owl",
    "snail",
    "chameleon",
    "shy",
    "comet",
    "firefly",
    "caterpillar",
    "droplet",
    "mimic",
)
MOST_CHIPS = 4


def draw_avatar(paint: Painter, creature: str, box: Box, glows: bool = False) -> None:
    hue, (art, _) = CREATURES[creature if creature in AVATARS else AVATARS[0]]
    fit_sprite(paint, art, box, theme.HUES[hue], glows)


def switch_player(scene: Scene, player: Player) -> None:
    """The window stays as it is, and everything else becomes theirs."""
    user = scene.user
    is_full, model = user.settings.now.full_screen, user.recogniser.current
    user.become(player)
    user.players.note_playing(player)
    if user.settings.now.full_screen != is_full:
        user.settings.change(full_screen=is_full)
    if not user.recogniser.current:
        user.recogniser.current = user.shelf.in_use() or model
        user.recogniser.catch_up()
    scene.state.last_lesson = ""
    scene.go(routes.Menu() if user.settings.now.welcomed else routes.Welcome())


def draw_player_bar(ui: Widgets, box: Box, scene: Scene, players: list[Player]) -> None:
    """A family fits on it. A class has its own screen."""
    now = scene.user.player
    place, box = box.cut_right(122, 8)
    ui.button(place, ("Players", "W", scene.to(routes.Players())))
    shown = players if len(players) <= MOST_CHIPS else [now]
    width = min((box.w + 8) / len(shown) - 8, 170)
    for player in reversed(shown):
        place, box = box.cut_right(width, 8)
        control = Control(f"player {player.id}", place, partial(switch_player, scene, player))
        face = ui.area(control, chosen=player.id == now.id and len(players) > 1)
        picture, name = face.inset(8, 4).cut_left(32, 6)
        draw_avatar(ui.paint, player.creature, picture)
        ui.paint.fitted_text(player.name, name, theme.BODY)
