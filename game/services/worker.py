"""Long work in a process of its own, so that the window never waits and a cancel is instant."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from nn.work import Event, Finished, Work, events

from . import process
from .messages import describe


@dataclass(frozen=True)
class Failed(Event):
    """The last event, in place of `Finished`."""

    message: str


DIED = Failed("the background process stopped unexpectedly")


class Worker:
    """Iterates `work(*arguments)`. Its events, up to `Finished` or `Failed`, come out of `news`."""

    def __init__(self, work: Callable[..., Work[Any]], *arguments: object) -> None:
        import multiprocessing  # here, to keep it out of the launch

        context = multiprocessing.get_context("spawn")  # a fork would inherit the window
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._news: deque[Event] = deque()
        self._briefed = threading.Event()
        self._is_over = self.paused = False
        brief = work, arguments
        threading.Thread(target=self._listen, args=(far_end, brief), daemon=True).start()

    def news(self) -> Iterator[Event]:
        # On Windows a dead process's pipe can stay open, so the listener would never find out.
        if self._process.exitcode is not None:
            self._news.append(DIED)
        while self._news and not self._is_over:
            event = self._news.popleft()
            self._is_over = isinstance(event, Finished | Failed)
            yield event

    def pause(self, paused: bool) -> None:
        """The work stops at its next event."""
        self.paused = paused
        if self._briefed.is_set():
            with suppress(OSError):
                self._pipe.send(paused)

    def cancel(self) -> None:
        self._is_over = True
        if self._process.pid:
            self._process.kill()

    def _listen(self, far_end: Any, brief: object) -> None:
        try:
            self._process.start()
            far_end.close()
            self._pipe.send(brief)
            self._briefed.set()
            self.pause(self.paused)
            event = None
            while not self._is_over and not isinstance(event, Finished | Failed):
                self._news.append(event := self._pipe.recv())
        except (EOFError, OSError):
            self._news.append(DIED)
        if self._process.pid:
            self._process.kill()
            self._process.join()
        self._pipe.close()


def _serve(pipe: Any) -> None:
    process.set_up_child()
    if hasattr(os, "nice"):
        os.nice(10)  # the window comes first
    with suppress(EOFError, OSError):  # the game has gone, and nobody wants the result
        for event in _events_or_failure(*pipe.recv()):
            pipe.send(event)
            paused = False
            while paused or pipe.poll():
                paused = pipe.recv()
        while True:
            pipe.recv()  # closing with a pause unread could lose the result on its way


def _events_or_failure(work: Callable[..., Work[Any]], arguments: Any) -> Iterator[Event]:
    try:
        yield from events(work(*arguments))
    except Exception as error:  # whatever it is, the player should see it
        yield Failed(describe(error))
