"""The real settings, on a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["TABLESIDE_DATA"] = tempfile.mkdtemp(prefix="tableside-tests-")
for name in ("TABLESIDE_URL", "TABLESIDE_NEW_GROUPS", "TABLESIDE_BACKUPS"):
    os.environ.pop(name, None)
atexit.register(shutil.rmtree, os.environ["TABLESIDE_DATA"], ignore_errors=True)

from assistant.settings import *  # noqa: E402, F403
from assistant.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, as in real use: threads cannot share an in-memory database in WAL mode.
if not os.environ.get("DATABASE_URL"):
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}

# Or each test client would list all the static files before its first request.
WHITENOISE_AUTOREFRESH = True
