"""Keeps a photo while it is reviewed. It is in files, so that it never reaches the database or a backup."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from django.conf import settings

from assistant.groups.models import new_id
from assistant.scanning.readings import Reading

KEPT_SECONDS = 60 * 60
MOST_A_PHONE = 3
MOST_KEPT = 100  # A phone is only a cookie, so this is what keeps the disk from filling.

_timer = threading.Timer(0, int)  # Replaced once there is a photo to delete.


@dataclass(frozen=True)
class Upload:
    group_id: str
    phone: str  # Only the phone that sent it can see it.
    code: str = ""  # Its page's. Empty if the photo was not read, until the page is chosen.
    readings: tuple[Reading, ...] = ()  # For each of the page's boxes, if it was read.
    content_type: str = "image/jpeg"
    saved_at: str = ""  # The URL of its table, for a form that is sent twice.
    id: str = field(default_factory=new_id)

    @property
    def is_read(self) -> bool:
        return bool(self.readings)

    @property
    def picture(self) -> Path:
        return _folder() / f"{self.id}.photo"

    @property
    def file(self) -> Path:
        return _folder() / f"{self.id}.json"

    def store(self) -> None:
        draft = self.file.with_suffix(".part")
        draft.write_text(json.dumps(asdict(self)), encoding="ascii")
        draft.replace(self.file)

    def discard(self) -> None:
        self.picture.unlink(missing_ok=True)
        self.file.unlink(missing_ok=True)

    def mark_saved(self, url: str) -> None:
        self.picture.unlink(missing_ok=True)
        replace(self, readings=(), saved_at=url).store()


def keep(upload: Upload, picture: bytes) -> Upload:
    _folder().mkdir(mode=0o700, exist_ok=True)
    for earlier in [it for it in _newest_first() if it.phone == upload.phone][MOST_A_PHONE - 1 :]:
        earlier.discard()
    upload.picture.write_bytes(picture)
    upload.store()
    for oldest in _newest_first()[MOST_KEPT:]:
        oldest.discard()
    delete_old()
    return upload


def find(upload_id: str) -> Upload | None:
    try:
        data = json.loads((_folder() / f"{upload_id}.json").read_text(encoding="ascii"))
    except OSError:
        return None
    readings = tuple(Reading(**it | {"others": tuple(it["others"])}) for it in data["readings"])
    return Upload(**data | {"readings": readings})


def discard_all(group_id: str, **_: object) -> None:
    for upload in _newest_first():
        if upload.group_id == group_id:
            upload.discard()


def delete_old() -> None:
    """Comes back for those that are left, so that none waits for a request to delete it."""
    global _timer
    ages = {file: _age(file) for file in _folder().glob("*")}
    for file, age in ages.items():
        if age >= KEPT_SECONDS:
            file.unlink(missing_ok=True)
    if left := [age for age in ages.values() if age < KEPT_SECONDS]:
        _timer.cancel()
        _timer = threading.Timer(KEPT_SECONDS + 1 - max(left), delete_old)
        _timer.daemon = True
        _timer.start()


def _newest_first() -> list[Upload]:
    found = (find(file.stem) for file in sorted(_folder().glob("*.photo"), key=_age))
    return [upload for upload in found if upload]


def _age(file: Path) -> float:
    with suppress(FileNotFoundError):
        return time.time() - file.stat().st_mtime
    return 0


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "photos"
