"""Round the field: hearts, the world's progress, the score, and the storm's charge."""

from game.rules.storm.run import Phase, Storm
from game.ui import theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import cell_meter, draw_sprite, fit_sprite
from game.ui.controls import Control
from game.ui.counter import Counter
from game.ui.theme import Colour
from game.ui.widgets import Widgets

HEART_SPACING = 40
UPGRADES_A_ROW = 5  # more run into the bubble, in a narrow window


class Hud:
    def __init__(self, storm: Storm, calm: bool) -> None:
        self._storm = storm
        self.score = Counter(calm, delay=0.15)
        self._left = self.score_box = self.charge_box = Box(0, 0, 1, 1)

    def heart(self, index: int) -> tuple[float, float]:
        return self._left.x + 18 + HEART_SPACING * index, self._left.centre[1]

    def draw_top(self, ui: Widgets, bar: Box, hue: Colour) -> None:
        paint, fight = ui.paint, self._storm.fight
        self._left, middle, self.score_box = bar.columns(3, 20)
        for index in range(fight.full_hearts):
            is_full = index < fight.hearts
            draw_sprite(
                paint,
                ICONS["heart"],
                self.heart(index),
                4,
                theme.WRONG if is_full else theme.LIT,
                is_full,
            )
        if fight.shields:
            draw_sprite(
                paint, ICONS["shield"], self.heart(fight.full_hearts), 3.4, theme.HUES["ice"]
            )
        self._draw_progress(ui, middle, hue)
        text, size = f"{self.score.shown:,}", round(38 * (1 + 0.15 * self.score.swell))
        paint.text(text, self.score_box, size, align="right", bold=True)
        _, rest = self.score_box.cut_right(paint.text_width(text, 44, True))
        if fight.multiplier > 1:
            paint.text(f"×{fight.multiplier}", rest, theme.TITLE, theme.WARM, "right", bold=True)

    def draw_charge(self, ui: Widgets, box: Box) -> None:
        fight, self.charge_box = self._storm.fight, box
        is_ready = fight.charged == 1
        colour = theme.WARM if is_ready else theme.HUES["violet"]
        if is_ready:
            ui.area(Control("Storm!", box, fight.unleash, "Space"), colour, chosen=True)
        else:
            ui.paint.plate(box)
        picture, rest = box.inset(12, 8).cut_left(46, 10)
        fit_sprite(ui.paint, ICONS["cloud"], picture, colour if is_ready else theme.FAINT, is_ready)
        if is_ready:
            ui.paint.text("Storm!", ui.key_cap("Space", rest), 22, theme.WARM, bold=True)
        else:
            cell_meter(ui.paint, rest.middle(rest.w, 11), fight.charged, colour)

    def draw_upgrades(self, ui: Widgets, box: Box) -> None:
        for index, upgrade in enumerate(self._storm.upgrades):
            row, column = divmod(index, UPGRADES_A_ROW)
            centre = box.x + 12 + 28 * column, box.bottom - 12 - 28 * row
            draw_sprite(ui.paint, ICONS[upgrade.icon], centre, 2.4, theme.HUES[upgrade.hue], False)

    def _draw_progress(self, ui: Widgets, box: Box, hue: Colour) -> None:
        storm = self._storm
        name, meter = box.cut_top(24, 2)
        title, share = storm.world.name, storm.progress
        if storm.mode.is_endless:
            title = f"World {storm.number + 1}: {title}"
        if storm.is_at_boss:
            boss = storm.boss
            title, hue = storm.world.boss.title, theme.WRONG
            share = boss.health / boss.full_health if boss else storm.phase is not Phase.CLEARED
        ui.paint.text(title, name, align="centre", bold=True)
        cell_meter(ui.paint, meter.middle(min(meter.w, 280), 11), share, hue, theme.LIT)
