"""Tells each table's open streams that it has a new version."""

import asyncio
from collections import OrderedDict, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

REMEMBERED = 4096


class Hub:
    """`announce` may be called from any thread. All else runs on the event loop."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.closed = False
        self._listeners: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        # Kept for tables with no listeners too: a tap can land while a stream is still being authorised.
        self._versions: OrderedDict[str, int] = OrderedDict()

    def announce(self, table_id: str, version: int) -> None:
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self._wake, table_id, version)

    def version(self, table_id: str) -> int:
        return self._versions.get(table_id, 0)

    @contextmanager
    def listening(self, table_id: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever there is news."""
        news = asyncio.Event()
        self._listeners[table_id].add(news)
        try:
            yield news
        finally:
            self._listeners[table_id].discard(news)
            if not self._listeners[table_id]:
                del self._listeners[table_id]

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self.closed = True
        for table_id in list(self._listeners):
            self._wake(table_id, 0)

    def _wake(self, table_id: str, version: int) -> None:
        self._versions[table_id] = max(version, self._versions.pop(table_id, 0))
        if len(self._versions) > REMEMBERED:
            self._versions.popitem(last=False)
        for news in self._listeners.get(table_id, ()):
            news.set()


hub = Hub()
