"""The ASGI application. Event streams run on the event loop, and Django runs in a small thread pool.

Django's own ASGI handler would keep a thread for every open stream.
"""

import os
import re
from typing import cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from assistant.tables.streams import with_streams
from assistant.web.asgi_helpers import App, Message, Receive, Send
from assistant.web.body_buffer import with_buffered_bodies, with_imports, with_photos

THREADS = 4
TABLE_PATH = re.compile(r"/t/[^/]+/")

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "assistant.settings")
_django = get_wsgi_application()


def _in_threads(count: int) -> App:
    # With a bounded queue, each stalled download would hold one of the threads.
    return cast(App, WSGIMiddleware(_django, workers=count, send_queue_size=0))  # type: ignore[arg-type]


_threads, _screen_threads = _in_threads(THREADS), _in_threads(2)


async def _pages(scope: Message, receive: Receive, send: Send) -> None:
    """A page that is catching up must not queue behind a slow page, a PDF or a locked database."""
    is_for_screen = TABLE_PATH.fullmatch(scope["path"]) and (b"hx-request", b"true") in scope["headers"]
    await (_screen_threads if is_for_screen else _threads)(scope, receive, send)


# Imports run one at a time in their own thread, as do photos, so that they cannot hold up play.
_requests = with_photos(with_buffered_bodies(_pages), _in_threads(1))
application = with_streams(with_imports(_requests, _in_threads(1)))
