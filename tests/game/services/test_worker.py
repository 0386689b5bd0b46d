import os
import time

import pytest

from game.services.worker import Failed, Worker
from nn.digits.formats.finding import find


def last_event(worker):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        for event in worker.news():
            return event
        time.sleep(0.02)
    pytest.fail("the worker never reported")


class DiesOnArrival:
    def __reduce__(self):
        return os._exit, (1,)


@pytest.mark.parametrize("work", [(os._exit, 1), (print, DiesOnArrival(), bytes(1 << 22))])
def test_a_dead_worker_is_reported_once(work):
    worker = Worker(*work)
    assert "stopped unexpectedly" in last_event(worker).message
    assert list(worker.news()) == []


def test_an_error_arrives_as_one_line(tmp_path):
    event = last_event(Worker(find, tmp_path / "gone.csv"))
    assert isinstance(event, Failed) and "gone.csv: " in event.message
