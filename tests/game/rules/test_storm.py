from dataclasses import replace
from functools import partial
from itertools import combinations, permutations
from random import Random

import pytest

from game.rules.canvas import Canvas
from game.rules.paces import FIERCE, GENTLE, NORMAL, PACES
from game.rules.scribe import Outcome, Scribe, Verdict
from game.rules.storm import bosses, creatures
from game.rules.storm.field import Field
from game.rules.storm.fight import Fight
from game.rules.storm.labels import Style
from game.rules.storm.modes import endless, storm
from game.rules.storm.run import Phase, Storm
from game.rules.storm.upgrades import UPGRADES, Powers
from game.rules.storm.worlds import WORLDS
from nn.digits.reading import read_strokes
from scripts import bots, storm_bots


def writing(text, outcome=Outcome.ANSWER):
    return Verdict(outcome, text, [], None, 1)


def new_run(pace=NORMAL, seed=0, first=0, mode=storm.MODE, read=None):
    return Storm(mode, pace, Scribe(Canvas(60, 120), read, pace), seed, first)


def steps(run, seconds_a_hit, dt=0.1):
    """A player who never errs."""
    since = 0
    while run.phase not in (Phase.OVER, Phase.FALLEN):
        if run.offer:
            run.choose(run.offer[0])
        run.update(dt)
        since += dt
        targets = [enemy for enemy in run.field.enemies if not enemy.guard(run.field)]
        if targets and since >= seconds_a_hit:
            since = 0
            run.fight.judge(writing(targets[0].answer))
        yield


@pytest.fixture
def fight():
    fight = Fight(Field(NORMAL, Random(0)))
    fight.hearts = 3
    return fight


def put(fight, kind, answer=None, near=None):
    creature = kind(fight.field, answer)
    assert fight.field.add(creature, near)
    return creature


@pytest.mark.parametrize("pace", PACES.values())
def test_all_through_a_run_labels_are_apart_and_answers_are_no_part_of_each_other(pace):
    run, met = new_run(pace, seed=1), set()
    for _ in steps(run, 1.15 * pace.digit_seconds):
        run.fight.hearts = 4
        present = run.field.creatures
        met |= {type(creature) for creature in present}
        assert not any(a in b for a, b in permutations(run.field.answers, 2))
        for a, b in combinations(present, 2):
            assert abs(a.x - b.x) >= (a.label.width + b.label.width) / 2 or abs(a.y - b.y) >= 100
        for creature in present:
            label = creature.label
            if label.items and not label.is_hidden and label.style is not Style.MESSY:
                assert storm_bots.solve(label)[0][label.done] == creature.answer
    assert len(run.tally.stars) == len(WORLDS)
    kinds = {kind for world in WORLDS for wave in world.waves for kind in wave.mix}
    assert met == {*kinds, *(w.boss for w in WORLDS), creatures.Droplet, creatures.Firefly}


def test_the_shipped_model_reads_every_messy_digit():
    items = [f"{digit}{variant}" for digit in range(10) for variant in range(12)]
    assert [storm_bots.read_messy(item) for item in items] == [item[0] for item in items]


def test_a_seed_gives_the_same_run():
    def story(seed):
        run = new_run(seed=seed)
        return [sorted(run.field.answers) for _, _ in zip(range(400), steps(run, 2), strict=False)]

    assert story(1) == story(1) != story(2)


def test_three_together_score_three_times_what_they_would_apart(fight):
    for answer in "7772":
        put(fight, creatures.Puff, answer)
    assert (fight.judge(writing("7")), fight.judge(writing("2"))) == (900, 100)


def test_a_wrong_guess_breaks_the_streak_and_hurries_them_but_unread_ink_does_not(fight):
    puff, fight.streak = put(fight, creatures.Puff, "7"), 5
    fight.judge(writing("", Outcome.UNREAD))
    assert (fight.streak, puff.pushed) == (5, 0)
    fight.judge(writing("2", Outcome.WRONG))
    assert fight.streak == 0 and puff.pushed < 0


