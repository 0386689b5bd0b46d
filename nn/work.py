"""Long work is a generator: it yields events as it goes, and returns its result at the end.

The library, the command line and the window's background process all iterate the same work, and
differ only in what they do with its events.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

Result = TypeVar("Result")


@dataclass(frozen=True, eq=False)
class Event:
    """Something that has happened on the way. Pass over the kinds that you have no use for."""


@dataclass(frozen=True)
class Status(Event):
    """What is going on now. The next one replaces it, so it need not be shown."""

    text: str


@dataclass(frozen=True)
class Notice(Event):
    """Something that the user should be told, however quickly the work goes."""

    text: str


@dataclass(frozen=True, eq=False)
class Finished(Event, Generic[Result]):
    """The last event."""

    result: Result


Work: TypeAlias = Generator[Event, None, Result]


def events(work: Work[Result]) -> Iterator[Event]:
    """For a `for` loop, which would drop the result: every event, and then `Finished`."""
    yield Finished((yield from work))


def relay(work: Work[Result], watch: Callable[[Event], object]) -> Work[Result]:
    """The same work, with each event shown to `watch` on its way."""
    with closing(work):
        while True:
            try:
                event = next(work)
            except StopIteration as end:
                result: Result = end.value
                return result
            watch(event)
            yield event


def finish(work: Work[Result]) -> Result:
    """The result alone."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: Result = end.value
            return result
