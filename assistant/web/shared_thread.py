"""One thread for a process's brief and frequent jobs: taps, and the screens that follow them.

Python runs one thread at a time anyway. Passing such jobs between threads, and so between cores, costs a
quarter more CPU than running them in turn on one.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any

# With a lower limit, a busy server starts moving jobs, which slows this thread, so that more are moved.
SLOW_SECONDS = 0.4
CHECK_SECONDS = 0.05

_thread = ThreadPoolExecutor(1, "shared")
_busy_since: float | None = None


class SharedThreadExecutor(Executor):
    """Queues jobs for that thread. While it is stuck on a slow one, they move to `spare`.

    Submit from the event loop only.
    """

    def __init__(self, spare: Executor) -> None:
        self._spare = spare

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> "Future[Any]":
        result: Future[Any] = Future()
        started = threading.Lock()

        def run() -> None:
            if started.acquire(blocking=False) and result.set_running_or_notify_cancel():
                try:
                    result.set_result(fn(*args, **kwargs))
                except BaseException as error:  # noqa: BLE001 (it is raised to whoever awaits the result)
                    result.set_exception(error)

        _thread.submit(_timed, run)
        self._move_if_held_up(run, started)
        return result

    def _move_if_held_up(self, run: Callable[[], None], started: "threading.Lock") -> None:
        if started.locked():
            return
        if (since := _busy_since) and time.monotonic() - since > SLOW_SECONDS:
            self._spare.submit(run)
        else:
            asyncio.get_running_loop().call_later(CHECK_SECONDS, self._move_if_held_up, run, started)


def _timed(job: Callable[[], None]) -> None:
    global _busy_since
    _busy_since = time.monotonic()
    try:
        job()
    finally:
        _busy_since = None
