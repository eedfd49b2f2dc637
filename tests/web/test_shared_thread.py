import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from assistant.web import shared_thread
from assistant.web.shared_thread import SharedThreadExecutor


def run_all(*jobs):
    async def together():
        loop = asyncio.get_running_loop()
        with ThreadPoolExecutor(1, "spare") as spare:
            return await asyncio.gather(
                *(loop.run_in_executor(SharedThreadExecutor(spare), it) for it in jobs)
            )

    return asyncio.run(asyncio.wait_for(together(), 30))


def where():
    return threading.current_thread().name


def test_brief_jobs_run_in_turn_on_one_thread(monkeypatch):
    monkeypatch.setattr(shared_thread, "SLOW_SECONDS", 30)
    assert run_all(*[where] * 20) == ["shared_0"] * 20


def test_a_job_behind_a_slow_one_moves_to_a_spare_thread_and_runs_once():
    released, ran = threading.Event(), []

    def brief():
        ran.append(where())
        released.set()

    assert run_all(lambda: released.wait(20), brief) == [True, None]
    run_all(where)  # By now, the first thread has passed over its copy.
    assert ran == ["spare_0"]


def test_a_failure_reaches_whoever_waits():
    with pytest.raises(ZeroDivisionError):
        run_all(lambda: 1 / 0)
