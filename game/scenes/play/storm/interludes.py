"""Between the waves: a banner, the stars won, the choice of an upgrade, and a defeat."""

from functools import partial

from game.rules.storm.run import FALLEN_SECONDS, Phase, Storm
from game.ui import easing, theme
from game.ui.art.creatures import CREATURES
from game.ui.art.icons import ICONS
from game.ui.box import Box, around
from game.ui.cells import draw_sprite, fit_sprite
from game.ui.controls import Control
from game.ui.theme import Colour
from game.ui.widgets import Button, Widgets

STAR_SECONDS = 0.45  # from one to the next
DEAF_SECONDS = 0.4  # a stroke that is still under way must not pick an upgrade


def draw(ui: Widgets, page: Box, storm: Storm, hue: Colour, calm: bool) -> None:
    """Whichever is due, if any."""
    seconds = storm.phase_seconds + 99 * calm
    if storm.phase is Phase.BANNER:
        _draw_banner(ui, storm, hue, seconds)
    elif storm.phase is Phase.CLEARED:
        _draw_cleared(ui, storm, seconds)
    elif storm.phase is Phase.CHOOSING and storm.phase_seconds > DEAF_SECONDS:
        _draw_offer(ui, storm, seconds - DEAF_SECONDS)
    elif storm.phase is Phase.FALLEN:
        _draw_fallen(ui, page, storm)


def _draw_banner(ui: Widgets, storm: Storm, hue: Colour, seconds: float) -> None:
    x, y = ui.window.at(0.5, 0.36)
    x += 160 * (1 - easing.overshoot(seconds / 0.4))
    if storm.is_at_boss:
        boss = storm.world.boss
        colour, (art, _) = CREATURES[boss.__name__.lower()]
        for side in boss.sides:
            draw_sprite(ui.paint, art, (x + side, y - 30), 10, theme.HUES[colour])
        ui.paint.text(boss.title, around((x, y + 100), 900, 70), 56, theme.WRONG, "centre", True)
    else:
        above = around((x, y - 50), 900, 40)
        ui.paint.text(f"World {storm.number + 1}", above, theme.TITLE, hue, "centre", bold=True)
        ui.paint.text(storm.world.name, around((x, y + 10), 900, 90), 72, align="centre", bold=True)


def _draw_fallen(ui: Widgets, page: Box, storm: Storm) -> None:
    if not storm.can_retry:
        place = around(ui.window.at(0.5, 0.4), 900, 90)
        ui.paint.text("Out of hearts", place, 64, theme.WRONG, "centre", bold=True)
    elif storm.phase_seconds > FALLEN_SECONDS / 2:
        buttons: list[Button] = [
            ("Give up", "Esc", storm.give_up),
            ("Try again", "Enter", storm.retry),
        ]
        inside = ui.dialog(page, f"{storm.world.boss.title} won that one", 110, buttons)
        ui.advice(inside, "We can start at the boss, for one star.", "sure")


def stars_shown(storm: Storm, seconds: float) -> int:
    return min(int(seconds / STAR_SECONDS) - 1, storm.stars)


def _draw_cleared(ui: Widgets, storm: Storm, seconds: float) -> None:
    x, y = ui.window.at(0.5, 0.4)
    ui.paint.text("Cleared!", around((x, y - 110), 900, 80), 60, align="centre", bold=True)
    for index in range(3):
        centre = x + 150 * (index - 1), y + 20 * (index != 1)
        if index < stars_shown(storm, seconds):
            landed = easing.overshoot((seconds - (index + 2) * STAR_SECONDS) / 0.3)
            size = 13 * (1.8 - 0.8 * round(landed, 1))
            draw_sprite(ui.paint, ICONS["star"], centre, size, theme.WARM, glows=landed == 1)
        else:
            draw_sprite(ui.paint, ICONS["star"], centre, 13, theme.LIT, glows=False)


def _draw_offer(ui: Widgets, storm: Storm, seconds: float) -> None:
    title, row = around(ui.window.at(0.5, 0.45), 820, 370).cut_top(60, 20)
    ui.paint.text("Pick one", title, theme.LARGE, align="centre", bold=True)
    for index, (upgrade, box) in enumerate(zip(storm.offer, row.columns(3, 20), strict=False)):
        box = box._replace(y=box.y + 40 * (1 - easing.overshoot(seconds / 0.35 - 0.2 * index)))
        key, hue = str(index + 1), theme.HUES[upgrade.hue]
        face = ui.area(Control(upgrade.name, box, partial(storm.choose, upgrade), key), hue).inset(
            16
        )
        ui.key_cap(key, face._replace(h=24))
        picture, rest = face.inset(0, 10).cut_top(116, 14)
        name, text = rest.cut_top(36, 0)
        fit_sprite(ui.paint, ICONS[upgrade.icon], picture, hue)
        ui.paint.text(upgrade.name, name, theme.TITLE, align="centre", bold=True)
        ui.paint.paragraph(upgrade.text, text, colour=theme.TEXT, align="centre")
