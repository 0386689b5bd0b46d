"""Using every core: numpy lets go of the interpreter's lock, so threads are enough."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextvars import copy_context
from functools import cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_THREADS = 4  # more would only queue for the interpreter's lock


def parallel_map(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """`work` done on each item, in order, on as many cores as help."""
    return begin(work, items)() if len(items) > 1 else [work(item) for item in items]


def begin(work: Callable[[Item], Result], items: Sequence[Item]) -> Callable[[], list[Result]]:
    """Sets the other cores to `work` on each item, and returns at once.

    Call what it returns for the results. The caller then takes on the items that are not yet
    begun, so no core waits while there is work.
    """
    pool = _pool(os.getpid())
    if pool is None:
        return lambda: [work(item) for item in items]
    # The context holds the caller's `np.errstate`, which a thread would not otherwise see.
    futures = [pool.submit(copy_context().run, work, item) for item in items]

    def results() -> list[Result]:
        try:
            own = {i: work(item) for i, item in enumerate(items) if futures[i].cancel()}
            return [own[i] if i in own else future.result() for i, future in enumerate(futures)]
        finally:  # after an error or Ctrl-C, the rest are not wanted
            for future in futures:
                future.cancel()

    return results


def slices(count: int, size: int) -> list[slice]:
    """0..count, cut into runs of `size`."""
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]


@cache
def _pool(process: int) -> ThreadPoolExecutor | None:
    """One for each process, since a fork inherits a pool but not its threads."""
    # Our threads beat the matrix library's, which speed up only the products; but the two kinds
    # fight. So ours run only where OPENBLAS_NUM_THREADS=1 was set before numpy was imported.
    others = min(os.cpu_count() or 1, MOST_THREADS) - 1
    if not others or os.environ.get("OPENBLAS_NUM_THREADS") != "1":
        return None
    from concurrent.futures import ThreadPoolExecutor  # here, so that a launch need not wait

    return ThreadPoolExecutor(others)
