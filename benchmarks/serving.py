"""A server of the benchmarks' own, and timed requests to it over one kept-alive connection."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

import psutil

from assistant.engine.actions import Action

Figures = Iterator[tuple[bool, str]]  # Whether each target is met, with its figure.

RELEASE = "7f27974"
RELEASED = Path(sys.prefix) / "released"  # Where scripts/install-released puts it.


def compared(what: str, ours: float, released: float, target: float, unit: str = "ms") -> tuple[bool, str]:
    """For a measure of which less is better."""
    ratio, figures = ours / released, f"{ours:,.1f} {unit} against {released:,.1f}"
    return ratio <= target, f"{what}: {ratio:.2f}× {RELEASE} (target {target}×); {figures}"


class Installation:
    """This checkout or the released commit, with a data folder."""

    def __init__(self, data: str, database_url: str, workers: int, *, is_released: bool) -> None:
        self.data, self.workers, self.port = data, workers, 0
        self.python = str(RELEASED / ".venv/bin/python") if is_released else sys.executable
        self.folder = RELEASED if is_released else Path(__file__).parents[1]
        settings = {"TABLESIDE_DATA": data, "TABLESIDE_URL": "", "DATABASE_URL": database_url}
        self.env = os.environ | settings | {"PYTHONPATH": str(self.folder)}

    def run(self, module: str, *args: str) -> subprocess.Popen[str]:
        command = [self.python, "-m", module, *args]
        return subprocess.Popen(command, env=self.env, cwd=self.folder, stdout=subprocess.PIPE, text=True)

    def start(self) -> None:
        """Started again, it keeps its port."""
        address = ("--host", "127.0.0.1", "--port", str(self.port))
        self.process = self.run("assistant", "serve", *address, "--workers", str(self.workers))
        said = (re.search(r"ready at \S+:(\d+)", line) for line in self.process.stdout or ())
        if not (ready := next(filter(None, said), None)):
            raise RuntimeError("The server did not start.")
        self.port = int(ready[1])

    def stop(self) -> None:
        self.process.terminate()
        self.process.communicate()


class Server:
    """A new group on a running installation, and a member's phone."""

    def __init__(self, installation: Installation) -> None:
        self.installation, self.port, self.data = installation, installation.port, installation.data
        self.connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        self.cookies = SimpleCookie()
        self.token = ""
        group = self.api("/groups", {"name": "Benchmark"})
        self.group, self.token = group["id"], group["token"]
        self.invitation = urlsplit(group["url"]).path
        self.page(self.invitation)

    @property
    def pid(self) -> int:
        return self.installation.process.pid

    @property
    def processes(self) -> list[psutil.Process]:
        process = psutil.Process(self.pid)
        return [process, *process.children()]

    def restart(self) -> None:
        self.connection.close()
        self.installation.stop()
        self.installation.start()

    def new_phone(self) -> SimpleCookie:
        """The cookies of one more member's phone."""
        ours, self.cookies = self.cookies, SimpleCookie()
        self.page(self.invitation)
        theirs, self.cookies = self.cookies, ours
        return theirs

    def request(self, path: str, body: str | bytes | None, headers: Mapping[str, str]) -> tuple[float, bytes]:
        """The seconds until the whole answer had come, and the answer."""
        began = time.perf_counter()
        data = body.encode() if isinstance(body, str) else body
        self.connection.request("GET" if body is None else "POST", path, data, headers)
        response = self.connection.getresponse()
        content = response.read()
        seconds = time.perf_counter() - began
        if response.status not in (200, 201):
            raise RuntimeError(f"{path} answered {response.status}: {content[:200]!r}")
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return seconds, content

    def page(self, path: str, form: Mapping[str, str] | None = None) -> float:
        """As an open page of a member's phone asks."""
        headers = {
            "Cookie": "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
            "Accept-Encoding": "gzip",
            "HX-Request": "true",
        }
        body = form and urlencode({**form, "csrfmiddlewaretoken": self.cookies["csrftoken"].value})
        return self.request(path, body or None, headers)[0]

    def api(self, path: str, body: object) -> Any:
        """GET, or POST where there is a body."""
        return json.loads(self._call(path, body)[1])

    def lay(self, game: str, players: int, options: Mapping[str, Any]) -> dict[str, Any]:
        names = [f"Player {number + 1}" for number in range(players)]
        asked = {"game": game, "mode": "track", "players": names, "options": options}
        table: dict[str, Any] = self.api(f"/groups/{self.group}/tables", asked)
        return table

    def tap(self, table: str, action: Action) -> float:
        """A phone's tap, answered with its seat's new screen."""
        form = {"id": action.id, "action": json.dumps(action.as_json())}
        return self.page(f"/t/{table}/act?seat={action.seat or 1}", form)

    def post(self, table: str, action: Action) -> float:
        """A program's action, answered with the table as JSON."""
        return self._call(f"/tables/{table}/actions", action.as_json())[0]

    def _call(self, path: str, body: object) -> tuple[float, bytes]:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.token}"}
        return self.request(f"/api/v1{path}", None if body is None else json.dumps(body), headers)


@contextmanager
def serving(workers: int = 1, database_url: str = "", *, released: bool = False) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix="tableside-bench-") as data:
        installation = Installation(data, database_url, workers, is_released=released)
        installation.start()
        try:
            yield Server(installation)
        finally:
            installation.stop()


serving_released = partial(serving, released=True)
