"""A table on a real server, and its event stream."""

import http.client
from contextlib import closing, contextmanager
from uuid import uuid4


class LiveTable:
    def __init__(self, server):
        self.server = server
        _, group = server.api("/groups", {"name": "Listeners"})
        self.token = group["token"]
        new = {"game": "scorepad", "mode": "score", "players": ["Ana"], "options": {"pad": "tally"}}
        _, table = server.api(f"/groups/{group['id']}/tables", new, self.token)
        self.path = f"/tables/{table['id']}"

    def add(self, amount=1):
        action = {"id": uuid4().hex, "type": "add", "seat": 1, "args": {"amount": amount}}
        return self.server.api(f"{self.path}/actions", action, self.token)[0]

    def now(self):
        return self.server.api(self.path, token=self.token)[1]

    @contextmanager
    def stream(self, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=30)) as connection:
            headers = {"Authorization": f"Bearer {self.token}", "Accept": "text/event-stream"} | headers
            connection.request("GET", f"/api/v1{self.path}/events", headers=headers)
            with connection.getresponse() as answer:
                yield answer


def next_version(stream):
    """None once the stream has ended."""
    return next((int(line[3:]) for line in iter(stream.readline, b"") if line.startswith(b"id:")), None)
