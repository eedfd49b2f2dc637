"""Server-sent events, without a thread for each phone.

An ordinary Django view authorises the request and answers with `opening`. The wrapper here sees that answer's
header, and keeps the response open on the event loop. Without the wrapper the response just ends, and
browsers poll.
"""

import asyncio
from contextlib import suppress

from django.http import HttpResponse

from assistant.tables.live import hub
from assistant.web.gateway import App, Message, Receive, Send

FOLLOW = b"x-tableside-follow"
QUIET_SECONDS = 10
# A page cannot see a comment, and needs to hear something to know that its connection is alive.
PINGS = {"page": b"event: ping\ndata: \n\n", "api": b": ping\n\n"}


def opening(table_id: str, version: int, *, for_page: bool) -> HttpResponse:
    response = HttpResponse(_event(version, "retry: 1000\n"), content_type="text/event-stream")
    response[FOLLOW.decode()] = f"{table_id} {version} {'page' if for_page else 'api'}"
    response["X-Accel-Buffering"] = "no"
    return response


def with_streams(app: App) -> App:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        hub.loop = asyncio.get_running_loop()
        if not scope.get("path", "").endswith("/events") or scope.get("method") != "GET":
            return await app(scope, receive, send)
        followed = b""

        async def keep_open(message: Message) -> None:
            nonlocal followed
            if followed:
                message["more_body"] = True
            elif followed := dict(message.get("headers", ())).get(FOLLOW, b""):
                message["headers"] = [
                    h for h in message["headers"] if h[0] not in (FOLLOW, b"content-length")
                ]
            await send(message)

        await app(scope, receive, keep_open)
        if followed:
            table_id, version, reader = followed.decode().split()
            await _follow(table_id, int(version), PINGS[reader], receive, send)
        return None

    return application


async def _follow(table_id: str, sent: int, ping: bytes, receive: Receive, send: Send) -> None:
    with hub.listening(table_id) as news:
        gone = asyncio.ensure_future(receive())  # The body has been read, so only a disconnect can come.
        gone.add_done_callback(lambda _: news.set())
        try:
            while not (gone.done() or hub.closed):
                news.clear()
                if hub.version(table_id) > sent:
                    sent = hub.version(table_id)
                    await send({"type": "http.response.body", "body": _event(sent), "more_body": True})
                elif not await _comes_soon(news):
                    await send({"type": "http.response.body", "body": ping, "more_body": True})
        finally:
            gone.cancel()
    await send({"type": "http.response.body"})


async def _comes_soon(news: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(QUIET_SECONDS):
            await news.wait()
    return news.is_set()


def _event(version: int, preamble: str = "") -> bytes:
    return f'{preamble}id: {version}\ndata: {{"version": {version}}}\n\n'.encode()