def test_a_jelly_splits_into_two_that_add_up_to_it(fight):
    jelly = put(fight, creatures.Jelly)
    fight.judge(writing(jelly.answer))
    halves = [int(creature.answer) for creature in fight.field.creatures]
    assert len(halves) == 2 and sum(halves) == int(jelly.answer)


def test_a_snail_shields_its_neighbour_at_no_cost_to_the_streak(fight):
    put(fight, creatures.Snail, "1", near=(400, 140))
    put(fight, creatures.Puff, "2", near=(500, 140))
    assert [fight.judge(writing(text)) > 0 for text in "212"] == [False, True, True]
    assert fight.streak == 2


def test_a_friend_brings_a_heart_and_an_enemy_takes_one(fight):
    hearts = []
    for kind in (creatures.Firefly, creatures.Puff):
        put(fight, kind)
        while not (arrived := fight.field.update(0.1)):
            pass
        fight.receive(arrived[0])
        hearts.append(fight.hearts)
    assert hearts == [4, 3]


@pytest.mark.parametrize(("seconds", "wounds"), [(1, 1), (6, 0)])
def test_the_twins_must_be_hit_soon_after_each_other(fight, seconds, wounds):
    bosses.Twin.enter(fight.field)
    one, other = fight.field.creatures
    fight.judge(writing(one.answer))
    fight.field.update(seconds)
    fight.judge(writing(other.answer))
    assert one.full_health - one.health == wounds


def test_a_streak_charges_a_storm_that_sweeps_the_field(fight):
    put(fight, creatures.Caterpillar)
    friend = put(fight, creatures.Firefly)
    fight.unleash()
    assert len(fight.field.creatures) == 2
    fight.charge = Powers().charge_needed
    fight.unleash()
    assert (fight.field.creatures, fight.charge) == ([friend], 0)


@pytest.mark.parametrize("upgrade", UPGRADES, ids=lambda upgrade: upgrade.name)
def test_every_upgrade_changes_a_run(upgrade):
    def story(changes):
        run = new_run(FIERCE, first=3)
        run._picks, run.field.powers = 0, replace(Powers(), **changes)
        run._choose_or_begin()
        for _ in steps(run, 1.8 if "shields" in changes or "sees_sums" in changes else 0.9, dt=0.2):
            run.fight.hearts = max(run.fight.hearts, 2)
            labels = [creature.label for creature in run.field.creatures]
            yield run.fight.score, run.fight.hearts, run.fight.charged, labels

    usual = {name: getattr(Powers(), name) for name in upgrade.changes}
    assert any(a != b for a, b in zip(story(usual), story(upgrade.changes), strict=False))


def test_a_later_start_has_a_pick_for_each_world_skipped():
    run, picks = new_run(first=3), 0
    while run.offer:
        assert len(run.offer) == 3 and not any(upgrade in run.upgrades for upgrade in run.offer)
        run.choose(run.offer[0])
        picks += 1
    assert (picks, run.world) == (3, WORLDS[3])


def test_a_boss_can_be_retried_for_one_star():
    run = new_run()
    run.wave = len(run.world.waves)
    list(steps(run, seconds_a_hit=999))
    assert run.can_retry
    run.retry()
    next(_ for _ in steps(run, 1) if run.tally.stars)
    assert run.tally.stars == {0: 1}


def test_endless_comes_round_again_until_it_wins():
    run = new_run(mode=endless.MODE)
    list(steps(run, 0.9, dt=0.3))
    assert run.number >= len(WORLDS) and not run.can_retry


def test_gentle_has_no_times_tables_and_no_minus():
    field = Field(GENTLE, Random(0))
    asked = "".join(item for _ in range(200) for item in creatures.Owl(field).label.items)
    assert set(asked) <= set("123456+")


def test_writing_every_digit_in_turn_loses(shipped):
    run = new_run(read=partial(read_strokes, shipped, most=2))
    storm_bots.play(
        storm_bots.Counting(run, "quick", bots.generated_hand(), Random(0)), Random(0), 0.05
    )
    assert not run.tally.stars
