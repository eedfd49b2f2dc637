"""Reads a request's whole body before Django sees it.

Django runs in a few threads. Without this, a few phones stalled half-way through a request would hold them all.
"""

from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from assistant.engine import limits

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]


def with_whole_bodies(app: App) -> App:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        body, more = b"", True
        # Just past the limit is enough for Django to refuse it, in the words of the page or the API.
        while more and len(body) <= limits.BODY_BYTES:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body, more = body + message.get("body", b""), message.get("more_body", False)

        async def whole_body() -> Message:
            return {"type": "http.request", "body": body}

        headers = [header for header in scope["headers"] if header[0] != b"content-length"]
        headers.append((b"content-length", b"%d" % len(body)))
        return await app({**scope, "headers": headers}, whole_body, send)

    return application
