from datetime import date

import numpy as np
import pygame
import pytest

import nn
from game.rules.challenge.run import Phase
from game.rules.modes import all_modes
from game.rules.paces import NORMAL
from game.services.history import Score
from game.ui.audio.sounds import Sounds
from nn import digits


def pass_time(player, seconds):
    for _ in range(round(seconds * 10)):
        player.app.step([], 0.1)


def play_out(player, miss=()):
    """Returns the prompts."""
    challenge = player.scene.challenge
    while player.screen == "Challenge":
        if challenge.phase is Phase.DRAWING:
            missing = len(challenge.rounds) in miss
            player.draw((challenge.prompt.answer + missing) % 10, pace=99)
            player.press(*["S"] * missing)
        player.app.step([], 1.1)
    return [round.prompt for round in challenge.rounds]


@pytest.mark.parametrize(("mode", "rounds"), [("classic", 10), ("sums", 20), ("daily", 10)])
def test_a_whole_run_is_scored_and_kept(launch, open_user, mode, rounds):
    player = launch(mode)
    assert len(play_out(player)) == rounds
    assert player.screen == "Results"
    assert all(round.points for round in player.scene.rounds)
    assert open_user().scores.history().top(mode, "normal") == [player.scene.score]
    player.press("C", "H")
    assert player.scene.rows[0].score.model == "shipped"


def test_blitz_ends_on_the_minute(launch):
    player = launch("blitz")
    challenge = player.scene.challenge
    assert len(play_out(player)) > 40
    assert challenge.run_seconds == pytest.approx(60, abs=1.2)


def test_the_daily_is_the_same_at_any_pace_and_ranked_once(launch):
    play_out(launch("daily", "--seed", "5"))  # other prompts, so the day is not used up
    first = launch("daily")
    prompts, second = play_out(first), launch("daily", pace="gentle")
    assert play_out(second) == prompts
    assert (first.scene.score.unranked, second.scene.score.unranked) == ("", "repeated")
    assert first.scene.result_line.startswith("Digit Dash daily 2027-03-04: ")
    assert "🟩" * 10 in first.scene.result_line


def test_seeded_and_untimed_runs_are_not_ranked(launch, open_user):
    assert play_out(launch("classic", "--seed", "0")) == play_out(launch("classic", "--seed", "0"))
    play_out(launch("blitz", untimed=True))
    assert [run.unranked for run in open_user().scores.history().scores] == [
        "seeded",
        "seeded",
        "untimed",
    ]
    assert open_user().scores.history().top("classic", "normal") == []
    player = launch()
    player.press("H", "2", "U")
    assert len(player.scene.rows) == 1


def test_a_miss_is_demonstrated_and_can_be_taught(launch):
    player = launch("classic")
    pass_time(player, 10)
    assert not player.scene.demonstration.canvas.blank
    play_out(player, miss=[2])
    assert "round 1" not in player.scene.controls.all  # nothing was drawn
    player.click("round 3")
    drawn = player.scene.rounds[2].reading.text
    player.press(drawn)
    assert [drawing.label for drawing in player.user.taught.all().values()] == [drawn]
    player.press("Backspace")
    assert not player.user.taught.all()


@pytest.mark.parametrize("mode", ["classic", "sums"])
def test_enter_never_teaches_a_wrong_answer_as_the_right_one(launch, mode):
    player = launch(mode)
    play_out(player, miss=[2])
    player.click("round 3")
    player.press("Enter")
    assert "Cancel" in player.scene.controls.all or player.scene.cards.teacher.doubt
    player.press("Enter")
    assert not player.user.taught.all()


def test_the_games_say_that_they_need_the_digits(launch, user, shapes_model):
    player = launch("classic", model=user.shelf.add(shapes_model))
    assert player.screen == "Models"
    assert "need the ten digits" in player.app.toast


def test_losing_the_focus_stops_the_clock(launch):
    player = launch("classic")
    pass_time(player, 3)
    player.send(pygame.WINDOWFOCUSLOST)
    clock = player.scene.challenge.clock
    pass_time(player, 20)
    assert player.scene.challenge.clock == clock
    player.press("P")
    assert player.scene.challenge.clock < clock


def test_a_home_that_cannot_be_written_still_plays(launch, folder):
    folder.write_text("a file is in the way")
    player = launch("classic")
    assert "Cannot save" in player.app.toast
    play_out(player)
    assert player.scene.podium.top == [player.scene.score]
    assert not player.user.store.notices and "Cannot save" not in player.app.toast


