"""Long work on a set of symbols: gathering other people's examples, and learning from them all."""

from dataclasses import replace
from pathlib import Path

from nn.cores import slices
from nn.digits.dataset import join
from nn.digits.formats.drawings import to_dataset
from nn.digits.formats.finding import find
from nn.digits.formats.kinds import Kind
from nn.digits.model import Model
from nn.digits.training.job import Job
from nn.digits.training.recipes import SYMBOLS
from nn.digits.training.run import run
from nn.digits.training.symbol_classes import check_examples
from nn.errors import InputError
from nn.work import Status, Work

from .symbol_examples import NOT_A_DRAWING, Examples, label_of, parse, text_of

DRAWINGS_AT_ONCE = 500


def examples_at(path: Path) -> Work[Examples]:
    """From a drawings file, or a folder or zip of them. They are counted before any is parsed."""
    lines = []
    for source in (file.source for file in find(path).files if file.kind is Kind.DRAWINGS):
        for number, line in source.lines():
            lines.append((source, number, line))
            check_examples(path.name, len(lines))
            yield Status("counting")
    examples = {}
    for source, number, line in lines:
        try:
            drawing = parse(line)
        except NOT_A_DRAWING as error:
            raise source.error("this line is not a drawing that can be read", number) from error
        if label := label_of(drawing):
            examples[text_of(drawing)] = label
        yield Status("reading")
    if not examples:
        raise InputError(f"{path.name} holds no labelled drawings.")
    return examples


def learn(texts: list[str], seed: int) -> Work[Model]:
    parts = [to_dataset([*map(parse, texts[at])]) for at in slices(len(texts), DRAWINGS_AT_ONCE)]
    return (yield from run(Job(SYMBOLS, replace(join(parts), name="your symbols"), seed))).model
