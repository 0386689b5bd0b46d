"""A training run: its data, its events and its outcome."""

from dataclasses import replace

import numpy as np
import pytest

from nn import digits
from nn.digits import Advance, Dataset, InputError
from nn.digits.dataset import Skipped
from nn.digits.training.events import Snapshot
from nn.digits.training.job import Job
from nn.digits.training.recipes import CUSTOM, PERSONAL
from nn.digits.training.run import run
from nn.digits.training.splitting import read_and_split
from nn.work import Event, Finished, Status, events, finish
from tests.nn.digits.files import assert_same, npz, table, write

BRIEF = {"hidden": (16,), "epochs": 10, "learning_rate": 0.01}


def test_work_is_typed_events_that_end_in_the_outcome(mnist, tmp_path):
    write(tmp_path, {"a.csv": table(mnist.train[:200]), "notes.txt": b"hello"})
    seen = list(events(digits.train_stepwise(data=tmp_path, curves=True, **BRIEF)))
    assert all(isinstance(event, Event) and not isinstance(event, str) for event in seen)
    assert {type(event) for event in seen} == {Status, Skipped, Advance, Snapshot, Finished}
    done = [event.done for event in seen if isinstance(event, Advance)]
    assert done == sorted(done) and done[-1] == 1
    outcome = seen[-1].result
    assert outcome.test.samples == 40
    assert outcome.model.card.accuracy == outcome.test.accuracy > 0.5
    assert outcome.curve.points[-1].step == outcome.curve.steps


def test_a_seed_fixes_the_model_whether_or_not_it_is_watched(mnist):
    def weights(seed, curves):
        work = digits.train_stepwise(data=mnist.train[:200], seed=seed, curves=curves, **BRIEF)
        return finish(work).model.network.parameters[0]

    assert np.array_equal(weights(1, curves=False), weights(1, curves=True))
    assert not np.array_equal(weights(1, curves=False), weights(2, curves=False))


def test_the_rival_takes_the_same_test_even_in_a_folder_named_mnist(mnist, shipped, tmp_path):
    some = mnist.train[:300]
    write(tmp_path, {"MNIST/shifted.npz": npz(x=some.images, y=(some.labels + 1) % 10)})
    assert finish(run(Job(CUSTOM, tmp_path / "MNIST", rival=shipped))).rival_accuracy < 0.1


def test_a_path_may_be_a_string(some, tmp_path):
    splits = finish(read_and_split(Job(CUSTOM, str(write(tmp_path, {"a.csv": table(some)})))))
    assert (len(splits.train), len(splits.test)) == (10, 2)


def test_fine_tuning_leaves_the_test_part_alone(some, tmp_path):
    write(tmp_path, {"train.csv": table(some[:5]), "test.csv": table(some[5:])})
    assert_same(finish(read_and_split(Job(PERSONAL, tmp_path))).train, some[:5])


def test_classes_may_come_in_any_order(mnist):
    data = mnist.train[:200]
    backwards = replace(data, labels=9 - data.labels, classes=data.classes[::-1])
    outcome = finish(digits.train_stepwise(data=backwards, curves=True, **BRIEF))
    assert outcome.model.card.mnist_accuracy > 0.5
    assert outcome.curve.points[-1].held_out_accuracy > 0.5


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([], "no samples"),
        ([0, 1], "2 samples are too few"),
        ([3] * 10, "two different digits"),
        ([0, 1, -1, 2, 3], "sample 3: there is no label"),
    ],
)
def test_data_that_cannot_be_learnt_from_is_named(some, labels, message):
    with pytest.raises(InputError, match=message):
        digits.train("custom", data=Dataset(some.images[: len(labels)], np.array(labels, int)))
