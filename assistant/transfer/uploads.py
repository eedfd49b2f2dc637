"""Stores an uploaded file in the data folder between its preview and its import."""

import re
import secrets
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.transfer.formats import limits
from assistant.transfer.formats.import_context import ImportContext
from assistant.transfer.formats.records import History
from assistant.transfer.formats.spreadsheet import grids
from assistant.transfer.upload_reader import reader
from assistant.web.database import is_postgresql

KEPT_SECONDS = 60 * 60
MOST_BYTES = 5 * limits.IMPORT_BYTES

# A BG Stats file holds its owner's email address, which we never store.
_EMAIL = re.compile(rb'(mail"\s{0,9}:\s{0,9}")[^"\\@]{1,200}@[^"\\]{1,200}"')


def content_of(file: "UploadedFile[Any] | None") -> bytes:
    if file is None:
        raise Malformed("file", _("Choose a file of plays, and send it as a multipart form."))
    limits.check_size(file.size or 0)
    content: bytes = file.read()
    return content


def read(content: bytes, context: ImportContext) -> History:
    """Uploads are untrusted, so they are parsed in a worker process with limited time and memory."""
    return reader.read(content, context)


def keep(group_id: str, content: bytes) -> str:
    """Stores the file, and returns a token with which only that group can fetch it."""
    sweep(room_for=len(content))
    token = secrets.token_urlsafe(16)
    path = _path(group_id, token)
    try:
        path.write_bytes(
            content if content.startswith((grids.ZIP, grids.XLS)) else _EMAIL.sub(rb'\1"', content)
        )
    except OSError:
        path.unlink(missing_ok=True)  # A partial file would keep the disk full.
        raise
    return token


def fetch(group_id: str, token: str) -> bytes:
    try:
        return _path(group_id, token).read_bytes()
    except FileNotFoundError:
        message = _("That file has been imported already, or waited too long. Choose it again.")
        if is_postgresql():
            message = _(
                "That file has been imported already, or was sent to another server, or waited too long. "
                "Choose it again."
            )
        raise Malformed("", message) from None


def discard(group_id: str, token: str) -> None:
    _path(group_id, token).unlink(missing_ok=True)


def discard_all(group_id: str, **_: object) -> None:
    for path in _folder().glob(f"{_hashed(group_id)}-*"):
        path.unlink(missing_ok=True)


def sweep(room_for: int = 0) -> None:
    """Deletes expired uploads, and the oldest ones if they take too much space."""
    found = []
    for path in _folder().iterdir():
        with suppress(FileNotFoundError):  # Another request has just finished with it.
            found.append((path.stat(), path))
    for stat, path in sorted(found, key=lambda pair: -pair[0].st_mtime):
        room_for += stat.st_size
        if room_for > MOST_BYTES or stat.st_mtime < time.time() - KEPT_SECONDS:
            path.unlink(missing_ok=True)


def _folder() -> Path:
    folder = Path(settings.DATA_DIR) / "uploads"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def _path(group_id: str, token: str) -> Path:
    return _folder() / f"{_hashed(group_id)}-{_hashed(token)}"


def _hashed(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:32]
