from itertools import count

from assistant.engine import bots, referee, registry
from assistant.engine.actions import Seat, read_action
from assistant.engine.position import Position

NEW_TOKEN = """async (group) => {
    const body = new URLSearchParams({ csrfmiddlewaretoken: document.cookie.match(/csrftoken=(\\w+)/)[1] });
    const page = await (await fetch(`/g/${group}/token`, { method: "POST", body })).text();
    return new DOMParser().parseFromString(page, "text/html").querySelector(".secret").textContent;
}"""


class Laid:
    """A table on a running server, as a program sees it."""

    def __init__(self, server, game, players=("Ana", "Ben"), mode="track", **options):
        self.server, self._ids = server, count(1)
        _, self.group = server.api("/groups", {"name": "Tuesdays"})
        self.lay(game, players, mode, **options)

    def lay(self, game, players, mode="track", **options):
        """Moves on to a new table of the same group."""
        asked = {"game": game, "mode": mode, "players": list(players), "options": {"seed": 7} | options}
        status, self.table = self.api(f"/groups/{self.group['id']}/tables", asked)
        assert status == 201, self.table
        self.url, self._path = self.table["url"], f"/tables/{self.table['id']}"
        self.path = f"/t/{self.table['id']}/"

    def api(self, path, body=None):
        return self.server.api(path, body, self.group["token"])

    def now(self):
        return self.api(self._path)[1]

    def scores(self):
        return [row["score"] for row in self.now()["result"]]

    def act(self, seat, type, **args):
        action = {"id": f"program-{next(self._ids)}", "seat": seat, "type": type, "args": args}
        status, answer = self.api(f"{self._path}/actions", action)
        assert status == 201, answer

    def move(self, seat):
        """The first of the seat's moves."""
        first = self.api(f"{self._path}/moves?seat={seat}")[1]["moves"][0]
        self.act(seat, first["type"], **first["args"])

    def log(self):
        actions, page = [], 1
        while True:
            listed = self.api(f"{self._path}/actions?page={page}")[1]
            actions, page = actions + listed["results"], page + 1
            if not listed["next"]:
                return actions

    def let_bots_play(self, until=lambda position: False):
        game, seats = registry.find(self.table["game"]), self.table["seats"]
        seated = tuple(Seat(seat["seat"], seat["name"]) for seat in seats)
        position = Position.start(
            game, self.table["mode"], seated, self.table["options"], game.house_edition()
        )
        for action in self.log():
            position, _ = referee.apply(position, read_action(action))
        for action, after in bots.play_out(position, bots.sensible, 1):
            self.act(action.seat, action.type, **action.args)
            if until(after):
                return


class Begun(Laid):
    """The table that a host's phone has just begun, so that a program can play its dull parts."""

    def __init__(self, server, host):
        self.server, self._ids = server, count(1)
        group = host("#table").get_attribute("data-group")
        self.group = {"id": group, "token": host.page.evaluate(NEW_TOKEN, group)}
        self.table = self.api(f"/groups/{group}/tables")[1]["results"][0]
        self.url, self._path = self.table["url"], f"/tables/{self.table['id']}"
        self.path = host("#table").get_attribute("data-path")
