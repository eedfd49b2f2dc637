"""The screens that a page's stream pushes, on a real server."""

import asyncio
import http.client
import re
import zlib
from contextlib import ExitStack
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

import pytest

from assistant.groups.links import link_for
from assistant.groups.models import Grant, LinkKind
from assistant.tables import pubsub, screen_push, streams
from assistant.tables.screen_push import Follower, Screen, render_for
from assistant.web import sse
from tests.browser.tables import Laid
from tests.tables.tapping import tally


class Page:
    """An open page, on a phone that has opened the table's link of that kind."""

    def __init__(self, table, kind, query, stack):
        self.table, self.query, self.stack, self.cookies = table, query, stack, SimpleCookie()
        links = table.api(f"/tables/{table.table['id']}/links")[1]["links"]
        [url] = [link["url"] for link in links if link["kind"] == kind]
        for cookie in self.request(urlsplit(url).path).headers.get_all("Set-Cookie"):
            self.cookies.load(cookie)
        self.stream = self.request(f"{table.path}events?screens&{query}", **{"Accept-Encoding": "gzip"})
        self.unzip, self.unread = zlib.decompressobj(16 + zlib.MAX_WBITS), b""
        self.next_event()

    def request(self, path, form=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.table.server.port, timeout=30)
        self.stack.callback(connection.close)
        headers["Cookie"] = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
        return self.stack.enter_context(connection.getresponse())

    def fetch(self):
        return self.request(f"{self.table.path}?{self.query}", **{"HX-Request": "true"}).read().decode()

    def tap(self, action):
        form = {"id": "tap", "action": action, "csrfmiddlewaretoken": self.cookies["csrftoken"].value}
        return self.request(f"{self.table.path}act?{self.query}", form, **{"HX-Request": "true"}).status

    def next_event(self):
        """Its version, and its screen if it has one. None once the stream has ended."""
        while b"\n\n" not in self.unread:
            if not (more := self.stream.read1()):
                return None
            self.unread += self.unzip.decompress(more)
        event, self.unread = self.unread.split(b"\n\n", 1)
        if b"event: ping" in event:
            return self.next_event()
        data = "\n".join(re.findall(r"(?m)^data: (.*)", event.decode()))
        return int(re.search(rb"id: (\d+)", event)[1]), b"event: screen" in event and data


@pytest.fixture
def page():
    with ExitStack() as stack:
        yield lambda table, kind="guest", query="": Page(table, kind, query, stack)


def test_each_page_is_pushed_just_what_it_would_fetch_so_a_hand_stays_hidden(server, page):
    table = Laid(server, "saturn")
    ana, ben = page(table, query="seat=1"), page(table, query="seat=2")
    watchers = [page(table, "watch", "seat=1"), page(table, query="watch")]
    table.act(1, "correct", field="cards.red", value=17)
    screens = [each.next_event() for each in (ana, ben, *watchers)]
    assert screens == [(1, each.fetch()) for each in (ana, ben, *watchers)]
    assert ["to 17" in html for _, html in screens] == [True, False, False, False]


def test_the_phone_that_tapped_gets_only_the_version_since_its_answer_has_the_screen(server, page):
    table = Laid(server, "scorepad", mode="score", pad="tally")
    ana, ben = page(table), page(table)
    assert ana.tap('{"type":"add","seat":1,"args":{"amount":3}}') == 200
    assert (ana.next_event(), ben.next_event()) == ((1, False), (1, ben.fetch()))


def test_a_page_that_stops_reading_holds_up_nobody_and_then_skips_to_the_latest(monkeypatch):
    hub = pubsub.Hub()
    monkeypatch.setattr(streams, "hub", hub)
    monkeypatch.setattr(
        screen_push, "render_for", lambda _, followers: dict.fromkeys(followers, Screen(hub.version("t"), ""))
    )

    async def view(scope, receive, send):
        follow = b'["t", 0, "page", "", ["phone", "", false]]'
        await send({"type": "http.response.start", "headers": [(streams.FOLLOW, follow)]})

    async def play():
        quick, slow = asyncio.Queue(), asyncio.Queue(maxsize=2)  # Its headers and first event fill it.
        scope, app = {"type": "http", "method": "GET", "path": "/events"}, streams.with_streams(view)
        pages = [asyncio.create_task(app(scope, asyncio.Event().wait, page.put)) for page in (quick, slow)]
        await quick.get(), await quick.get()
        for version in range(1, 6):
            hub.announce("t", version)
            assert (await quick.get())["body"].startswith(b"id: %d\nevent: screen" % version)
        heard = [(await slow.get()).get("body", b"")[:5] for _ in range(4)]
        assert heard[2:] == [b"id: 1", b"id: 5"]
        for page in pages:
            page.cancel()

    asyncio.run(asyncio.wait_for(play(), 30))


def test_a_phone_whose_access_has_just_ended_is_pushed_nothing(group, client):
    table = tally(group)
    client.get(link_for(group.id, LinkKind.GUEST, table.id).path, headers={"Host": "localhost"})
    follower = Follower(Grant.objects.get().device_id, "", False)
    assert list(render_for(table.id, [follower])) == [follower]
    Grant.objects.all().delete()
    assert render_for(table.id, [follower]) == {}


def test_no_line_break_in_a_screen_can_end_its_event():
    assert sse.event(3, "a\r\n\rid: 9\n\nb") == b"id: 3\ndata: a\ndata: \ndata: id: 9\ndata: \ndata: b\n\n"
