"""For each moment of a step: what Pip says, and one piece of its arithmetic."""

import numpy as np

from game.ui import theme
from game.ui.arithmetic import Term, figure, signed
from nn.arrays import Shape
from nn.digits.inside.levels import Level, levels
from nn.digits.inside.neuron import neuron, round_together
from nn.digits.inside.stepping import Step

from .columns import spotlight
from .lesson import Lesson, Phase

Equation = list[Term | str]


def commentary(lesson: Lesson, step: Step) -> tuple[str, str]:
    """Pip's mood, and its line."""
    phase, depth = lesson.moment
    is_last, is_yours = depth == len(lesson.levels) - 1, len(step.labels) == 1
    if phase is Phase.BATCH and is_yours:
        return "sure", "A batch of one: your drawing! Press Space."
    if phase is Phase.BATCH:
        opening = "Ten more digits" if lesson.losses else "I know nothing yet. Here are ten digits"
        return "calm", f"{opening}. Press Space."
    if phase is Phase.FORWARD and is_last:
        return "watching", "The last layer's sums become my guesses."
    if phase is Phase.FORWARD:
        return "watching", f"Layer {depth + 1} multiplies, adds up, and passes it on."
    if phase is Phase.LOSS:
        return "worried", "The less I gave the right answer, the greater my loss."
    if phase is Phase.BACKWARD and is_last:
        return "puzzled", "My error is what I said, minus what I should have."
    if phase is Phase.BACKWARD:
        return "puzzled", f"The error flows back. Layer {depth + 1} takes its share."
    if phase is Phase.CHANGE:
        return "pressing", "Every weight moves a little, against its gradient."
    if step.losses_after.mean() < step.losses.mean():
        return "cheering", "The same batch again, and my loss is lower!"
    return "sulking", "No better! Is the learning rate too high?"


def equation(lesson: Lesson, step: Step, sample: int) -> Equation:
    """Of one image in the batch, and of the neuron or weight in the spotlight."""
    phase, depth = lesson.moment
    level, is_last = levels(step.before)[depth], depth == len(lesson.levels) - 1
    at = spotlight(lesson, step, sample)
    if phase is Phase.FORWARD:
        return _forward(step, level, at, sample, is_last)
    if phase is Phase.LOSS:
        return _loss(step, sample)
    if phase is Phase.BACKWARD:
        return _first_error(step, level, sample) if is_last else _error(step, level, (*at, sample))
    if phase is Phase.CHANGE:
        return _change(step, lesson.levels[-1], at)
    if phase is Phase.AGAIN:
        before = Term(figure(step.losses.mean()), "loss before")
        return [before, "→", Term(figure(step.losses_after.mean()), "after", theme.ACCENT)]
    return [Term(f"{step.before.weight_count:,}", "weights to learn")]


def _chance(step: Step, sample: int) -> float:
    """What the network gave the right answer, as its loss counts it."""
    outputs = step.trace[-1]
    chances = outputs if step.before.ends_in_sigmoid else step.before.probabilities(outputs)
    return float(chances[step.labels[sample], sample])


def _forward(step: Step, level: Level, at: Shape, sample: int, is_last: bool) -> Equation:
    index, *place = at
    row, column = place or (0, 0)
    one = neuron(level, step.trace, index, (row, column), sample)
    products, bias = round_together(np.array([one.products.sum(), one.bias]), one.total, 3)
    activation = type(level.activation).__name__ if level.activation else "softmax" * is_last
    name = f"answer {index}" if is_last else f"{level.kind} {index + 1}"
    return [
        signed(products, f"{one.inputs.size:,} inputs × weights", 3),
        "+",
        signed(bias, "bias", 3),
        "=",
        signed(one.total, f"{name}'s sum", 3),
        "→",
        signed(_chance(step, sample) if is_last else one.output, activation, 3),
    ]


def _loss(step: Step, sample: int) -> Equation:
    chance = Term(f"−ln {figure(_chance(step, sample), 3)}", f"chance of {step.labels[sample]}")
    rest: Equation = ["−", Term("Σ ln(1 − y)", "the other nine")]
    loss = Term(figure(step.losses[sample]), "its loss", theme.WRONG)
    mean = Term(figure(step.losses.mean()), "the batch's mean", theme.WRONG)
    return [chance, *rest * step.before.ends_in_sigmoid, "=", loss, "   ", mean]


def _first_error(step: Step, level: Level, sample: int) -> Equation:
    label = step.labels[sample]
    said = Term(figure(_chance(step, sample), 3), f"chance of {label}")
    error = signed(step.errors[level.start + 1][label, sample], f"answer {label}'s error", 3)
    return [said, "−", Term("1", "what it should be"), "=", error]


def _error(step: Step, level: Level, at: Shape) -> Equation:
    slope = np.ones(1)
    if level.activation:
        _, saved = level.activation.forward(step.trace[level.start + 1][at][None])
        slope = level.activation.backward(slope, saved)
    return [
        signed(step.errors[level.end][at], "Σ errors above × weights", 3),
        "×",
        Term(figure(slope[0], 3), "activation's slope"),
        "=",
        signed(step.errors[level.start + 1][at], f"{level.kind} {at[0] + 1}'s error", 3),
    ]


def _change(step: Step, level: Level, at: Shape) -> Equation:
    gradient = step.gradients[level.start][0]
    old, new = (m.network.layers[level.start].parameters[0][at] for m in (step.before, step.after))
    return [
        signed(old, f"a weight of answer {at[0]}", 4),
        "−",
        Term(f"{step.rate:g}", "rate"),
        "×",
        signed(gradient[at], "gradient: mean of error × input", 4),
        "=",
        signed(new, "new weight", 4),
    ]
