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
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import urlencode, urlsplit

from assistant.engine.actions import Action

Figures = Iterator[tuple[bool, str]]  # Whether each target is met, with its figure.


class Server:
    def __init__(self, pid: int, port: int, data: str = "") -> None:
        self.pid, self.port, self.data = pid, port, data
        self.connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self.cookies = SimpleCookie()
        self.token = ""
        group = self.api("/groups", {"name": "Benchmark"})
        self.group, self.token = group["id"], group["token"]
        self.page(urlsplit(group["url"]).path)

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

    def floor(self) -> float:
        return self.page("/floor", {"id": "1"})

    def _call(self, path: str, body: object) -> tuple[float, bytes]:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.token}"}
        return self.request(f"/api/v1{path}", None if body is None else json.dumps(body), headers)


@contextmanager
def serving(workers: int = 1, database_url: str = "", checkout: str = "") -> Iterator[Server]:
    """`checkout` is a folder with another commit's code."""
    with tempfile.TemporaryDirectory(prefix="tableside-bench-") as data:
        env = os.environ | {"TABLESIDE_DATA": data, "TABLESIDE_URL": "", "DATABASE_URL": database_url}
        env |= {"PYTHONPATH": checkout} if checkout else {}
        command = [sys.executable, "-m", "benchmarks.floor", "--workers", str(workers)]
        with subprocess.Popen(
            command, env=env, cwd=checkout or None, stdout=subprocess.PIPE, text=True
        ) as process:
            try:
                said = (re.search(r"ready at \S+:(\d+)", line) for line in process.stdout or ())
                if not (ready := next(filter(None, said), None)):
                    raise RuntimeError("The server did not start.")
                yield Server(process.pid, int(ready[1]), data)
            finally:
                process.terminate()
