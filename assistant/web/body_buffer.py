"""ASGI wrappers that read a request's whole body before Django sees it.

Django runs in a few threads, and without this a few stalled uploads would hold them all. An import file or
a photo is large, so it is buffered only if its sender may send it and few others are under way.
"""

import asyncio
import re
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import IO, Any

from assistant.engine import limits
from assistant.web.asgi_helpers import App, Message, Receive, Send, buffered_response, empty_body
from assistant.web.ratelimit import client_key

# An oversized body is read this far past its limit, so that the client gets our error and not a reset.
MAX_DRAINED_BYTES = 64 * 1024 * 1024
# Imports that one process is receiving, queueing or running at once.
MOST_IMPORTS = 4
MOST_IMPORTS_AN_ADDRESS = 2
MOST_PHOTOS = 8
MOST_PHOTOS_AN_ADDRESS = 6  # A whole table may send theirs at once, from behind one router.
# A body may pause for this long, and may fall this far behind the slowest rate.
PATIENCE_SECONDS = 60
SLOWEST_BYTES_A_SECOND = 20 * 1024
# The scope key for the exception that says why a body was discarded. web.outages turns it into a 503.
REFUSAL = "tableside.refusal"
# Charset parameters are removed. We accept only UTF-8, and Django would crash on some named codecs.
_ENCODINGS = re.compile(rb";\s*(?:charset|[^;=]*\*)\s*=[^;]*", re.IGNORECASE)
_IMPORTS = re.compile(r"/import|/g/[^/]+/transfer|/api/v1/groups/[^/]+/imports")
_PHOTOS = re.compile(r"(/g|/api/v1/groups)/[^/]+/scans")


class Busy(Exception):
    """Too many imports or photos are under way."""


class TooSlow(Exception):
    """The body did not arrive in time."""


class _Disconnected(Exception):
    pass


def takes_imports(path: str) -> bool:
    return bool(_IMPORTS.fullmatch(path))


def takes_photos(path: str) -> bool:
    return bool(_PHOTOS.fullmatch(path))


def body_limit(path: str) -> int:
    return (
        limits.BODY_BYTES
        + limits.IMPORT_BYTES * takes_imports(path)
        + limits.PHOTO_BYTES * takes_photos(path)
    )


def with_buffered_bodies(app: App) -> App:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        limit = body_limit(scope["path"]) if scope.get("method") == "POST" else limits.BODY_BYTES
        # Only an import or a photo is large enough to spill to disk.
        body = tempfile.SpooledTemporaryFile(limits.BODY_BYTES)  # noqa: SIM115
        try:
            size = await _spool(_chunks(receive, limit), body, limit)
        except _Disconnected:
            return None
        except (TooSlow, OSError) as error:
            _discard(body)
            return await app(_with_content_length(scope, 0) | {REFUSAL: error}, empty_body, send)
        else:
            return await app(_with_content_length(scope, size), _replay(body), send)
        finally:
            _discard(body)

    return application


def with_imports(app: App, importer: App) -> App:
    """Routes imports to `importer`, buffered and a few at a time. `app` serves all else, and refusals."""
    return _with_uploads(app, importer, takes_imports, MOST_IMPORTS, MOST_IMPORTS_AN_ADDRESS)


def with_photos(app: App, reader: App) -> App:
    """The same for photos of score sheets."""
    return _with_uploads(app, reader, takes_photos, MOST_PHOTOS, MOST_PHOTOS_AN_ADDRESS)


def _with_uploads(
    app: App, handler: App, takes: Callable[[str], bool], most: int, most_an_address: int
) -> App:
    under_way: list[str] = []  # The senders' addresses.
    handler = with_buffered_bodies(handler)

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not takes(scope["path"]):
            return await app(scope, receive, send)
        sender = client_key((scope.get("client") or [""])[0])
        # An upload's URL allows GET to the same clients, so Django can authorise before the body is read.
        response = await buffered_response(app, {**scope, "method": "GET", "query_string": b""})
        if response[0]["status"] != 200:
            await _drain(_chunks(receive, body_limit(scope["path"])))
        elif len(under_way) >= most or under_way.count(sender) >= most_an_address:
            await _drain(_chunks(receive, body_limit(scope["path"])))
            response = await buffered_response(app, {**scope, REFUSAL: Busy()})
        else:
            under_way.append(sender)
            try:
                response = await buffered_response(handler, scope, receive)
            finally:
                under_way.remove(sender)  # Before the answer is sent, which a slow reader could delay.
        for message in response:
            await send(message)
        return None

    return application


async def _chunks(receive: Receive, limit: int) -> AsyncIterator[bytes]:
    size, more, began = 0, True, time.monotonic()
    while more and size <= limit + MAX_DRAINED_BYTES:
        behind = time.monotonic() - began - size / SLOWEST_BYTES_A_SECOND
        try:
            async with asyncio.timeout(PATIENCE_SECONDS - max(behind, 0)):
                message = await receive()
        except TimeoutError:
            raise TooSlow from None
        if message["type"] == "http.disconnect":
            raise _Disconnected
        chunk, more = message.get("body", b""), message.get("more_body", False)
        size += len(chunk)
        yield chunk


async def _spool(chunks: AsyncIterator[bytes], body: IO[bytes], limit: int) -> int:
    """Writes up to `limit` bytes. Returns the full size sent, so that Django can refuse a larger body."""
    size = 0
    try:
        async for chunk in chunks:
            size += len(chunk)
            if size <= limit:
                body.write(chunk)
        body.flush()
    except OSError:
        _discard(body)  # Free the disk space now, since taps need it.
        await _drain(chunks)
        raise
    return size


async def _drain(chunks: AsyncIterator[bytes]) -> None:
    with suppress(TooSlow, _Disconnected):
        async for _ in chunks:
            pass


def _discard(body: IO[bytes]) -> None:
    with suppress(OSError):  # Closing writes what is buffered, which a full disk refuses.
        body.close()


def _with_content_length(scope: Message, size: int) -> dict[str, Any]:
    headers = [
        (name, _ENCODINGS.sub(b"", value) if name == b"content-type" else value)
        for name, value in scope["headers"]
        if name != b"content-length"
    ]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % size)]}


def _replay(body: IO[bytes]) -> Receive:
    kept = body.tell()
    body.seek(0)

    async def receive() -> Message:
        chunk = body.read(limits.BODY_BYTES)
        return {"type": "http.request", "body": chunk, "more_body": body.tell() < kept}

    return receive
