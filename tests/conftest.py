import gc
import os

import pytest
from django.core.cache import cache
from hypothesis import settings

from assistant.groups.services import create_group
from assistant.tables import timeline_cache
from tests import processes
from tests.databases import POSTGRESQL
from tests.serving import Server
from tests.sweeps import FULL

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

processes.fork_from_now_on()

# Nothing in these depends on which database it is.
ON_SQLITE_ONLY = [
    *("adding_a_game", "browser", "compat", "engine", "games", "recorded", "sqlite"),
    *("api/test_over_http.py", "commands/test_offline_pack.py", "editions/test_untouched_forms.py"),
    "scanning/test_photos.py",
    *("pages/test_asking_first.py", "pages/test_screens.py", "pages/test_undo.py"),
    *("pages/test_coming_back.py", "pages/test_corrections.py"),
    *(f"printing/test_{name}.py" for name in ("choices", "every_item", "filled_sheets", "fitting", "items")),
    *(f"printing/test_{name}.py" for name in ("layout", "pads", "pages", "pdf_queue", "web")),
]
collect_ignore = ON_SQLITE_ONLY if POSTGRESQL else ["postgresql"]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"A skipped test is a failure in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    if not FULL:
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]
    for item in items:
        if "server" in item.fixturenames:
            item.add_marker("slow")
    yield
    # Files are handed out in this order, and a long one that began last would leave the other workers idle.
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: (item.path not in slow_files, item.path))


def pytest_collection_finish():
    gc.freeze()  # The code and the tests stay for good, so the collector need not walk them again and again.
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _fresh_memory():
    timeline_cache.forget_all()
    cache.clear()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def group(db):
    return create_group("Tuesdays", "Europe/London")
