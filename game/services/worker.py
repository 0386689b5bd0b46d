"""Long work in a process of its own, so that the window never waits and a cancel is instant."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from .messages import describe


@dataclass(frozen=True)
class Failed:
    message: str


class Worker:
    """Runs `job(send, *arguments)`. What the job sends, and then returns, comes out of `news`."""

    def __init__(self, job: Callable[..., object], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would inherit the window
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end,), daemon=True)
        self._news: deque[object] = deque()
        self._briefed = threading.Event()
        self._cancelled = False
        self.paused = False
        self._listener = threading.Thread(
            target=self._listen, args=(far_end, job, arguments), daemon=True
        )
        self._listener.start()

    def news(self) -> Iterable[object]:
        while self._news:
            yield self._news.popleft()

    def pause(self, paused: bool) -> None:
        """The job stops at its next `send`."""
        self.paused = paused
        if self._briefed.is_set():
            with suppress(OSError):
                self._pipe.send(paused)

    def cancel(self) -> None:
        self._cancelled = True
        if self._process.pid:
            self._process.kill()

    def _listen(self, far_end: Any, job: Callable[..., object], arguments: object) -> None:
        try:
            self._process.start()
            far_end.close()
            self._pipe.send((job, arguments))
            self._briefed.set()
            self.pause(self.paused)
            is_last = False
            while not is_last and not self._cancelled:
                is_last, message = self._pipe.recv()
                self._news.append(message)
        except (EOFError, OSError):
            self._news.append(Failed("the background process stopped unexpectedly"))
        if self._process.pid:
            self._process.kill()
            self._process.join()


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's to handle
    if hasattr(os, "nice"):
        os.nice(10)  # the window comes first

    def send(message: object) -> None:
        pipe.send((False, message))
        paused = False
        while paused or pipe.poll():
            paused = pipe.recv()

    with suppress(EOFError, ConnectionError):  # the game has gone, and nobody wants the result
        job, arguments = pipe.recv()
        try:
            result = job(send, *arguments)
        except Exception as error:  # whatever it is, the player should see it
            result = Failed(describe(error))
        pipe.send((True, result))
        while True:
            pipe.recv()  # closing with a pause unread could lose the result on its way
