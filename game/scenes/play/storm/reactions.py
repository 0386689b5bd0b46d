"""Each thing that happens in Storm, answered in sparks, sound and the mascot's face."""

import math

import numpy as np

from game.rules.guessing import named
from game.rules.scribe import Outcome, Verdict
from game.rules.storm import events
from game.rules.storm.run import Storm
from game.scenes.parts.companion import Companion
from game.scenes.parts.pad import Pad
from game.scenes.parts.scene import AppState
from game.ui import theme
from game.ui.box import Point

from .field_view import CELL, FieldView, hue_of
from .hud import Hud

COMBOS = {2: "Double!", 3: "Triple!", 4: "Four at once!"}
TIP_SECONDS = 7


class Reactions:
    def __init__(
        self,
        state: AppState,
        storm: Storm,
        pad: Pad,
        view: FieldView,
        hud: Hud,
        companion: Companion,
    ) -> None:
        self._effects, self._play = state.effects, state.sounds.play
        self._storm, self._pad, self._view, self._hud = storm, pad, view, hud
        self._companion, self._rng = companion, np.random.default_rng(0)
        self.shake = 0.0  # from 1, dying away
        self.tip: events.Tip | None = None
        self._tip_seconds = 0.0
        self._was_charged = False

    def update(self, dt: float) -> None:
        fight = self._storm.fight
        self.shake, self._tip_seconds = max(self.shake - 3 * dt, 0), self._tip_seconds - dt
        self.tip = self.tip if self._tip_seconds > 0 else None
        for happening in fight.happenings:
            self._answer(happening)
        fight.happenings.clear()
        if fight.charged == 1 and not self._was_charged:
            self._play("charged")
            self._effects.burst(self._hud.charge_box.centre, theme.WARM)
        self._was_charged = fight.charged == 1

    def _answer(self, happening: events.Happening) -> None:
        effects, react, fight = self._effects, self._companion.react, self._storm.fight
        match happening:
            case events.Hit():
                self._hit(happening)
            case events.Missed(verdict):
                self._miss(verdict)
            case events.Blocked(creature):
                self._play("clink")
                effects.burst(self._view.body(creature), theme.HUES["ice"], 14)
                if guard := creature.guard(self._storm.field):
                    effects.word("Me first!", self._view.body(guard), theme.HUES["ice"], 20)
            case events.Scared(friend):
                self._play("miss")
                effects.fly(
                    self._view.cells_of(friend), theme.WARM, CELL, (self._view.body(friend)[0], -40)
                )
                effects.word("That was a friend!", self._view.body(friend), theme.WARM, 20)
            case events.Bumped(creature, was_shielded):
                self._play("clink" if was_shielded else "bump")
                self.shake = 1
                pip = self._companion.mascot
                effects.fly(
                    self._view.cells_of(creature),
                    hue_of(creature),
                    1.8 * CELL,
                    pip.box.centre,
                    0.18,
                )
                effects.burst(pip.box.centre, theme.WRONG, 50, 700)
                effects.word(
                    "Saved!" if was_shielded else "− ♥", pip.box.at(0.5, -0.3), theme.WRONG, 38
                )
                pip.hop()
                heart = self._hud.heart(fight.full_hearts if was_shielded else fight.hearts)
                effects.burst(heart, theme.HUES["ice"] if was_shielded else theme.WRONG, 40)
                react("worried", "Phew!" if was_shielded else "Ouch!", 0.9)
            case events.Healed():
                self._play("heal")
                start = np.tile(self._companion.mascot.box.centre, (40, 1))
                effects.fly(start, theme.WRONG, 9, self._hud.heart(fight.hearts - 1))
                react("cheering", "Thank you!")
            case events.Unleashed():
                self._play("thunder")
                self.shake = 1
                react("cheering", "Storm!")
            case events.Tip():
                self.tip, self._tip_seconds = happening, TIP_SECONDS

    def _hit(self, hit: events.Hit) -> None:
        effects, view, fight = self._effects, self._view, self._storm.fight
        bodies = [view.body(creature) for creature in hit.creatures]
        for creature, body in zip(hit.creatures, bodies, strict=True):
            view.flinch(creature)
            if creature in self._storm.field.creatures:
                effects.burst(body, hue_of(creature), 24)
            else:
                effects.shatter(view.cells_of(creature), hue_of(creature), 1.5 * CELL, 380)
                self.shake = max(self.shake, float(creature.is_boss))
            if not hit.verdict:
                self._bolt((body[0] + 40, 0), body)
        combo = len(bodies) if hit.verdict else 1
        title = COMBOS.get(combo, f"{combo} at once!") + "  " if combo > 1 else ""
        (x, y), first = bodies[0], hit.creatures[0]
        if first in self._storm.field.creatures:  # beside it, and not over its face
            x += math.copysign(first.size[0] / 2 + 30 + 110 * bool(title), view.window.w / 2 - x)
        colour, size, margin = (theme.WARM, 34, 190) if title else (theme.TEXT, 22, 50)
        place = min(max(x, margin), view.window.w - margin), y
        effects.word(f"{title}+{hit.points:,}", place, colour, size)
        self._play("combo" if combo > 1 else "zap", min(fight.streak // 2, 12))
        if hit.verdict:
            self._pad.fly_to(*bodies, seconds=0.2)
            self._companion.react(
                "cheering" if combo > 1 else "sure",
                title or f"{hit.verdict.text}!",
                0.6,
                hit.verdict.reading,
            )

    def _miss(self, verdict: Verdict) -> None:
        if verdict.outcome is Outcome.WRONG:
            self._play("wrong")
            self.shake = 0.4
            where = self._pad.place(tuple(np.concatenate(verdict.strokes).mean(axis=0)))
            self._effects.word(f"✗ No {verdict.text} here", where, theme.WRONG)
            self._companion.react("worried", f"I saw {named(verdict.text)}.", 1.2, verdict.reading)
        elif verdict.outcome is Outcome.UNREAD:
            self._play("crumble")
            self._companion.react("sulking", "My fault. Again?", 1.2, verdict.reading)

    def _bolt(self, start: Point, end: Point) -> None:
        corners = np.linspace(start, end, 7)
        corners[1:-1, 0] += self._rng.normal(0, 22, 5)
        along = np.linspace(0, 6, 56)
        places = np.stack([np.interp(along, range(7), axis) for axis in corners.T], axis=1)
        self._effects.shatter(places, theme.WARM, 10, speed=16)
