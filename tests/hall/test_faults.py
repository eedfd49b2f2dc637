"""The server is killed, locked out and stopped under its phones."""

import http.client
import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from assistant.asgi import THREADS
from assistant.environment import PATIENCE_SECONDS
from tests.databases import POSTGRESQL, connect, query
from tests.serving import Server, tableside
from tests.sweeps import FULL
from tests.tables.following import LiveTable

pytestmark = pytest.mark.slow

CLIENTS, KILLS = 8, 10 if FULL else 3
TAPS = 200 * KILLS
WORKERS = ("--workers", "2") if POSTGRESQL else ()


class Crowd:
    """Clients that send each tap until it is acknowledged. They never get far ahead of the next kill."""

    def __init__(self, tables):
        self.tables, self.acknowledged, self.retries = tables, [], 0
        self.allowed = threading.Semaphore(0)
        self.deadline = time.monotonic() + 300

    def tap_away(self, client):
        for number in range(TAPS // CLIENTS):
            assert self.allowed.acquire(timeout=60)
            table = self.tables[number % len(self.tables)]
            action = {"id": f"{client}-{number}", "type": "add", "seat": 1, "args": {"amount": 1}}
            while self.status(table, action) not in (200, 201):
                assert time.monotonic() < self.deadline
                self.retries += 1
                time.sleep(0.05)
            self.acknowledged.append(action["id"])

    def status(self, table, action):
        try:
            status = table.server.api(f"{table.path}/actions", action, table.token)[0]
        except (OSError, http.client.HTTPException):
            return None
        assert status in (200, 201, 503)
        return status

    def wait_for(self, count):
        while len(self.acknowledged) < count:
            assert time.monotonic() < self.deadline
            time.sleep(0.001)


def test_every_acknowledged_tap_is_there_once_though_the_server_is_killed_again_and_again(tmp_path):
    chance, share = random.Random(9), TAPS // KILLS
    with Server(tmp_path / "data", *WORKERS) as server, ThreadPoolExecutor(CLIENTS) as pool:
        crowd = Crowd([LiveTable(server), LiveTable(server)])
        clients = [pool.submit(crowd.tap_away, client) for client in range(CLIENTS)]
        for kill in range(KILLS):
            crowd.allowed.release(share)
            crowd.wait_for(kill * share + chance.randrange(10, share // 2))
            server.kill()
            server.start()
        for client in clients:
            client.result()
        scores = [table.now()["result"][0]["score"] for table in crowd.tables]
    assert crowd.retries >= KILLS
    stored = Counter(tap for (tap,) in query(server.data, "SELECT client_id FROM tables_action"))
    assert stored == Counter(crowd.acknowledged)
    assert len(stored) == sum(scores) == TAPS
    assert tableside("check", data=server.data).returncode == 0


@contextmanager
def locked(data):
    with connect(data) as other:
        other.execute("BEGIN; LOCK TABLE tables_table IN EXCLUSIVE MODE" if POSTGRESQL else "BEGIN IMMEDIATE")
        yield


def test_a_locked_database_is_a_503_and_the_tap_goes_in_afterwards(tmp_path):
    with Server(tmp_path / "data") as server:
        table, tap = LiveTable(server), {"id": "1", "type": "add", "seat": 1, "args": {"amount": 4}}
        with locked(server.data):
            status, answer = server.api(f"{table.path}/actions", tap, table.token)
            assert table.now()["version"] == 0
        assert (status, answer["code"]) == (503, "unavailable")
        assert "database is busy" in answer["message"]
        assert server.api(f"{table.path}/actions", tap, table.token)[0] == 201
    assert "Traceback" not in server.log.read_text()


def test_screens_still_come_while_every_other_thread_waits_to_write(tmp_path):
    with Server(tmp_path / "data") as server, ThreadPoolExecutor(2 * THREADS) as phones:
        table = LiveTable(server)
        asking = table.screen()
        with locked(server.data):
            taps = [phones.submit(table.add) for _ in range(2 * THREADS)]
            time.sleep(0.5)
            with asking as screen:
                assert (screen.status, b'id="version"' in screen.read()) == (200, True)
            assert not any(tap.done() for tap in taps)
        assert {tap.result() for tap in taps} == {201}


@contextmanager
def as_a_background_job():
    """What is started meanwhile inherits an ignored SIGINT."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_stopping_does_not_wait_for_a_stuck_request(tmp_path, stop):
    """The benchmark times it. Here the request would hold the server for longer than the test waits."""
    with as_a_background_job(), Server(tmp_path / "data", *WORKERS) as server, ThreadPoolExecutor(1) as phone:
        table = LiveTable(server)
        with locked(server.data), table.stream() as stream:
            phone.submit(table.add)
            time.sleep(0.2)
            server.process.send_signal(stop)
            stream.read()
            assert server.process.wait(PATIENCE_SECONDS - 0.5) in (0, -signal.SIGTERM)
    assert query(server.data, "SELECT version FROM tables_table") == [(0,)]
