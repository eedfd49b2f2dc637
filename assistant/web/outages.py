"""Answers 503 when the database is full, locked or gone, so that a phone keeps its tap and retries."""

import errno
import logging
from pathlib import Path

from django.db import DatabaseError, DataError, InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse

from assistant.engine.i18n import _
from assistant.web import body_buffer, errors
from assistant.web.middleware import View

FULL = _("The server's disk is full.")
UNWRITABLE = _("The server's disk cannot be written, and may be full.")
BUSY = _("The server's database is busy.")
GONE = _("The server cannot use its database.")

_log = logging.getLogger(__name__)
_watched: tuple[Path, int] | None = None


def watch_database_file() -> None:
    """Starts checking that the SQLite file is in place. Writes to a deleted or replaced one would be lost."""
    global _watched
    if connection.vendor == "sqlite":
        file = Path(connection.settings_dict["NAME"])
        _watched = file, file.stat().st_ino


class OutageMiddleware:
    def __init__(self, view: View) -> None:
        self.view = view

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if _watched and not _is_in_place(*_watched):
            return _unavailable(request, GONE, f"{_watched[0]} has been moved, deleted or replaced")
        if refusal := request.META.get("asgi.scope", {}).get(body_buffer.REFUSAL):
            return _not_received(request, refusal)
        return self.view(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, DataError):  # On PostgreSQL, a NUL in text or a number past a column's range.
            return errors.bad_request(request, error)
        cause = _cause(error)
        return _unavailable(request, cause, str(error)) if cause else None


def _is_in_place(file: Path, inode: int) -> bool:
    try:
        return file.stat().st_ino == inode
    except OSError:
        return False


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else ""
    # SQLite reports a damaged file as a bare DatabaseError.
    if not (isinstance(error, OperationalError | InterfaceError) or type(error) is DatabaseError):
        return ""
    message = str(error).lower()
    if any(words in message for words in ("disk is full", "no space left")):
        return FULL
    if "disk i/o" in message:
        return UNWRITABLE
    return BUSY if "lock" in message else GONE


def _not_received(request: HttpRequest, error: Exception) -> HttpResponse:
    """The response to a request whose body `body_buffer` discarded."""
    if isinstance(error, body_buffer.Busy):
        if body_buffer.takes_photos(request.path):
            return _retry(
                request, "busy", _("Other photos are being read just now. Try again in a few seconds.")
            )
        return _retry(
            request, "busy", _("Other files are being imported just now. Try again in a few seconds.")
        )
    if isinstance(error, body_buffer.TooSlow):
        response = _retry(request, "unavailable", _("That took too long to arrive. Try again in a moment."))
        response["Connection"] = "close"
        return response
    return _unavailable(request, _cause(error) or UNWRITABLE, str(error))


def _unavailable(request: HttpRequest, cause: str, detail: str) -> HttpResponse:
    _log.error("%s (%s)", cause, " ".join(detail.split()))
    return _retry(request, "unavailable", _("{cause} Try again in a moment.", cause=cause))


def _retry(request: HttpRequest, code: str, message: str) -> HttpResponse:
    response = errors.error_response(request, 503, code, message)
    response["Retry-After"] = "2"
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response
