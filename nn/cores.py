"""Using every core: numpy lets go of the interpreter's lock, so threads are enough."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_THREADS = 4  # more would only queue for the interpreter's lock


def parallel_map(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """`work` done on each item, in order, on as many cores as help. `work` may not call this."""
    pool = _pool(os.getpid()) if len(items) > 1 else None
    if pool is None:
        return [work(item) for item in items]
    # The context holds the caller's `np.errstate`, which a thread would not otherwise see.
    futures = [pool.submit(copy_context().run, work, item) for item in items]
    return [future.result() for future in futures]


def slices(count: int, size: int) -> list[slice]:
    """0..count, cut into runs of `size`."""
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]


@cache
def _pool(process: int) -> ThreadPoolExecutor | None:
    """One for each process, since a fork inherits a pool but not its threads."""
    # Our threads beat the matrix library's, which speed up only the products; but the two kinds
    # fight. So ours run only where OPENBLAS_NUM_THREADS=1 was set before numpy was imported.
    if os.environ.get("OPENBLAS_NUM_THREADS") != "1":
        return None
    return ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS))
