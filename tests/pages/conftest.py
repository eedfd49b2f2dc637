import pytest
from django.test import Client

from assistant.groups.links import link_for
from assistant.tables.setup import start_table
from tests.pages.playing import NAMES, Player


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


@pytest.fixture
def lay(group):
    def laid(game, mode="track", players=3, **options):
        return start_table(group, game, mode, NAMES[:players], {"seed": 7} | options)[0]

    return laid


@pytest.fixture
def phone(holder):
    return lambda table, seat="": Player(holder("host"), table, seat)
