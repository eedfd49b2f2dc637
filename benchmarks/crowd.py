"""Phones by the hundred, on one event loop and plain sockets, so that they take little from the server."""

import asyncio
import gc
import json
import random
import re
import time
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import urlencode

from assistant.engine import registry
from assistant.engine.actions import Action
from benchmarks.serving import Server
from benchmarks.taps import long_game, tracked_games

PHONES = 5
SEEDS = 6


@dataclass(frozen=True)
class Script:
    table_id: str
    actions: Sequence[Action]


_logs: dict[tuple[str, int], list[Action]] = {}


def lay(server: Server, number: int, taps: int = 400) -> Script:
    """The games take turns, and each has a few seeds."""
    games = games_for_five()
    (slug, options), seed = games[number % len(games)], number // len(games) % SEEDS
    table = server.lay(slug, PHONES, {**options, "seed": seed})
    if (slug, seed) not in _logs:
        _logs[slug, seed] = [_as_released(action) for action in long_game(table)[:400]]
    return Script(table["id"], _logs[slug, seed][:taps])


def _as_released(action: Action) -> Action:
    """Without the one argument that the bots send and the released commit lacks. It only adds a check."""
    return replace(action, args={name: value for name, value in action.args.items() if name != "as_planned"})


@cache
def games_for_five() -> list[tuple[str, Mapping[str, Any]]]:
    return [(slug, options) for slug, options in tracked_games() if registry.find(slug).max_players >= PHONES]


@cache
def _cookies(server: Server, seat: int) -> SimpleCookie:
    """A table's phones are different devices. The same five sit at every table."""
    return server.new_phone()


class Phone:
    """It holds a stream, and fetches its seat's screen when that gives only a version which it lacks."""

    def __init__(self, server: Server, table: "BusyTable", seat: int) -> None:
        self.port, self.table, self.seat = server.port, table, seat
        jar = _cookies(server, seat)
        self.csrf = jar["csrftoken"].value
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in jar.items())
        self.headers = (
            f"Host: 127.0.0.1\r\nCookie: {cookies}\r\nHX-Request: true\r\nAccept-Encoding: gzip\r\n"
        )
        self.path = f"/t/{table.script.table_id}/"
        self.shown = 0
        self.turn = asyncio.Lock()

    async def connect(self) -> None:
        self.answers, self.asks = await asyncio.open_connection("127.0.0.1", self.port)
        self.events, self.stream = await asyncio.open_connection("127.0.0.1", self.port)
        await self._ask("GET", "")
        line = f"GET {self.path}events?seat={self.seat}&screens HTTP/1.1\r\n"
        self.stream.write(f"{line}{self.headers}\r\n".encode())
        is_gzipped = b"gzip" in await self.events.readuntil(b"\r\n\r\n")
        self.decode = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress if is_gzipped else bytes
        await self._next_event()

    async def follow(self) -> None:
        while True:
            event = await self._next_event()
            if heard := re.match(rb"id: (\d+)\n(event: screen)?", event):
                async with self.turn:
                    if (version := int(heard[1])) > self.shown:
                        if not heard[2]:
                            await self._ask("GET", "")
                        self.table.seen(range(self.shown + 1, version + 1))
                        self.shown = version

    async def _next_event(self) -> bytes:
        """Each is one chunk."""
        if not (size := int(await self.events.readline(), 16)):
            raise RuntimeError("A stream ended.")
        return self.decode((await self.events.readexactly(size + 2))[:-2])

    async def tap(self, action: Action, version: int) -> None:
        form = {"id": action.id, "action": json.dumps(action.as_json()), "csrfmiddlewaretoken": self.csrf}
        async with self.turn:
            await self._ask("POST", "act", urlencode(form))
            self.table.seen(range(self.shown + 1, version))
            self.shown = version

    def close(self) -> None:
        self.asks.close()
        self.stream.close()

    async def _ask(self, method: str, page: str, body: str = "") -> None:
        kind = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
        line = f"{method} {self.path}{page}?seat={self.seat} HTTP/1.1\r\n"
        self.asks.write(f"{line}{self.headers}{kind}\r\n{body}".encode())
        head = await self.answers.readuntil(b"\r\n\r\n")
        if not (
            head.startswith(b"HTTP/1.1 200") and (length := re.search(rb"(?i)content-length: (\d+)", head))
        ):
            raise RuntimeError(f"{line.strip()} was answered {head[:40]!r}")
        await self.answers.readexactly(int(length[1]))


class BusyTable:
    def __init__(self, server: Server, script: Script) -> None:
        self.script = script
        self.phones = [Phone(server, self, seat) for seat in range(1, PHONES + 1)]
        self.tapped_at: list[float] = []
        self.waits: list[float] = []  # From each tap until each other phone had its new screen.

    async def play(self, start: float, pause: float) -> None:
        """A late tap is timed from when it was due. With no `pause`, each waits for all the screens."""
        for number, action in enumerate(self.script.actions):
            due = start + number * pause
            is_late = due < time.perf_counter()
            await asyncio.sleep(due - time.perf_counter())
            self.tapped_at.append(due if is_late else time.perf_counter())
            await self.phones[(action.seat or 1) - 1].tap(action, number + 1)
            if not pause:
                await self._caught_up()
        await self._caught_up()

    async def _caught_up(self) -> None:
        while len(self.waits) < (PHONES - 1) * len(self.tapped_at):
            await asyncio.sleep(0.002)

    def seen(self, versions: range) -> None:
        self.waits += [time.perf_counter() - self.tapped_at[version - 1] for version in versions]


def play(server: Server, scripts: Sequence[Script], pause: float) -> tuple[list[float], float]:
    """The seconds from each tap to each other phone's new screen, and the server's CPU time for them all."""
    tables = [BusyTable(server, script) for script in scripts]
    gc.disable()  # The phones' own pauses would be counted against the server.
    try:
        cpu = asyncio.run(asyncio.wait_for(_play(server, tables, pause), 300))
    finally:
        gc.enable()
    return [wait for table in tables for wait in table.waits], cpu


async def _play(server: Server, tables: Sequence[BusyTable], pause: float) -> float:
    phones, chance = [phone for table in tables for phone in table.phones], random.Random(1)
    for phone in phones:
        await phone.connect()
    async with asyncio.TaskGroup() as tasks:
        following = [tasks.create_task(phone.follow()) for phone in phones]
        start, cpu = time.perf_counter() + 0.1, -_cpu_time(server)
        await asyncio.gather(*(table.play(start + chance.uniform(0, pause), pause) for table in tables))
        cpu += _cpu_time(server)
        for task in following:
            task.cancel()
    for phone in phones:
        phone.close()
    return cpu


def _cpu_time(server: Server) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in server.processes)
