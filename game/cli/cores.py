"""Spreading a long job over the cores."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from game.services import process
from nn.digits.formats.batches import Batch
from nn.work import Result

MANY_BATCHES = 4  # fewer are read before more processes could start
MOST_PROCESSES = 8  # each has its own copy of numpy, and of a photo


def on_every_core(work: Callable[[Batch], Result], batches: Iterable[Batch]) -> Iterator[Result]:
    """Normalising holds the interpreter's lock, so a long job needs a process for each core."""
    rest = iter(batches)
    first, cores = list(islice(rest, MANY_BATCHES)), min(os.cpu_count() or 1, MOST_PROCESSES)
    if len(first) < MANY_BATCHES or cores == 1:
        yield from map(work, chain(first, rest))
        return
    import multiprocessing  # slow to load, and most jobs are short

    with multiprocessing.get_context("spawn").Pool(cores, process.set_up_child) as pool:
        yield from pool.imap(work, chain(first, rest))
