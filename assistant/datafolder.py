"""The folder that holds the database and the secret key. Settings read it, so it cannot use Django."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from assistant.engine.errors import Malformed

DATABASE_FILE = "tableside.sqlite3"
_PRIVATE = (
    DATABASE_FILE,
    f"{DATABASE_FILE}-wal",
    f"{DATABASE_FILE}-shm",
    "secret-key",
    "backups",
    "uploads",
    "photos",
)


def locate() -> Path:
    """Returns the data folder, creating it if necessary."""
    folder = Path(os.environ.get("TABLESIDE_DATA") or platformdirs.user_data_dir("tableside"))
    try:
        folder = folder.expanduser()
    except RuntimeError:
        raise Malformed(str(folder), "There is no such home folder.") from None
    with suppress(FileExistsError):  # If it is a file, the next line says so more clearly.
        folder.mkdir(mode=0o700, parents=True)
    (folder / "static").mkdir(exist_ok=True)
    _restrict_to_owner(folder)
    return folder.resolve()


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        # Written to a temporary file and then renamed, so that a crash cannot leave half a key.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        with suppress(FileExistsError):
            Path(draft.name).rename(path)
    return path.read_text().strip()


def _restrict_to_owner(folder: Path) -> None:
    """The folder's own mode is left alone, since an existing folder may have other uses."""
    for name in _PRIVATE:
        path = folder / name
        with suppress(OSError):  # It is missing, or not ours, or on a file system without modes.
            if (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)
