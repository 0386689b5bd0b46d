from datetime import timedelta

import pytest

from game.rules.practice.backwards import mirrored
from game.rules.practice.quiz import Phase
from game.rules.practice.writing import Step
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


@pytest.fixture
def lesson(launch):
    def lesson(name):
        player = launch("practice", "--seed", "1")
        player.click(name)
        return player

    return lesson


def test_a_child_who_knows_a_lesson_skips_it_quickly(lesson, open_user):
    player = lesson("12 times")
    while player.screen == "Quiz":
        write(player, player.scene.quiz.fact.answer)
        wait(player, 1.6)
    assert (len(player.scene.rounds), player.scene.score.medal) == (4, "gold")
    assert open_user().practice.passed == {"12 times"}
    player.press("Enter")
    assert player.scene.lesson.name == "Divide by 2, 5, 10"


def test_a_miss_is_explained_and_comes_back_in_another_lesson_tomorrow(lesson, launch):
    player = lesson("Add to 5")
    quiz = player.scene.quiz
    missed = quiz.fact
    write(player, missed.answer + 2)
    wait(player, 30)
    assert quiz.phase is Phase.EXPLAINING
    player.press("Enter", "Esc", "K")
    assert player.scene.state_of(missed) == "still learning"

    player = launch()
    today = player.user.now()
    player.user.now = lambda: today + timedelta(1)
    player.press("P")
    player.click("2 times")
    player.press("Enter", "Enter")  # "Show me", and go on
    assert player.scene.quiz.fact == missed


def test_unread_or_misread_ink_never_counts_against_the_child(lesson):
    player = lesson("Add to 5")
    quiz = player.scene.quiz
    player.trace(SCRIBBLE)
    wait(player, 4)
    assert (quiz.unread, quiz.phase) == (1, Phase.ASKING)
    write(player, quiz.fact.answer + 2)
    wait(player, 2)
    player.press("N", "Esc")
    assert (quiz.attempts, player.user.practice.facts) == ([], {})


def test_half_of_an_answer_is_waited_on(lesson):
    player = lesson("12 times")
    quiz = player.scene.quiz
    write(player, str(quiz.fact.answer)[0])
    wait(player, 2.4)
    assert quiz.phase is Phase.ASKING and not quiz.attempts


def test_a_backwards_answer_is_right_and_is_turned_over(lesson):
    player = lesson("Add to 5")
    quiz = player.scene.quiz
    write(player, quiz.fact.answer, flip=True)
    wait(player, 2)
    assert quiz.phase is Phase.BACKWARDS and quiz.attempts[0].points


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
    assert open_user().practice.passed == {"Write 4 and 5"}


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
