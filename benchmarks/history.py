"""Home, the standings, the play list and the end of a game, with 1,000 plays behind them and with 10,000."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median

from assistant.engine.actions import Action
from benchmarks.serving import Figures, Server

SIZES = (1_000, 10_000)
PLAYS_A_GAME = 10
PAGES_FROM_HOME = (
    "shelf?q=game+7",
    "what-to-play?guests=4&minutes=60",
    "new/scorepad",
    "new/scorepad?game=Game+7",
    "history/tonight",
    "history/year",
)
TIMES_AS_LONG = 2
FINISHING = 1.2  # "No slower", with room for noise.
ROUNDS = 40
EDITS = 3


def as_it_grows(server: Server) -> Figures:
    members = (server, Server(server.pid, server.port, server.data))
    queries = [_fill(member, size) for member, size in zip(members, SIZES, strict=True)]
    for name in queries[0]:
        small, large = _in_turn(members, partial(_view, name))
        counts = [counted[name] for counted in queries]
        yield (
            large <= TIMES_AS_LONG * small and counts[0] == counts[1],
            f"history: {name} takes {large / small:.2f}× as long at 10,000 plays as at 1,000 "
            f"(target {TIMES_AS_LONG}×), {large * 1000:.0f} ms, with {counts[1]} queries against {counts[0]}",
        )
    small, large = _in_turn(members, _finish)
    yield (
        large <= FINISHING * small,
        f"history: finishing a game, with its announcements, takes {large / small:.2f}× as long "
        f"(target {FINISHING}×), {large * 1000:.0f} ms",
    )
    for what, change, rounds in (
        ("a finished game", _finish, ROUNDS // 4),
        ("backdating a play to the start", _edit, EDITS),
    ):
        small, large = _in_turn(members, _first_view_after(change), rounds)
        yield (
            True,
            f"history: the standings, first after {what}, take {small * 1000:.0f} ms at 1,000 plays "
            f"and {large * 1000:.0f} ms at 10,000 (no target)",
        )


def home_as_the_shelf_grows(server: Server) -> Figures:
    members = (server, Server(server.pid, server.port, server.data))
    for member, plays in zip(members, SIZES, strict=True):
        _run(member, "fill", str(plays), str(plays // PLAYS_A_GAME))
    sizes = [f"{plays // PLAYS_A_GAME:,} games and {plays:,} plays" for plays in SIZES]
    for when, timed, rounds in (
        ("", partial(_view, "/g/ID/"), ROUNDS),
        (", first after a finished game,", _first_view_after(_finish, "/g/ID/"), ROUNDS // 4),
    ):
        small, large = _in_turn(members, timed, rounds)
        yield (
            large <= TIMES_AS_LONG * small,
            f"home{when} takes {large / small:.2f}× as long with {sizes[1]} as with a tenth of them "
            f"(target {TIMES_AS_LONG}×), {large * 1000:.0f} ms",
        )
    untargeted: dict[str, Callable[[Server], float]] = {
        f"/g/ID/{page}": partial(_view, f"/g/ID/{page}") for page in PAGES_FROM_HOME
    }
    untargeted["the year, first after a finished game,"] = _first_view_after(_finish, "/g/ID/history/year")
    for name, timed in untargeted.items():
        small, large = _in_turn(members, timed, EDITS)
        yield (
            True,
            f"home: {name} takes {small * 1000:.0f} ms with {sizes[0]}, "
            f"and {large * 1000:.0f} ms with ten times as many (no target)",
        )


def _in_turn(
    members: Sequence[Server], timed: Callable[[Server], float], rounds: int = ROUNDS
) -> list[float]:
    """The median for each, after one go that is not counted."""
    for member in members:
        member.connection.close()  # The server drops one that has been idle.
    seconds = [[timed(member) for member in members] for _ in range(rounds + 1)][1:]
    return [median(theirs) for theirs in zip(*seconds, strict=True)]


def _view(path: str, member: Server) -> float:
    path = path.replace("ID", member.group)
    headers = {"Authorization": f"Bearer {member.token}"}
    return member.request(path, None, headers)[0] if path.startswith("/api/") else member.page(path)


def _finish(member: Server) -> float:
    table = member.lay("scorepad", 4, {"name": "Game 1"})["id"]
    member.page(f"/t/{table}/")
    for seat in range(1, 5):
        member.post(table, Action("score", seat, {"field": "total", "value": 40 + seat}, f"s{seat}"))
    return member.tap(table, Action("finish", id="end")) + member.page(f"/t/{table}/records")


def _edit(member: Server) -> None:
    _run(member, "backdate")


def _first_view_after(
    change: Callable[[Server], object], path: str = "/g/ID/history"
) -> Callable[[Server], float]:
    def timed(member: Server) -> float:
        change(member)
        member.connection.close()  # The server may have dropped it meanwhile.
        return _view(path, member)

    return timed


def _fill(member: Server, plays: int) -> dict[str, int]:
    """Gives the number of queries that each address then takes."""
    queries: dict[str, int] = json.loads(_run(member, "fill", str(plays)))
    return queries


def _run(member: Server, *args: str) -> str:
    command = [sys.executable, "-m", "benchmarks.long_history", member.group, *args]
    env = os.environ | {"TABLESIDE_DATA": member.data, "TABLESIDE_URL": "", "DATABASE_URL": ""}
    return subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True, check=True).stdout
