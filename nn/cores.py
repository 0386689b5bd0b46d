"""Getting the most from the processor: a thread a core, and memory that is ready for reuse."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, TypeVar

import numpy as np

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_THREADS = 4  # more would only queue for the interpreter's lock


def spread(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """`work` done on each item, in order, on as many cores as help. `work` may not spread."""
    _keep_freed_memory()
    pool = _pool() if len(items) > 1 else None
    return list(pool.map(work, items) if pool else map(work, items))


def slices(count: int, size: int) -> list[slice]:
    """0..count, cut into runs of `size`."""
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]


@cache
def _keep_freed_memory() -> None:
    # glibc hands freed arrays back to the system, and the next step pays to get them again. Once
    # it has seen a block this large freed, it keeps the smaller ones.
    np.empty(31 << 20, np.uint8)


@cache
def _pool() -> "ThreadPoolExecutor | None":
    from concurrent.futures import ThreadPoolExecutor  # slow to import, and one image needs none

    # Our threads beat the matrix library's, which speed up only the products; but the two kinds
    # fight. So ours run only where OPENBLAS_NUM_THREADS=1 was set before numpy was imported.
    if os.environ.get("OPENBLAS_NUM_THREADS") != "1":
        return None
    return ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS))