def test_no_sound_device_is_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sounds = Sounds()
    sounds.keep_playing(None, 0, 1)
    sounds.play("right")
    assert not sounds.available
    monkeypatch.undo()
    sounds = Sounds()
    sounds.keep_playing(None, 0, 1)
    sounds.play("right")
    assert pygame.mixer.get_busy()


def test_the_bars_show_what_was_written_and_not_the_answer(launch):
    player = launch("sums")
    player.wait(2)
    bars, wrong = player.scene.companion.bars, (player.scene.challenge.prompt.answer + 1) % 10
    assert not bars.target.any()
    player.draw(wrong)
    player.wait(0.5)
    assert bars.shown.argmax() == wrong
    assert f" {wrong}!" in player.scene.companion.line


@pytest.mark.parametrize("calm", [False, True])
def test_right_ink_flies_to_the_score_unless_motion_is_reduced(launch, calm):
    player = launch("classic", "--seed", "1", reduced_motion=calm)
    player.wait(2)
    player.draw(player.scene.challenge.prompt.answer)
    board, sparks = player.scene.scoreboard, player.scene.effects.sparks
    flying = np.all(sparks["target"] == board.score_box.centre, axis=1).sum()
    assert (not sparks["speed"].any() and not flying and board.score.shown) if calm else flying > 30
    player.wait(1)
    assert board.score.shown == player.scene.challenge.score > 0


def test_the_music_thickens_with_the_streak_and_has_its_own_switch(launch):
    player = launch("blitz")
    sounds = player.app.state.sounds
    player.wait_for(lambda: sounds.volumes)
    player.wait(2)
    assert sum(sounds.volumes) == 2
    for _ in range(9):
        player.draw(player.scene.challenge.prompt.answer)
        player.wait(1.1)
    assert sum(sounds.volumes) == 5
    player.press("Esc", "S", "T")
    assert sounds.volumes == [] and sounds.is_on


def test_a_note_does_not_follow_you_to_the_next_screen(launch):
    player = launch("draw")
    player.press("M")
    assert player.app.toast
    player.press("Esc")
    assert not player.app.toast


def test_untimed_blitz_speaks_of_no_seconds():
    assert "second" not in all_modes()["blitz"].describe(NORMAL, untimed=True)


def test_a_killed_daily_cannot_be_replayed_for_rank(launch):
    pass_time(launch("daily"), 2)  # and it is never closed
    again = launch("daily")
    play_out(again)
    assert again.scene.score.unranked == "repeated"


def test_esc_asks_before_it_spends_the_daily(launch):
    player = launch("daily")
    player.press("Esc")  # nothing has been seen yet
    assert (player.screen, player.user.scores.history().scores) == ("Menu", [])
    player.press("4")
    pass_time(player, 2)
    player.press("Esc")
    assert player.scene.paused
    player.press("P")
    play_out(player)
    assert [run.unranked for run in player.user.scores.history().scores] == [""]


def test_the_daily_keeps_a_streak_of_stamps(user):
    for day, unranked in (
        ("02-27", ""),
        ("03-01", "seeded"),
        ("03-02", ""),
        ("03-03", "repeated"),
        ("03-04", "unfinished"),
    ):
        user.scores.add(Score("daily", 1, f"2027-{day}T09:00:00", "", unranked), (), user.now())
    assert len(user.scores.history().stamps("daily")) == 3
    assert [
        user.scores.history().days_in_a_row("daily", date(2027, 3, day)) for day in (3, 4, 5)
    ] == [
        2,
        2,
        0,
    ]


def test_each_pace_has_its_own_clock_and_records(launch):
    player = launch("classic", pace="gentle")
    assert player.scene.challenge.clock == (14, 14)
    play_out(player)
    assert (
        len(player.user.scores.history().top("classic", "gentle")),
        player.user.scores.history().top("classic", "normal"),
    ) == (1, [])


def test_a_dot_taught_as_a_digit_is_not_ranked(launch, user):
    bias = np.zeros((10, 1), np.float32)
    layer = nn.Dense(np.zeros((10, 784), np.float32), bias)
    player = launch(
        "classic", model=user.shelf.add(digits.Model(nn.Network([nn.Flatten(), layer])))
    )
    pass_time(player, 2)
    player.scene.model.network.layers[1].bias[player.scene.challenge.prompt.answer] = 20
    player.trace([[(0.5, 0.5)]])
    assert player.scene.challenge.score > 0
    pass_time(player, 80)
    assert player.scene.score.unranked == "taught"
