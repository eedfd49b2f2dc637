"""Reads uploads in a worker process, which is killed if a file takes too much time or memory.

A small file can be made to cost a parser minutes and gigabytes, and a thread cannot be stopped. The worker is
watched from here with psutil, because Windows has no `resource` limits and macOS ignores those on memory.
"""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

import psutil

from assistant.engine.errors import Rejection
from assistant.engine.i18n import _
from assistant.transfer.formats import limits
from assistant.transfer.formats.import_context import ImportContext
from assistant.transfer.formats.records import History
from assistant.web.worker_process import WorkerProcess

WORKER = "assistant.transfer.upload_worker"
CHECK_SECONDS = 0.02
IDLE_BYTES = 120 * limits.MEGABYTE  # A worker that has grown beyond this is replaced.

TOO_SLOW = _("This file takes too long to read. Split it, or save it again as CSV.")
TOO_BIG = _("This file takes too much memory to read. Split it, or save it again as CSV.")


class WorkerStopped(Rejection):
    status = 503

    def __init__(self) -> None:
        super().__init__("unavailable", _("The process that reads files stopped. Try again."))


class UploadReader(WorkerProcess):
    def read(self, content: bytes, context: ImportContext) -> History:
        """Runs `detection.read` in the worker. Progress is not reported."""
        with self._lock:
            try:
                answer = self._ask(content, context)
            except BaseException:
                self.stop()  # Otherwise the next file would get this one's answer.
                raise
        if "rejection" in answer:
            # Rejections' constructors differ, so pickle cannot rebuild them.
            kind, attributes = answer["rejection"]
            rejection = kind.__new__(kind, attributes["message"])
            vars(rejection).update(attributes)
            raise rejection
        if "failure" in answer:
            raise RuntimeError(f"Reading an upload failed:\n{answer['failure']}")
        vars(context).update(vars(answer["context"]))
        history: History = answer["history"]
        return history

    def _ask(self, content: bytes, context: ImportContext) -> dict[str, Any]:
        worker = self._ensure_worker("-m", WORKER, env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)})
        assert worker.stdin
        assert worker.stdout
        watchdog = _Watchdog(worker, len(content))
        watchdog.start()
        try:
            pickle.dump((content, context), worker.stdin)
            worker.stdin.flush()
            answer: dict[str, Any] = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise limits.TooLarge(watchdog.reason) if watchdog.reason else WorkerStopped() from None
        finally:
            watchdog.done.set()
            watchdog.join()
        if watchdog.reason or watchdog.memory > IDLE_BYTES:
            self.stop()
        return answer


class _Watchdog(threading.Thread):
    """Kills the worker once it has used more than a file of that size is allowed."""

    def __init__(self, worker: subprocess.Popen[bytes], size: int) -> None:
        super().__init__(daemon=True)
        self.worker, self.done = worker, threading.Event()
        self.most_seconds, self.most_memory = limits.reading_seconds(size), limits.reading_bytes(size)
        self.memory = 0
        self.reason = ""

    def run(self) -> None:
        with suppress(psutil.Error):  # The worker has exited.
            process = psutil.Process(self.worker.pid)
            before, _ = _usage(process)
            while not self.reason and not self.done.wait(CHECK_SECONDS):
                seconds, self.memory = _usage(process)
                if self.memory > self.most_memory:
                    self.reason = TOO_BIG
                elif seconds - before > self.most_seconds:
                    self.reason = TOO_SLOW
            if self.reason:
                self.worker.kill()


def _usage(process: psutil.Process) -> tuple[float, int]:
    """Processor seconds and resident bytes."""
    # On Windows a virtual environment's python.exe only launches the real one, which ends when it does.
    family = [process, *process.children()] if sys.platform == "win32" else [process]
    return sum(sum(one.cpu_times()[:2]) for one in family), sum(one.memory_info().rss for one in family)


reader = UploadReader()
