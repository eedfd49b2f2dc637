"""Server-sent events, without a thread for each phone.

An ordinary Django view authorises the request and sends the first event. The ASGI wrapper sees its response's
FOLLOW header, and keeps it open on the event loop. Without the wrapper the response ends, and browsers poll.

An event gives the table's version. A page that asks for screens gets those instead, where they can be had.
"""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass

from django.http import HttpResponse

from assistant.engine import limits
from assistant.tables import timeline_cache
from assistant.tables.pubsub import ALL_GROUPS, hub
from assistant.tables.screen_push import Follower, screen_for
from assistant.web import sse
from assistant.web.asgi_helpers import App, Message, Receive, Send, buffered_response

FOLLOW = b"x-tableside-follow"
QUIET_SECONDS = 10
# EventSource hides comments from scripts, so a page gets a real event to show that it is still connected.
PINGS = {"page": b"event: ping\ndata: \n\n", "api": b": ping\n\n"}


def stream_response(
    table_id: str, version: int, *, for_page: bool, group_id: str = "", follower: Follower | None = None
) -> HttpResponse:
    response = HttpResponse(b"retry: 1000\n" + _version_event(version), content_type="text/event-stream")
    response[FOLLOW.decode()] = json.dumps(
        [table_id, version, "page" if for_page else "api", group_id, follower]
    )
    response["X-Accel-Buffering"] = "no"
    return response


@dataclass
class _Subscription:
    """What the view authorised this stream to follow."""

    rechecks: int  # `hub.rechecks` before the view ran. Any later recheck applies to this stream.
    table_id: str
    version: int
    ping: bytes
    group_id: str = ALL_GROUPS
    follower: Follower | None = None


def with_streams(app: App) -> App:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        hub.loop = asyncio.get_running_loop()
        if not scope.get("path", "").endswith("/events") or scope.get("method") != "GET":
            return await app(scope, receive, send)
        rechecks = hub.rechecks
        response = await buffered_response(app, scope, receive)
        if not (subscription := _subscription_in(response, rechecks)):
            for message in response:
                await send(message)
        elif refusal := _too_many(subscription.table_id):
            await _refuse(refusal, send)
        else:
            with (
                hub.listening(subscription.table_id, subscription.group_id) as changed,
                timeline_cache.following(subscription.table_id),
            ):
                start, *bodies = response
                start["headers"] = [header for header in start["headers"] if header[0] != FOLLOW]
                writer = sse.Writer(send, is_gzipped=bool(subscription.follower) and sse.accepts_gzip(scope))
                await writer.start(start, b"".join(message.get("body", b"") for message in bodies))
                await _follow(subscription, changed, app, scope, receive, writer)
            await send({"type": "http.response.body"})
        return None

    return application


def _subscription_in(response: list[Message], rechecks: int) -> _Subscription | None:
    if not (response and (header := dict(response[0].get("headers", ())).get(FOLLOW))):
        return None
    table_id, version, reader, group_id, follower = json.loads(header)
    return _Subscription(
        rechecks, table_id, version, PINGS[reader], group_id, follower and Follower(*follower)
    )


async def _follow(
    subscription: _Subscription,
    changed: asyncio.Event,
    app: App,
    scope: Message,
    receive: Receive,
    writer: sse.Writer,
) -> None:
    """Sends each new version, until the client leaves, its access ends or the server stops.

    A slow client holds up only this loop, which then skips to the latest version.
    """
    disconnect = asyncio.ensure_future(receive())  # The body has been read, so only a disconnect can come.
    disconnect.add_done_callback(lambda _: changed.set())
    sent = subscription.version
    try:
        while not (disconnect.done() or hub.closed):
            changed.clear()
            if hub.must_recheck(subscription.group_id, subscription.rechecks):
                rechecks = hub.rechecks
                if not (renewed := _subscription_in(await buffered_response(app, scope), rechecks)):
                    return
                subscription = renewed
            elif (version := max(subscription.version, hub.version(subscription.table_id))) > sent:
                sent, event = await _latest_event(subscription, version)
                await writer.write(event)
            elif not await _wait_for_change(changed):
                await writer.write(subscription.ping)
    finally:
        disconnect.cancel()


async def _latest_event(subscription: _Subscription, version: int) -> tuple[int, bytes]:
    follower = subscription.follower
    screen = await screen_for(subscription.table_id, follower) if follower else None
    if screen and screen.version >= version:
        return screen.version, sse.event(screen.version, screen.html, "screen")
    return version, _version_event(version)


def _too_many(table_id: str) -> str:
    if hub.listeners(table_id) >= limits.STREAMS_A_TABLE:
        return f"At most {limits.STREAMS_A_TABLE:,} screens can follow one table."
    if hub.listeners() >= limits.STREAMS:
        return f"This server already updates {limits.STREAMS:,} screens, which is its limit."
    return ""


async def _refuse(message: str, send: Send) -> None:
    headers = [(b"content-type", b"application/json"), (b"retry-after", b"10")]
    await send({"type": "http.response.start", "status": 429, "headers": headers})
    body = json.dumps({"code": "too_many_streams", "message": message}).encode()
    await send({"type": "http.response.body", "body": body})


async def _wait_for_change(changed: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(QUIET_SECONDS):
            await changed.wait()
    return changed.is_set()


def _version_event(version: int) -> bytes:
    return sse.event(version, json.dumps({"version": version}))
