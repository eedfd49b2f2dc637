"""Writing server-sent events to an ASGI connection, gzipped if need be."""

import zlib
from dataclasses import dataclass
from functools import lru_cache

from assistant.web.asgi_helpers import Message, Send

GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
LEVEL = 4


def event(id: int, data: str, name: str = "") -> bytes:
    lines = data.replace("\r\n", "\n").replace("\r", "\n").replace("\n", "\ndata: ")
    named = f"event: {name}\n" if name else ""
    return f"id: {id}\n{named}data: {lines}\n\n".encode()


def accepts_gzip(scope: Message) -> bool:
    return b"gzip" in dict(scope.get("headers", ())).get(b"accept-encoding", b"")


@dataclass(frozen=True)
class Writer:
    send: Send
    is_gzipped: bool

    async def start(self, start: Message, first_event: bytes) -> None:
        headers = [header for header in start["headers"] if header[0] != b"content-length"]
        await self.send({**start, "headers": headers + [(b"content-encoding", b"gzip")] * self.is_gzipped})
        await self._send(GZIP_HEADER + _deflated(first_event) if self.is_gzipped else first_event)

    async def write(self, event: bytes) -> None:
        await self._send(_deflated(event) if self.is_gzipped else event)

    async def _send(self, body: bytes) -> None:
        await self.send({"type": "http.response.body", "body": body, "more_body": True})


@lru_cache(maxsize=4)  # Many streams may be sent the same event, one after another.
def _deflated(event: bytes) -> bytes:
    """Blocks that continue a gzip stream. A compressor kept for each stream would take 250 kB."""
    compressor = zlib.compressobj(LEVEL, wbits=-zlib.MAX_WBITS)
    return compressor.compress(event) + compressor.flush(zlib.Z_SYNC_FLUSH)
