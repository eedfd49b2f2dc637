"""The ASGI application. Event streams run on the event loop, and Django runs in a small thread pool.

Django's own ASGI handler would keep a thread for every open stream.
"""

import os
from typing import cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from assistant.tables.streams import with_streams
from assistant.web.asgi_helpers import App
from assistant.web.body_buffer import with_buffered_bodies, with_imports, with_photos

THREADS = 4

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "assistant.settings")
_django = get_wsgi_application()
# With a bounded queue, each stalled download would hold one of the threads.
_threads = WSGIMiddleware(_django, workers=THREADS, send_queue_size=0)  # type: ignore[arg-type]
# Imports run one at a time in their own thread, as do photos, so that they cannot hold up play.
_import_thread = WSGIMiddleware(_django, workers=1, send_queue_size=0)  # type: ignore[arg-type]
_photo_thread = WSGIMiddleware(_django, workers=1, send_queue_size=0)  # type: ignore[arg-type]
_requests = with_photos(with_buffered_bodies(cast(App, _threads)), cast(App, _photo_thread))
application = with_streams(with_imports(_requests, cast(App, _import_thread)))
