"""Hands jobs to the PDF worker, one at a time. In a thread of this process, WeasyPrint would stall taps."""

import atexit
import json
import shutil
import subprocess
import sys
import threading
from base64 import b64decode
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from assistant.engine.errors import Rejection

# One being made and one waiting. Each holds one of Django's four threads, and play needs the others.
MOST_JOBS = 2
PATIENCE = 90  # Seconds.

INSTALL_PANGO = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "zypper": "sudo zypper install pango",
    "pacman": "sudo pacman -S pango",
    "apk": "sudo apk add pango font-dejavu",
}


class Unavailable(Rejection):
    """The job is sound, but it cannot be made here and now."""

    status = 503


class Press:
    def __init__(self) -> None:
        self.worker: subprocess.Popen[str] | None = None
        self._places = threading.BoundedSemaphore(MOST_JOBS)
        self._turn = threading.Lock()

    def make(self, html: str, copies: int) -> bytes:
        if not self._places.acquire(blocking=False):
            raise Unavailable("busy", "Other pages are being made just now. Try again in a few seconds.")
        try:
            with self._turn:
                answer = self._ask(json.dumps({"html": html, "copies": copies}))
                if "pdf" not in answer:
                    self.stop()  # The next job starts afresh, and finds whatever has been installed since.
        finally:
            self._places.release()
        if "missing" in answer:
            raise Unavailable("no_pango", missing_pango())
        if "failed" in answer:
            raise Unavailable("print_failed", f"The PDF could not be made. {answer['failed']}")
        return b64decode(answer["pdf"])

    def stop(self) -> None:
        worker, self.worker = self.worker, None
        if worker:
            worker.kill()
            with suppress(OSError), worker:  # Closes its pipes, and waits for it.
                pass

    def _ask(self, job: str) -> dict[str, str]:
        worker = self._running_worker()
        assert worker.stdin
        assert worker.stdout
        watchdog = threading.Timer(PATIENCE, worker.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            print(job, file=worker.stdin, flush=True)
            answer: dict[str, str] = json.loads(worker.stdout.readline())
        except (OSError, ValueError):
            return {"failed": "The process that makes it stopped, or took too long. Try again."}
        finally:
            watchdog.cancel()
        return answer

    def _running_worker(self) -> "subprocess.Popen[str]":
        if self.worker is None or self.worker.poll() is not None:
            self.stop()
            script, static = Path(__file__).with_name("worker.py"), Path(settings.ASSETS_DIR) / "static"
            self.worker = subprocess.Popen(
                [sys.executable, "-P", str(script), str(static)],  # -P keeps this folder off its path.
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="ascii",
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),  # Windows has no nice.
            )
        return self.worker


def missing_pango() -> str:
    if sys.platform == "darwin":
        command = "brew install pango"
    elif sys.platform == "win32":
        command = "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)"
    else:
        command = INSTALL_PANGO[next(filter(shutil.which, INSTALL_PANGO), "apt-get")]
    return (
        "Printing needs the Pango library, which the computer that runs Tableside does not have. "
        f"Everything else works without it. To install it, run: {command}"
    )


press = Press()
atexit.register(press.stop)
