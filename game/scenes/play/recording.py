"""Keeping a run's result in the records, whatever the kind of game."""

from game.rules.result import Result
from game.scenes.parts import routes
from game.scenes.parts.scene import AppState
from game.services.scores import Score


class Recording:
    """Made when a run begins, since its date and its model are those of that moment."""

    def __init__(self, state: AppState) -> None:
        self._user, self._is_seeded = state.user, state.seed is not None
        self.began, self._model_name = state.user.now(), state.user.recogniser.name
        self.route: routes.Results | None = None

    def finish(self, result: Result, **unranked: bool) -> routes.Results:
        """Each keyword is a reason to stay out of the top ten. Only the first call counts."""
        if self.route is None:
            reasons = {"seeded": self._is_seeded, **unranked}
            reason = next((reason for reason, holds in reasons.items() if holds), "")
            name, date = result.mode.name, self.began.isoformat(timespec="seconds")
            score = Score(name, result.points, date, self._model_name, reason, result.timings)
            self._user.scores.add(score, self._user.now())
            self.route = routes.Results(result, score)
        return self.route
