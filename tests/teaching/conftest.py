import pytest
from django.test import Client


@pytest.fixture
def client():
    """A first visit, with no group."""
    return Client(headers={"host": "localhost"})
