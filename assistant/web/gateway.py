"""Reads a request's whole body before Django sees it.

Django runs in a few threads. Without this, a few phones stalled in mid-request would hold them all.
"""

import re
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from assistant.engine import limits

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

# A body that is too large is still read, up to this, or its sender would see a reset and not our answer.
MOST_DRAINED = 64 * 1024 * 1024
# Everything here is UTF-8. Django would try any codec that a request names, and break before it could answer.
_ENCODINGS = re.compile(rb";\s*(?:charset|[^;=]*\*)\s*=[^;]*", re.IGNORECASE)


def with_whole_bodies(app: App) -> App:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        body, size, more = b"", 0, True
        while more and size <= MOST_DRAINED:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            part, more = message.get("body", b""), message.get("more_body", False)
            # Just past the limit is enough for Django to refuse it, in the words of the page or the API.
            if size <= limits.BODY_BYTES:
                body += part
            size += len(part)

        async def whole_body() -> Message:
            return {"type": "http.request", "body": body}

        headers = [
            (name, _ENCODINGS.sub(b"", value) if name == b"content-type" else value)
            for name, value in scope["headers"]
            if name != b"content-length"
        ]
        headers.append((b"content-length", b"%d" % len(body)))
        return await app({**scope, "headers": headers}, whole_body, send)

    return application
