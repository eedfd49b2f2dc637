"""The ASGI application. Event streams run on the event loop, and Django runs in a small thread pool.

Django's own ASGI handler would keep a thread for every open stream.
"""

import os
import re
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from assistant.tables import screen_push
from assistant.tables.streams import with_streams
from assistant.web.asgi_helpers import App, Message, Receive, Send
from assistant.web.body_buffer import with_buffered_bodies, with_imports, with_photos
from assistant.web.shared_thread import SharedThreadExecutor

THREADS = 4
TABLE_PATH = re.compile(r"/t/[^/]+/(act)?")

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "assistant.settings")
_django = get_wsgi_application()


def _on(executor: Executor) -> App:
    # With a bounded queue, each stalled download would hold one of the threads.
    bridge = WSGIMiddleware(_django, send_queue_size=0)  # type: ignore[arg-type]
    bridge.executor = executor  # type: ignore[assignment]
    return cast(App, bridge)


_threads = ThreadPoolExecutor(THREADS, "django")
_pages, _taps, _screens = _on(_threads), _on(SharedThreadExecutor(spare=_threads)), _on(screen_push.executor)


async def _route(scope: Message, receive: Receive, send: Send) -> None:
    at_table = (b"hx-request", b"true") in scope["headers"] and TABLE_PATH.fullmatch(scope["path"])
    app = _pages if not at_table else _taps if at_table[1] else _screens
    await app(scope, receive, send)


# Imports run one at a time in their own thread, as do photos, so that they cannot hold up play.
_requests = with_photos(with_buffered_bodies(_route), _on(ThreadPoolExecutor(1)))
application = with_streams(with_imports(_requests, _on(ThreadPoolExecutor(1))))
