"""The real settings, on a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["TABLESIDE_DATA"] = tempfile.mkdtemp(prefix="tableside-tests-")
os.environ.pop("TABLESIDE_URL", None)
atexit.register(shutil.rmtree, os.environ["TABLESIDE_DATA"], ignore_errors=True)

from assistant.settings import *  # noqa: E402, F403
from assistant.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, as in real use: threads cannot share an in-memory database in WAL mode.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
