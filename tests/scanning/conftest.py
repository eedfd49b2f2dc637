import pytest
from django.test import Client

from assistant.groups.links import link_for


@pytest.fixture(autouse=True)
def _own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def phone(group):
    """Makes phones that have opened a link of that kind."""

    def holder(kind="invitation"):
        client = Client(headers={"host": "localhost"})
        client.get(link_for(group.id, kind).path)
        return client

    return holder
