import pytest
from django.test import Client

from assistant.groups.links import link_for
from assistant.tables.setup import start_table


@pytest.fixture(autouse=True)
def _known_host(settings):
    settings.PUBLIC_URL = "http://testserver"


@pytest.fixture
def table(group):
    return start_table(group, "voyage", "track", ["Ana", "Ben"], {"seed": 7})[0]


@pytest.fixture
def pad(group):
    return start_table(group, "scorepad", "score", ["Ana", "Ben"], {"name": "Hearts"})[0]


@pytest.fixture
def holder(group):
    """A phone that has opened one link."""

    def opened(kind, table=None):
        phone = Client()
        phone.get(link_for(group.id, kind, table.id if table else "").path)
        return phone

    return opened


@pytest.fixture
def host(holder):
    return holder("host")
