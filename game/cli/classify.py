"""The `classify` command."""

import re
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.services.user_folder import UserFolder
from nn.digits.dataset import Skipped
from nn.digits.evaluation import evaluate_stepwise
from nn.digits.formats.finding import DataFile, Found, find
from nn.digits.formats.kinds import Kind
from nn.digits.formats.opening import Opened, use_found
from nn.digits.formats.source import Source
from nn.digits.model import Model
from nn.digits.reading import IMAGES_A_STATUS, Reading
from nn.errors import InputError
from nn.work import Event, Work, finish, relay

from . import answers, outputs
from .console import Console
from .cores import on_every_core
from .inputs import chosen_model, expanded


class Task(NamedTuple):
    model: Model
    wording: answers.Wording
    keeps_readings: bool  # for the figures
    shows_art: bool


class Answer(NamedTuple):
    name: str
    lines: list[str]
    reading: Reading | None


def run(options: Namespace, user: UserFolder, console: Console) -> None:
    if options.csv and options.json:
        raise InputError("choose --csv or --json, not both")
    _, model = chosen_model(user, options.model)
    paths = list(expanded(options.paths))
    found = _find_all(paths)
    views = _views(found.files, options.figures) if options.figures else {}
    if options.figures:
        names = [path.name for path, _ in views.values()]
        outputs.check_free(options.figures, names, options.force)
    wording = (
        answers.as_csv if options.csv else answers.as_json if options.json else answers.in_words
    )
    is_one_picture = [file.kind for file in found.files] == [Kind.PICTURE]
    shows_art = is_one_picture and console.is_terminal and wording is answers.in_words
    task = Task(model, wording, bool(views), shows_art)
    results = console.follow(relay(_answer_all(task, found), partial(_insist, {*map(str, paths)})))
    if options.figures:
        from game.ui import report  # pygame would double the time of a small job

        seen = {name: reading for name, _, reading in results if reading and name in views}
        marked = ((*views[name], reading) for name, reading in seen.items())
        console.follow(report.save_marked(marked, options.force))
        if not seen:
            console.note("There are no figures: only pictures get one.")
    if options.csv:
        console.line(answers.csv_header(model))
    for answer in results:
        for line in answer.lines:
            console.line(line)


def _find_all(paths: list[Path]) -> Found:
    finds = [find(path) for path in paths]
    files = [file for found in finds for file in found.files]
    return Found(paths[0], files, [item for found in finds for item in found.skipped])


def _insist(asked_for: set[str], event: Event) -> None:
    """A bad picture in a folder is skipped. One that was asked for by name is an error."""
    if isinstance(event, Skipped) and event.name in asked_for:
        raise InputError(f"{event.name}: {event.reason}")


def _answer_all(task: Task, found: Found) -> Work[list[Answer]]:
    batches, _ = yield from use_found(
        found, partial(_at_once, task), on_every_core, task.model.input
    )
    results = []
    for batch in batches:
        results += (yield from _answer(task, batch)) if isinstance(batch, Opened) else batch
    return results


def _at_once(task: Task, opened: Opened) -> list[Answer] | Opened:
    """Only its answers need be kept of a batch. A long table is left, to show its progress."""
    return opened if len(opened.data) > IMAGES_A_STATUS else finish(_answer(task, opened))


def _answer(task: Task, opened: Opened) -> Work[list[Answer]]:
    readings = (yield from evaluate_stepwise(task.model, opened.data)).readings
    results = []
    for index, name in enumerate(opened.sample_names()):
        reading = readings[index]
        lines = task.wording(name, reading, task.model)
        if task.shows_art and len(reading.glyphs) < 2:
            lines[:0] = answers.text_art(readings.images[index], task.model, reading)
        results.append(Answer(name, lines, reading if task.keeps_readings else None))
    return results


def _views(files: Iterable[DataFile], folder: Path) -> dict[str, tuple[Path, Source]]:
    """For each picture, by its name: where its figure goes. Two never share a place."""
    views, taken = {}, Counter[str]()
    for source in (file.source for file in files if file.kind is Kind.PICTURE):
        stem = re.sub(r"[^\w .-]", "_", source.path.stem)[:100]
        taken[stem.casefold()] += 1
        number = taken[stem.casefold()]
        views[str(source)] = folder / f"{stem}.read{f'-{number}' * (number > 1)}.png", source
    return views
