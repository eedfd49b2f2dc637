"""The `tableside` command, and a real `tableside serve` on loopback."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

from assistant import cli
from assistant.offline import pyodide
from tests import processes
from tests.databases import environment

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
TARBALL = Path(sys.prefix) / pyodide.TARBALL


def add_offline_pack(data):
    assert TARBALL.is_file(), f"{TARBALL} is missing. `make test` fetches it."
    data.mkdir(exist_ok=True)
    pyodide.install(data, TARBALL)
    return data


def tableside(*args, data, **env):
    """Run the command to its end, on that data folder."""
    args = [*map(str, args), "--data", str(data)]
    with tempfile.TemporaryDirectory() as folder:
        out, err = Path(folder, "out"), Path(folder, "err")
        process = processes.start(args, environment(data, **env), out, err)
        try:
            status = process.wait(120)
        finally:
            process.kill()
        return subprocess.CompletedProcess(args, status, out.read_text(), err.read_text())


def in_process(*args):
    """Run the command to its end, on the test's own database."""
    args, out, err = list(map(str, args)), io.StringIO(), io.StringIO()
    with mock.patch.dict(os.environ), redirect_stdout(out), redirect_stderr(err):
        status = cli.main(args)
    return subprocess.CompletedProcess(args, status, out.getvalue(), err.getvalue())


def _share_static_files(source, target):
    """A server checks them against its own sources, and collects them again if they differ."""
    shutil.copytree(source / "static", target / "static", dirs_exist_ok=True)
    shutil.copy(source / "static.sha256", target)


class Server:
    collected = None  # A folder with the static files that the first server collected.

    def __init__(self, data, *args, **env):
        self.data, self.args, self.env = data, args, env
        self.port = 0
        self.process = None
        self.log = data.parent / f"{data.name}.log"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def arguments(self):
        return [
            "serve",
            "--host",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--data",
            str(self.data),
            *self.args,
        ]

    @property
    def command(self):
        return [sys.executable, "-m", "assistant", *self.arguments]

    def start(self):
        """Started again, it keeps its port and its data."""
        if Server.collected and not (self.data / "static.sha256").exists():
            _share_static_files(Path(Server.collected.name), self.data)
        self.log.write_text("")
        self.process = processes.start(self.arguments, environment(self.data, **self.env), self.log, self.log)
        deadline = time.monotonic() + 60
        while not (
            ready := re.search(r"(?s).*(?:ready at \S+:|listening on \S+ port )(\d+)", self.log.read_text())
        ):
            assert self.process.poll() is None, self.log.read_text()
            assert time.monotonic() < deadline, "the server did not start"
            time.sleep(0.02)
        self.port = int(ready[1])
        if not (Server.collected or "PYTHONPATH" in self.env):
            folder = tempfile.TemporaryDirectory(prefix="tableside-static-")
            _share_static_files(self.data, Path(folder.name))
            Server.collected = folder
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(10)

    def kill(self):
        self.process.kill()
        self.process.wait(10)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def api(self, path, body=None, token=None, method=None):
        """GET, or POST where there is a body. Gives the status and the JSON."""
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        data = None if body is None else json.dumps(body).encode()
        try:
            answer = DIRECT.open(
                urllib.request.Request(f"{self.url}/api/v1{path}", data, headers, method=method), timeout=30
            )
        except urllib.error.HTTPError as error:
            answer = error
        with answer:
            return answer.status, json.load(answer)
