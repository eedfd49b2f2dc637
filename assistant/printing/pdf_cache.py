"""An in-memory cache of recent PDFs and previews, keyed by a hash of their HTML."""

import time
from hashlib import sha256

from assistant.printing.pdf_queue import RenderedFile, RenderTask
from assistant.web.lru import WeightedLRUCache

MOST_BYTES = 16 * 1024 * 1024
SECONDS = 10 * 60  # Entries expire so that newly installed fonts get used.

_cache: WeightedLRUCache[bytes, tuple[float, RenderedFile]] = WeightedLRUCache(MOST_BYTES)


def key_of(task: RenderTask) -> bytes:
    digest = sha256(f"{task.order} {task.dpi} {task.end_anchor}".encode())
    for part in (task.html, *task.more):
        digest.update(part.encode(errors="replace"))
    return digest.digest()


def find(key: bytes) -> RenderedFile | None:
    made_at, made = _cache.get(key) or (0, None)
    return made if time.monotonic() - made_at <= SECONDS else None


def keep(key: bytes, made: RenderedFile) -> None:
    if len(made.content) <= MOST_BYTES:
        _cache.put(key, (time.monotonic(), made), len(made.content))
