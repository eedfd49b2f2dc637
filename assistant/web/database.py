"""How anything is written."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

_one_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction. Writers queue here, because SQLite makes a waiting one sleep for up to half a second."""
    with _one_writer, transaction.atomic():
        yield
