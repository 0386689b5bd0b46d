from datetime import timedelta

import pytest

from game.rules.practice.backwards import mirrored
from game.rules.practice.feedback import Step
from game.rules.practice.ladder import FACTS
from game.rules.practice.quiz import Phase
from nn.digits.synthetic.handwriting import model_digit
from scripts.pens import side_by_side

SCRIBBLE = [[(0.1, 0.1), (0.9, 0.2), (0.2, 0.9), (0.5, 0.1), (0.8, 0.9), (0.1, 0.4), (0.9, 0.5)]]


def wait(player, seconds):
    for _ in range(round(seconds * 5)):
        player.scene.update(0.2)
    player.frame()


def write(player, number, flip=False):
    drawings = [model_digit(int(digit)) for digit in str(number)]
    drawings[-1] = mirrored(drawings[-1]) if flip else drawings[-1]
    player.trace(side_by_side(drawings, (0.1, 0.25), 0.5), pace=999)


def open_lesson(player, name):
    for key in "123456":
        if name not in player.scene.controls.all:
            player.press(key)
    player.click(name)


@pytest.fixture
def lesson(launch):
    def lesson(name):
        player = launch("practice", "--seed", "1")
        open_lesson(player, name)
        return player

    return lesson


def test_a_child_who_knows_a_lesson_skips_it_quickly(lesson, open_user):
    player = lesson("12 times")
    while player.screen == "Quiz":
        write(player, player.scene.quiz.fact.answer)
        wait(player, 1.6)
    assert (len(player.scene.rounds), player.scene.score.medal) == (4, "gold")
    assert open_user().practice.now.passed == {"12 times"}
    player.press("Enter")
    assert player.scene.lesson.name == "Divide by 2, 5, 10"


def test_a_miss_is_explained_and_comes_back_in_another_lesson_tomorrow(lesson, launch):
    player = lesson("Add to 5")
    quiz = player.scene.quiz
    missed = quiz.fact
    write(player, missed.answer + 2)
    wait(player, 30)
    assert quiz.phase is Phase.EXPLAINING
    player.press("Enter")
    write(player, missed.answer)  # copied out, for no points
    wait(player, 1.8)
    assert [attempt.points for attempt in quiz.attempts] == [0] and quiz.fact != missed
    player.press("Esc", "K")
    assert player.scene.facts.state_of(missed) == "still learning"

    player = launch()
    today = player.user.now()
    player.user.now = lambda: today + timedelta(1)
    player.press("P")
    assert "Add to 5" in player.scene.controls.all  # it was begun, so it is the next
    open_lesson(player, "2 times")
    player.press("Enter")
    assert player.scene.quiz.phase is Phase.ASKING  # too soon to mean "Show me"
    for _ in ("Show me", "Go on", "Skip"):
        wait(player, 2)
        player.press("Enter")
    assert player.scene.quiz.fact == missed


def test_unread_or_misread_ink_never_counts_against_the_child(lesson):
    player = lesson("Add to 5")
    quiz = player.scene.quiz
    player.trace([[(0.5, 0.5), (0.5, 0.53)]])  # a slip of the mouse
    wait(player, 4)
    player.trace(SCRIBBLE)
    wait(player, 4)
    assert (quiz.unread, quiz.phase) == (1, Phase.ASKING)
    write(player, quiz.fact.answer + 2)
    wait(player, 2)
    player.press("N", "Esc")
    assert (quiz.attempts, player.user.practice.now.facts) == ([], {})


def test_half_of_an_answer_is_waited_on(lesson):
    player = lesson("12 times")
    quiz = player.scene.quiz
    write(player, str(quiz.fact.answer)[0])
    wait(player, 2.4)
    assert quiz.phase is Phase.ASKING and not quiz.attempts


@pytest.mark.parametrize("strokes", [mirrored(model_digit(2)), model_digit(6), model_digit(5)])
def test_ink_that_may_be_backwards_or_another_digit_earns_no_star(lesson, strokes):
    player = lesson("Add to 5")
    quiz = player.scene.quiz
    quiz.fact = FACTS["1 + 1"]
    player.trace(strokes, pace=999)
    wait(player, 2)
    assert quiz.phase is not Phase.ASKING
    assert not any(attempt.points and attempt.reading.text for attempt in quiz.attempts)


def test_a_backwards_answer_is_turned_over_and_is_no_miss(lesson):
    player = lesson("Add to 5")
    quiz = player.scene.quiz
    write(player, quiz.fact.answer, flip=True)
    wait(player, 2)
    assert quiz.phase is Phase.BACKWARDS and all(attempt.points for attempt in quiz.attempts)


def test_a_trace_can_be_finished_after_a_long_pause(lesson):
    player, (ring,) = lesson("Write 0 and 6"), model_digit(0)
    for half in ([], [ring[: len(ring) // 2]], [ring[len(ring) // 2 :]]):
        player.trace(half, pace=999)
        wait(player, 4)
    assert player.scene.writing.task == (0, Step.FADE)


def test_learning_to_write_takes_four_steps_a_digit(lesson, open_user):
    player = lesson("Write 4 and 5")
    writing, steps = player.scene.writing, []
    while player.screen == "Writing":
        digit, step = writing.task
        steps.append(step)
        if step is not Step.WATCH:
            player.draw(digit, pace=999)
        wait(player, 3.6 if step is Step.WATCH else 2.6)
    assert steps == [*Step, *Step]
    assert open_user().practice.now.passed == {"Write 4 and 5"}
    assert [card.points for card in player.scene.rounds] == [200] * 6
    assert (player.scene.score.points, player.scene.score.medal) == (1200, "gold")


def test_a_step_that_is_gone_back_to_is_earned_only_once(lesson):
    player = lesson("Write 4 and 5")
    wait(player, 3.6)
    for size in (1, 0.05, 0.05, 0.05, 1):  # the tiny ones will not do
        player.trace([0.5 + size * (stroke - 0.5) for stroke in model_digit(4)], pace=999)
        wait(player, 2.8)
    assert player.scene.writing.task == (4, Step.FADE)
    assert player.scene.writing.result.points == 200


@pytest.mark.parametrize(
    ("strokes", "remark"),
    [
        (mirrored(model_digit(2)), "backwards"),
        ([model_digit(2)[0][: len(model_digit(2)[0]) // 2]], "Keep going"),
        ([0.1 * model_digit(2)[0] + 0.4], "big"),
        ([[(0.05, 0.05), (0.05, 0.95), (0.95, 0.99)]], "on the line"),
        ([model_digit(2)[0][::-1]], "start at the dot"),
    ],
)
def test_feedback_names_the_slip(lesson, strokes, remark):
    player = lesson("Write 2 and 3")
    wait(player, 3.6)
    player.trace(strokes, pace=999)
    wait(player, 1 if "start" in remark else 3)
    assert remark in player.scene.remark
    assert bool(player.scene.writing.flipping) == (remark == "backwards")


def test_a_lesson_does_not_undo_what_another_copy_has_learnt(lesson, user):
    user.practice.note("2 times", "2 × 2", 5, 740_000)
    player = lesson("Add to 5")
    user.practice.note("2 times", "2 × 2", 6, 740_001)
    for _ in range(2):
        write(player, player.scene.quiz.fact.answer)
        wait(player, 1.6)
    player.press("Esc")
    assert len(user.practice.read().facts) == 3
    assert user.practice.now.facts["2 × 2"] == (6, 740_001)
