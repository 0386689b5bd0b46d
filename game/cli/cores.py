"""Spreading a long job over the cores."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from game.services import process
from nn.digits.formats.batches import Batch
from nn.work import Result

MANY_BATCHES = 4  # fewer are read before more processes could start
MOST_PROCESSES = 8  # each has its own copy of numpy, and of a photo
PATIENCE_SECONDS = 0.5  # between looks at whether they are all alive
KILLED = "a process that was reading was killed, perhaps for lack of memory"


def on_every_core(work: Callable[[Batch], Result], batches: Iterable[Batch]) -> Iterator[Result]:
    """Normalising holds the interpreter's lock, so a long job needs a process for each core."""
    rest = iter(batches)
    first, cores = list(islice(rest, MANY_BATCHES)), min(os.cpu_count() or 1, MOST_PROCESSES)
    if len(first) < MANY_BATCHES or cores == 1:
        yield from map(work, chain(first, rest))
        return
    import multiprocessing  # slow to load, and most jobs are short

    with multiprocessing.get_context("spawn").Pool(cores, process.set_up_child) as pool:
        workers, results = multiprocessing.active_children(), pool.imap(work, chain(first, rest))
        while True:
            try:
                yield results.next(PATIENCE_SECONDS)
            except StopIteration:
                return
            except multiprocessing.TimeoutError:  # a pool would wait for ever for a lost batch
                if not all(worker.is_alive() for worker in workers):
                    raise ChildProcessError(0, KILLED) from None
