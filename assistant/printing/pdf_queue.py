"""Sends jobs to the PDF worker process one at a time, and tracks their progress.

WeasyPrint runs in another process because, in a thread of this one, it would delay players' moves.
"""

import json
import re
import shutil
import subprocess
import sys
import threading
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from django.conf import settings

from assistant.engine import limits
from assistant.engine.errors import Malformed, Rejection
from assistant.engine.i18n import _
from assistant.web.worker_process import WorkerProcess

# One running and one waiting. Each holds one of Django's four threads, and play needs the others.
MOST_JOBS = 2
LONG_JOB = 10  # Pages. The worker is restarted after a longer job.
TIMEOUT = 90  # Seconds without progress.

INSTALL_PANGO = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "zypper": "sudo zypper install pango",
    "pacman": "sudo pacman -S pango",
    "apk": "sudo apk add pango font-dejavu",
}


class Unavailable(Rejection):
    """The job is valid, but the server cannot render it now."""

    status = 503


Report = Callable[[float], None]  # A progress callback, from 0 to 1.


@dataclass(frozen=True)
class RenderTask:
    """What the worker is asked to render."""

    html: str
    more: tuple[str, ...] = ()  # Further documents, whose pages follow. Each is a step of progress.
    order: tuple[int, ...] = ()  # Page indexes, which may repeat. Empty for each page once.
    dpi: int = 0  # If set, the result is a PNG of the PDF's first page.
    end_anchor: str = ""  # If set, a page is cut off above the element with this id.


@dataclass(frozen=True)
class RenderedFile:
    """A rendered PDF or PNG."""

    content: bytes
    fontless: str = ""  # The characters that no font on this computer has.


class PdfQueue(WorkerProcess):
    def __init__(self) -> None:
        super().__init__()
        self._slots = threading.BoundedSemaphore(MOST_JOBS)

    def run(self, task: RenderTask, report: Report | None = None) -> RenderedFile:
        if not self._slots.acquire(blocking=False):
            raise Unavailable("busy", _("Other pages are being made just now. Try again in a few seconds."))
        try:
            with self._lock:
                answer = self._ask(json.dumps(asdict(task)), report)
                if "content" not in answer:
                    self.stop()  # A fresh worker will find any library installed since.
                elif len(task.more) >= LONG_JOB:
                    self.stop()  # Frees its memory, several megabytes a page.
        finally:
            self._slots.release()
        if "missing" in answer:
            raise Unavailable("no_pango", missing_pango())
        if "failed" in answer:
            raise Unavailable(
                "print_failed", _("The PDF could not be made. {failed}", failed=answer["failed"])
            )
        return RenderedFile(b64decode(answer["content"]), answer["fontless"])

    def _ask(self, job: str, report: Report | None) -> dict[str, Any]:
        script, static = Path(__file__).with_name("pdf_worker.py"), Path(settings.ASSETS_DIR) / "static"
        worker = self._ensure_worker(str(script), str(static), stderr=subprocess.DEVNULL, encoding="ascii")
        try:
            answer = _next_answer(worker, job)
            while "progress" in answer:
                if report:
                    report(answer["progress"])
                answer = _next_answer(worker)
        except (OSError, ValueError):
            return {"failed": _("The process that makes it stopped, or took too long. Try again.")}
        except BaseException:
            self.stop()  # Otherwise the next job would get this one's answer.
            raise
        return answer


def _next_answer(worker: subprocess.Popen[str], job: str = "") -> dict[str, Any]:
    assert worker.stdin
    assert worker.stdout
    watchdog = threading.Timer(TIMEOUT, worker.kill)
    watchdog.daemon = True
    watchdog.start()
    try:
        if job:
            print(job, file=worker.stdin, flush=True)
        answer: dict[str, Any] = json.loads(worker.stdout.readline())
    finally:
        watchdog.cancel()
    return answer


def missing_pango() -> str:
    if sys.platform == "darwin":
        command = "brew install pango"
    elif sys.platform == "win32":
        command = "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)"
    else:
        command = INSTALL_PANGO[next(filter(shutil.which, INSTALL_PANGO), "apt-get")]
    return _(
        "Printing needs the Pango library, which the computer that runs Tableside does not have. Everything "
        "else works without it. To install it, run: {command}",
        command=command,
    )


queue = PdfQueue()
_progress: dict[str, float] = {}  # Of the running jobs, by ticket.


@contextmanager
def track_progress(ticket: str) -> Iterator[Report | None]:
    """Yields a callback that records a job's progress under a ticket that the client chose."""
    if not ticket:
        yield None
        return
    if not re.fullmatch(f"[A-Za-z0-9_-]{{1,{limits.ID_LENGTH}}}", ticket):
        raise Malformed(
            "ticket",
            _(
                "Must be up to {id_length} letters, digits, hyphens or underscores.",
                id_length=limits.ID_LENGTH,
            ),
        )
    _progress[ticket] = 0
    try:
        yield lambda done: _progress.update({ticket: done})
    finally:
        _progress.pop(ticket, None)


def progress_of(ticket: str) -> dict[str, object]:
    done = _progress.get(ticket)
    return {"under_way": done is not None, "percent": round(100 * (done or 0))}
