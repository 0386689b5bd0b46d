"""A model's classes, and looking inside it."""

import numpy as np
import pytest

import nn
from nn import digits
from nn.digits import inside


def network(outputs, rng):
    return nn.Network([nn.Flatten(), nn.Dropout(), nn.Dense.random(784, outputs, rng)])


@pytest.mark.parametrize(
    ("outputs", "given", "classes", "can_say_none"),
    [
        (3, (), "012", False),
        (10, (), "0123456789", False),
        (11, (), "0123456789", True),
        (3, ("a", "b"), "ab", True),
        (2, np.array([4, 9]), "49", False),
    ],
)
def test_the_outputs_get_their_names(outputs, given, classes, can_say_none, rng):
    model = digits.Model(network(outputs, rng), classes=given)
    assert (model.classes, model.can_say_none) == (tuple(classes), can_say_none)
    assert model.knows_digits == (outputs >= 10)


@pytest.mark.parametrize("classes", ["a", "abcd", "aab"])
def test_names_that_do_not_fit_are_refused(classes, rng):
    with pytest.raises(ValueError, match="3 outputs need a different name each"):
        digits.Model(network(3, rng), classes=tuple(classes))


def test_a_network_that_does_not_take_images_is_refused(rng):
    with pytest.raises(ValueError, match=r"784 inputs.*\(1, 28, 28\)"):
        digits.Model(nn.Network([nn.Dense.random(784, 10, rng)]))


def test_labels_meet_classes_by_name(some, rng):
    model = digits.Model(network(2, rng), classes=("4", "7"))
    model.network.parameters[1][1] = 1000  # it always says 7
    result = digits.evaluate(model, some)  # which has one 7 and two 4s
    assert result.accuracy == 1 / 12
    assert result.confusion.tolist() == [[0, 2], [0, 1]]


def test_the_stages_run_from_the_pixels_to_the_scores(shipped, some):
    stages = inside.stages(shipped, some.images[0])
    assert stages[0].name == "pixels"
    assert len(stages) == 1 + len(shipped.network.parameters) // 2
    assert stages[-1].activations.argmax() == 7


def test_the_evidence_adds_up_to_the_lead(some, rng):
    model, image = digits.Model(network(2, rng)), some.images[0]
    scores = model.outputs(image[None])[:, 0]
    evidence = inside.evidence(model, image, 1, fade=0.5)
    assert evidence.sum() == pytest.approx(scores[1] - scores[0], abs=1e-4)
    assert not evidence[image == 0].any()
