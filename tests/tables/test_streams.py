import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest

from assistant.asgi import THREADS
from assistant.tables import pubsub, streams
from tests.tables.following import LiveTable, next_version


@pytest.fixture
def table(server):
    return LiveTable(server)


def test_a_stream_opens_at_the_present_version_and_follows_each_tap(table):
    table.add()
    with table.stream(**{"Accept-Encoding": "gzip", "Last-Event-ID": "0"}) as stream:
        assert stream.getheader("Content-Type") == "text/event-stream"
        for unwanted in ("Content-Length", "Content-Encoding", streams.FOLLOW.decode()):
            assert stream.getheader(unwanted) is None
        assert next_version(stream) == 1
        for version in (2, 3):
            table.add()
            assert next_version(stream) == table.now()["version"] == version


def test_a_stream_hears_nothing_of_other_tables_or_of_refusals(server, table):
    other = LiveTable(server)
    with table.stream() as stream:
        next_version(stream)
        assert [other.add(), other.add(), table.add("nonsense"), table.add()] == [201, 201, 400, 201]
        assert next_version(stream) == 1


def test_a_stream_with_a_wrong_token_is_refused_and_ends(table):
    with table.stream(Authorization="Bearer wrong") as stream:
        assert (stream.status, json.load(stream)["code"]) == (401, "not_authenticated")


def test_after_a_burst_of_taps_the_stream_ends_up_at_the_last(table):
    with table.stream() as stream, ThreadPoolExecutor(6) as phones:
        assert set(phones.map(table.add, [1] * 30)) == {201}
        heard = [next_version(stream)]
        while heard[-1] < 30:
            heard.append(next_version(stream))
    assert heard == sorted(set(heard))
    assert table.now()["result"][0]["score"] == 30


def test_many_streams_all_hear_a_tap_and_hold_no_threads(server, table):
    process = psutil.Process(server.process.pid)
    before = process.num_threads()
    with ExitStack() as stack:
        opened = [stack.enter_context(table.stream()) for _ in range(60)]
        assert table.add() == 201
        assert [(next_version(stream), next_version(stream)) for stream in opened] == [(0, 1)] * 60
        assert process.num_threads() <= before + THREADS


def follow(monkeypatch, while_opening, parts):
    """The first `parts` things sent down a stream, after which its phone goes away."""
    hub, sent, gone = pubsub.Hub(), [], asyncio.Event()
    monkeypatch.setattr(streams, "hub", hub)

    async def view(scope, receive, send):
        while_opening(hub)
        await asyncio.sleep(0)
        await send(
            {"type": "http.response.start", "headers": [(streams.FOLLOW, b'["table", 1, "api", "", null]')]}
        )

    async def send(message):
        if message.get("body"):
            sent.append(message["body"])
        if len(sent) == parts:
            gone.set()

    scope = {"type": "http", "method": "GET", "path": "/events"}
    asyncio.run(asyncio.wait_for(streams.with_streams(view)(scope, gone.wait, send), 30))
    return sent[:parts]


def test_a_tap_that_lands_while_a_stream_is_opening_is_not_missed(monkeypatch):
    [first] = follow(monkeypatch, lambda hub: hub.announce("table", 2), parts=1)
    assert first.startswith(b"id: 2\n")


def test_a_quiet_stream_is_kept_alive(monkeypatch):
    monkeypatch.setattr(streams, "QUIET_SECONDS", 0.01)
    assert follow(monkeypatch, lambda hub: None, parts=2) == [b": ping\n\n"] * 2


def test_a_screen_comes_whatever_encoding_its_request_names(table):
    with table.screen(**{"Content-Type": "text/plain; name*=nonsense''%41"}) as screen:
        assert screen.status == 200
