"""The end of a run: the score, the medal, every drawing, and where to go next."""

from functools import partial

import pygame

from game.scenes.parts import routes
from game.scenes.parts.daily import Calendar, is_daily
from game.scenes.parts.scene import AppState, Scene
from game.ui import clipboard, theme
from game.ui.box import Box
from game.ui.sky import sky_for
from game.ui.stars import draw_boss, draw_stars
from game.ui.widgets import Button, Widgets, page_buttons

from .cards import Cards
from .podium import Podium


class ResultsScene(Scene):
    def __init__(self, state: AppState, route: routes.Results) -> None:
        super().__init__(state)
        self.route, self.score, self.mode = route, route.score, route.result.mode
        self.rounds, self.stages = route.result.attempts, route.result.stages
        self.sky, history = sky_for(theme.HUES[self.mode.hue]), self.user.scores.history()
        top = history.top(self.mode.name, self.score.list_name) * self.mode.is_ranked
        self.podium = Podium(state, route.result, self.score, top)
        self.cards, self.copied = Cards(state, route.result), False
        today = self.user.now().date()
        self.calendar = Calendar(history, self.mode, today) if is_daily(self.mode) else None

    @property
    def result_line(self) -> str:
        """To share: the stars of each stage, or a square for each round."""
        stars = " ".join("⭐" * stage.stars or "⬛" for stage in self.stages if stage.was_played)
        marks = stars or "".join("🟩" if attempt.points else "⬛" for attempt in self.rounds)
        streak = self.calendar.streak if self.calendar and self.calendar.days_in_a_row > 1 else ""
        remarks = ", ".join(filter(None, (self.score.pace, self.score.unranked, streak)))
        title = f"Digit Dash {self.mode.name} {self.score.day}"
        return f"{title}: {self.score.points:,} points {marks} ({remarks})"

    def copy(self) -> None:
        self.copied = clipboard.copy(self.result_line)
        self.say("There is no clipboard to copy to." * (not self.copied))

    def handle(self, event: pygame.event.Event) -> bool:
        acted = super().handle(event)
        if acted:
            self.cards.catch_up()
        return acted

    def update(self, dt: float) -> bool:
        return self.podium.update(dt)

    def draw(self, ui: Widgets, page: Box) -> None:
        cards = self.cards
        turns = page_buttons(cards.page, cards.pages, partial(setattr, cards, "page"))
        extras = [*cards.teacher.buttons(), *turns]
        body = self.header(ui, page, self.mode.name.capitalize(), extras=extras)
        summary, body = body.cut_left(290, 16)
        footer, sheet = body.cut_bottom(48)
        footer = ui.buttons_right(footer, self._buttons(), primary=self.route.again_label)
        if cards.has_offer and not self.stages:
            offer = "Misread? Click it to teach me."
            ui.paint.paragraph(offer, footer, colour=theme.TEXT, align="centre")
        self.podium.draw(ui, summary)
        if self.calendar:
            week, sheet = sheet.cut_top(124)
            self.calendar.draw(ui.paint, week, 1)
        if self.stages:
            stages, sheet = sheet.cut_top(0.52 * sheet.h if self.rounds else sheet.h)
            self._draw_stages(ui, stages.middle(stages.w, min(stages.h, 250)))
        cards.draw(ui, sheet, page, least_rows=1 if self.stages else 2)

    def _buttons(self) -> list[Button]:
        buttons: list[Button] = [("Copied ✓" if self.copied else "Copy", "C", self.copy)]
        if self.route.again.stage is not None:
            label = "Map" if self.stages else "Lessons"
            buttons.append((label, label[0], self.to(routes.Play(self.mode))))
        if self.mode.is_ranked:
            records = routes.Records(self.mode.name, self.score.list_name)
            buttons.append(("Records", "H", self.to(records)))
        return [*buttons, (self.route.again_label, "Enter", self.to(self.route.again))]

    def _draw_stages(self, ui: Widgets, box: Box) -> None:
        for stage, card in zip(self.stages, box.columns(len(self.stages), 8), strict=True):
            hue = theme.WARM if stage.stars else theme.WRONG
            ui.paint.plate(card, hue if stage.stars or stage.was_played else None)
            stars, rest = card.inset(8, 14).cut_bottom(30, 8)
            name, picture = rest.cut_bottom(24, 6)
            draw_boss(ui.paint, stage.creature, picture, is_known=stage.was_played)
            colour = theme.TEXT if stage.was_played else theme.FAINT
            ui.paint.fitted_text(stage.name, name, theme.BODY, colour, "centre")
            draw_stars(ui.paint, stars, stage.stars)
