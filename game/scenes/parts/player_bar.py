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
    *("puff", "ladybird", "jelly", "owl", "snail", "chameleon"),
    *("shy", "comet", "firefly", "caterpillar", "droplet", "mimic"),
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
        user.recogniser.current = user.shelf.take_up() or model
        user.recogniser.catch_up()
    scene.state.last_lesson = ""
    scene.go(routes.home(user.settings.now.welcomed))


class PlayerBar:
    """A family fits on it. For one player, or a class, it is only the way to their screen."""

    def __init__(self, scene: Scene) -> None:
        self._scene, count = scene, len(scene.user.players.ids())
        self._family = scene.user.players.all() if 1 < count <= MOST_CHIPS else []
        self._label = scene.user.player.name if count > MOST_CHIPS else "Players"

    def draw(self, ui: Widgets, box: Box) -> None:
        now, action = self._scene.user.player, self._scene.to(routes.Players())
        if not self._family:
            face = ui.area(Control("Players", box.cut_right(200)[0], action, "W"))
            _draw_chip(ui.paint, ui.key_cap("W", face.inset(8, 1)), now.creature, self._label)
            return
        place, box = box.cut_right(122, 8)
        ui.button(place, (self._label, "W", action))
        chips = box.cut_right(min(box.w, 178 * len(self._family)))[0].columns(len(self._family), 8)
        for player, chip in zip(self._family, chips, strict=True):
            switch = partial(switch_player, self._scene, player)
            face = ui.area(Control(f"player {player.id}", chip, switch), chosen=player.id == now.id)
            _draw_chip(ui.paint, face.inset(8, 1), player.creature, player.name)


def _draw_chip(paint: Painter, box: Box, creature: str, name: str) -> None:
    picture, words = box.cut_left(36, 4)
    draw_avatar(paint, creature, picture)
    paint.fitted_text(name, words, theme.BODY)
